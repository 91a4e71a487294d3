# Each NAME_fuzz.cpp is a libFuzzer target in the preset "fuzz". Elsewhere it is a test that replays its seeds.
add_custom_target(fuzzers)

if(GRAZE_FUZZ)
    # It reads no text, and its branches would only draw the search away from the parsers.
    target_compile_options(graze_exact PRIVATE -fno-sanitize=all)
else()
    add_library(graze_fuzz_replay OBJECT replay.cpp)
    graze_compile_options(graze_fuzz_replay)
    target_link_libraries(graze_fuzz_replay PRIVATE graze_platform)
endif()

# The seeds are the files in seeds/NAME and under SEEDS. The dictionary is the short strings in WORDS.
function(graze_add_fuzzer name layer)
    cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "SEEDS;WORDS")
    list(TRANSFORM arg_SEEDS PREPEND ${PROJECT_SOURCE_DIR}/ OUTPUT_VARIABLE seeds)
    list(APPEND seeds ${CMAKE_CURRENT_SOURCE_DIR}/seeds/${name})
    add_executable(${name}_fuzz ${name}_fuzz.cpp)
    graze_compile_options(${name}_fuzz)
    target_include_directories(${name}_fuzz PRIVATE ${PROJECT_SOURCE_DIR}/tests)
    target_link_libraries(${name}_fuzz PRIVATE graze_${layer})
    add_dependencies(fuzzers ${name}_fuzz)
    if(GRAZE_FUZZ)
        target_link_options(${name}_fuzz PRIVATE -fsanitize=fuzzer)
        file(GENERATE OUTPUT ${name}.seeds CONTENT "$<JOIN:${seeds},\n>\n")
        file(GENERATE OUTPUT ${name}.words CONTENT "$<JOIN:${arg_WORDS},\n>\n")
    else()
        target_link_libraries(${name}_fuzz PRIVATE graze_fuzz_replay)
        add_test(NAME fuzz_seeds_${name} COMMAND ${name}_fuzz ${seeds})
    endif()
endfunction()

graze_add_fuzzer(scene formats SEEDS assets/examples tests/compatibility/format1 WORDS viewer/scene viewer/formats/scene)
graze_add_fuzzer(recording formats WORDS viewer/formats/recording viewer/formats/scene/scene_read.cpp)
graze_add_fuzzer(import formats WORDS viewer/formats/import)
graze_add_fuzzer(link formats WORDS viewer/formats/link)
graze_add_fuzzer(mesh formats WORDS viewer/formats/mesh)
graze_add_fuzzer(lesson tools SEEDS assets/lessons WORDS viewer/*/lesson viewer/analysis/textbook)
graze_add_fuzzer(typed tools WORDS viewer/text/formula viewer/scene/expression.cpp core/include/*/subject.hpp)

# These few files are not worth an instrumented build of the window.
target_sources(typed_fuzz PRIVATE ${PROJECT_SOURCE_DIR}/viewer/app/settings.cpp
    ${PROJECT_SOURCE_DIR}/viewer/cli/option_values.cpp ${PROJECT_SOURCE_DIR}/viewer/cli/query_argument.cpp)
target_include_directories(typed_fuzz PRIVATE ${PROJECT_SOURCE_DIR}/viewer)
