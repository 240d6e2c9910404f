# Each target is built either with libFuzzer or, so that it never rots, to replay its seeds.
option(KERNPORT_FUZZ "Build the fuzz targets with libFuzzer, AddressSanitizer and UBSan" OFF)

add_custom_target(fuzzers)
add_dependencies(check fuzzers)
add_library(fuzz-replay OBJECT EXCLUDE_FROM_ALL replay.cpp)

# Only the INSTRUMENTED sources are compiled anew. The rest come from the translator's library.
function(add_fuzzer name)
  cmake_parse_arguments(PARSE_ARGV 1 its "" "" "INSTRUMENTED")
  set(target fuzz_${name})
  add_executable(${target} EXCLUDE_FROM_ALL ${name}.cpp)
  add_dependencies(fuzzers ${target})
  target_link_libraries(${target} PRIVATE kernport_translator)
  target_compile_definitions(${target} PRIVATE KERNPORT_RULES="${share}/rules")
  set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  if(KERNPORT_FUZZ)
    list(TRANSFORM its_INSTRUMENTED PREPEND ${PROJECT_SOURCE_DIR}/translator/)
    set(sanitizers -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)
    target_sources(${target} PRIVATE ${its_INSTRUMENTED})
    target_compile_options(${target} PRIVATE ${sanitizers} -O1 -gline-tables-only
                           -D_GLIBCXX_ASSERTIONS -UNDEBUG)
    target_link_options(${target} PRIVATE ${sanitizers})
  else()
    target_compile_options(${target} PRIVATE -O0)
    target_link_libraries(${target} PRIVATE fuzz-replay)
  endif()
endfunction()

add_fuzzer(rule_templates INSTRUMENTED rules/text.cpp)
add_fuzzer(ptx_strings INSTRUMENTED analysis/core/ptx_text.cpp)
add_fuzzer(nvcc_flags INSTRUMENTED project/flags.cpp project/comma_list.cpp nvcc/invocation.cpp
           project/command_line.cpp)
add_fuzzer(build_files INSTRUMENTED output/build_files/port_cmake.cpp output/build_files/port_makefile.cpp
           output/build_files/build_text.cpp project/makefile.cpp)
target_link_libraries(fuzz_nvcc_flags PRIVATE kernport_stand_in)
