# Finds GMP and its C++ classes, which ship no CMake package. Defines GMP::gmp and GMP::gmpxx.
find_path(GMP_INCLUDE_DIR gmp.h)
find_path(GMP_CXX_INCLUDE_DIR gmpxx.h)
find_library(GMP_LIBRARY gmp)
find_library(GMP_CXX_LIBRARY gmpxx)
mark_as_advanced(GMP_INCLUDE_DIR GMP_CXX_INCLUDE_DIR GMP_LIBRARY GMP_CXX_LIBRARY)

include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(GMP
    REQUIRED_VARS GMP_LIBRARY GMP_CXX_LIBRARY GMP_INCLUDE_DIR GMP_CXX_INCLUDE_DIR)

if(GMP_FOUND AND NOT TARGET GMP::gmp)
    add_library(GMP::gmp UNKNOWN IMPORTED GLOBAL)
    set_target_properties(GMP::gmp PROPERTIES
        IMPORTED_LOCATION ${GMP_LIBRARY}
        INTERFACE_INCLUDE_DIRECTORIES ${GMP_INCLUDE_DIR})
    add_library(GMP::gmpxx UNKNOWN IMPORTED GLOBAL)
    set_target_properties(GMP::gmpxx PROPERTIES
        IMPORTED_LOCATION ${GMP_CXX_LIBRARY}
        INTERFACE_INCLUDE_DIRECTORIES ${GMP_CXX_INCLUDE_DIR}
        INTERFACE_LINK_LIBRARIES GMP::gmp)
endif()
