if(NOT CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
  message(FATAL_ERROR "DIORAMA_FUZZ needs clang, for libFuzzer")
endif()
target_compile_options(diorama PRIVATE -fsanitize=fuzzer-no-link)
# The kernels have few branches to learn from, and take minutes longer to compile with them counted.
set_property(SOURCE ${PROJECT_SOURCE_DIR}/src/raster/kernels.cpp TARGET_DIRECTORY diorama
             APPEND PROPERTY COMPILE_OPTIONS -fno-sanitize=fuzzer-no-link)

add_library(fuzz_harness OBJECT harness.cpp sounds.cpp)
diorama_own_target(fuzz_harness)
target_link_libraries(fuzz_harness PUBLIC diorama)

# make_seeds.py says which files each of these feeds to the loaders.
add_custom_target(fuzzers)
foreach(name scene saved_game tiled_xml tiled_json tiled_world ldtk wolfenstein doom cub3d image aseprite
             font bmfont wav vorbis mp3)
  add_executable(fuzz_${name} target.cpp)
  diorama_own_target(fuzz_${name})
  target_compile_definitions(fuzz_${name} PRIVATE DIORAMA_FUZZ_FOLDER="${CMAKE_CURRENT_BINARY_DIR}"
                                                  DIORAMA_FUZZ_TARGET="${name}")
  target_link_libraries(fuzz_${name} PRIVATE fuzz_harness)
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  add_dependencies(fuzzers fuzz_${name})
endforeach()
