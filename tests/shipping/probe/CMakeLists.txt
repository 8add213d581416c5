cmake_minimum_required(VERSION 3.25)
project(Probe LANGUAGES CXX)

find_package(Diorama REQUIRED)
diorama_add_game(probe TITLE "<b>Probe</b> & co" SOURCES main.cpp ASSETS art)
