# A project of its own, since it has the first release's library in place of this one. scripts/bench builds it.
cmake_minimum_required(VERSION 3.25)
project(FirstRelease CXX)

add_subdirectory(${FIRST_RELEASE_SOURCE} diorama)
find_package(PkgConfig REQUIRED)
pkg_check_modules(Highway REQUIRED IMPORTED_TARGET libhwy)
add_executable(first_release main.cpp)
target_include_directories(first_release PRIVATE ../..)
target_link_libraries(first_release PRIVATE Diorama::diorama PkgConfig::Highway)
