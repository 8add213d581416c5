cmake_minimum_required(VERSION 3.25)
project(Platformer LANGUAGES CXX)

if(PROJECT_IS_TOP_LEVEL)
  find_package(Diorama REQUIRED)
endif()
diorama_add_game(platformer TITLE "Last Ride Home" SOURCES main.cpp
                 ASSETS level.tmx props.tsx tiles.tsx wheel.tsx caves.ldtk art sounds)
