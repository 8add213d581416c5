cmake_minimum_required(VERSION 3.25)
project(Maze LANGUAGES CXX)

if(PROJECT_IS_TOP_LEVEL)
  find_package(Diorama REQUIRED)
endif()
diorama_add_game(maze TITLE "The Haunted Garden" SOURCES main.cpp ASSETS level.tmx art sounds)
