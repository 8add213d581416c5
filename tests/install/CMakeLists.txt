# A project that uses Diorama as anyone else's would. scripts/check-install copies it out of the checkout.
cmake_minimum_required(VERSION 3.25)
project(Game LANGUAGES CXX)

if(FROM_GIT)
  include(FetchContent)
  FetchContent_Declare(Diorama GIT_REPOSITORY ${FROM_GIT} GIT_TAG ${GIT_TAG})
  FetchContent_MakeAvailable(Diorama)
elseif(FROM_FOLDER)
  add_subdirectory(${FROM_FOLDER} diorama)
else()
  find_package(Diorama 0.1 REQUIRED COMPONENTS window)
  diorama_add_game(windowed SOURCES windowed.cpp)
endif()

add_executable(game game.cpp)
target_link_libraries(game PRIVATE Diorama::diorama)
enable_testing()
