// What depends on how a program is built: its assertions, and its layout of GLM's types.
#pragma once

// The library is compiled for GLM's default types, even inside a project that sets these for all its targets.
#ifdef GRAZE_DETAIL_COMPILING_LIBRARY
#undef GLM_FORCE_QUAT_DATA_WXYZ
#undef GLM_FORCE_DEFAULT_ALIGNED_GENTYPES
#undef GLM_FORCE_CTOR_INIT
#undef GLM_FORCE_SIZE_T_LENGTH
#undef GLM_FORCE_CXX98
#undef GLM_FORCE_CXX03
#undef GLM_FORCE_CXX_UNKNOWN
#endif

#include <glm/fwd.hpp>

#include <cassert>

/// An invariant of Graze's own code. No input breaks one, not even an invalid shape.
#define GRAZE_DETAIL_ASSERT(condition) assert(condition)

// Some of GLM's macros change the size of its types, the order of their members or how they are passed, and
// the unreleased GLM 0.9.9.9 puts w first. In such a program, calls to the library go through bridge/. Types
// that hold a vector or a quaternion, and the code that makes or reads them, then live in an inline
// namespace, so that the linker cannot take the library's code for the program's or the other way round.
#if !defined(GRAZE_DETAIL_COMPILING_LIBRARY) &&                                                              \
    (defined(GLM_FORCE_QUAT_DATA_WXYZ) || defined(GLM_FORCE_DEFAULT_ALIGNED_GENTYPES) ||                     \
     defined(GLM_FORCE_CTOR_INIT) || defined(GLM_FORCE_SIZE_T_LENGTH) ||                                     \
     GLM_CONFIG_DEFAULTED_FUNCTIONS != GLM_ENABLE || (GLM_VERSION_MAJOR == 0 && GLM_VERSION_REVISION == 9))
#define GRAZE_DETAIL_BRIDGED 1
#define GRAZE_DETAIL_LAYOUT bridged
#define GRAZE_DETAIL_NAMESPACE graze::inline bridged
#else
#define GRAZE_DETAIL_BRIDGED 0
#define GRAZE_DETAIL_LAYOUT native
#define GRAZE_DETAIL_NAMESPACE graze
#endif
