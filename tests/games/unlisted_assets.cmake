# Run in the platformer's folder: a tileset and a tileset's image are left out of its assets.
cmake_minimum_required(VERSION 3.25)
include(${CMAKE_CURRENT_LIST_DIR}/../../cmake/DioramaGame.cmake)

file(GLOB_RECURSE assets RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *)
list(REMOVE_ITEM assets wheel.tsx art/tiles.png)
_diorama_warn_of_unlisted_files(${assets})
