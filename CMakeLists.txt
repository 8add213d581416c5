cmake_minimum_required(VERSION 3.25)
project(Diorama VERSION 0.1.0 DESCRIPTION "A 2.5D engine that gives flat art real depth on the CPU" LANGUAGES CXX)

option(DIORAMA_COMMAND "Build the diorama command" ${PROJECT_IS_TOP_LEVEL})
option(DIORAMA_WINDOW "Build the SDL2 window library" ${PROJECT_IS_TOP_LEVEL})
option(DIORAMA_TESTS "Build the tests" OFF)
option(DIORAMA_EXAMPLES "Build the examples" OFF)
option(DIORAMA_BENCH "Build the benchmarks and their peers" OFF)
option(DIORAMA_FUZZ "Build the libFuzzer targets (needs clang)" OFF)
option(DIORAMA_WERROR "Treat warnings as errors" OFF)

include(cmake/Targets.cmake)
include(cmake/Dependencies.cmake)

add_subdirectory(src)
if(DIORAMA_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
