cmake_minimum_required(VERSION 3.25)
project(Duel LANGUAGES CXX)

if(PROJECT_IS_TOP_LEVEL)
  find_package(Diorama REQUIRED)
endif()
diorama_add_game(duel TITLE "Duel" SOURCES main.cpp)
