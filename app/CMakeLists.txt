find_package(CLI11 2.1 REQUIRED)
pkg_check_modules(DioramaFmt REQUIRED IMPORTED_TARGET fmt)

add_subdirectory(demo)

# All but the command line, so that tests can script the player.
diorama_sources(sources commands output)
add_library(diorama_app STATIC ${sources} describe.cpp level.cpp)
diorama_own_target(diorama_app)
target_include_directories(diorama_app PUBLIC .)
target_link_libraries(diorama_app PUBLIC diorama diorama_demo PkgConfig::DioramaFmt Threads::Threads)
if(DIORAMA_WINDOW)
  diorama_sources(sources player)
  target_sources(diorama_app PRIVATE ${sources} play_in_window.cpp)
  target_link_libraries(diorama_app PUBLIC diorama_window)
else()
  target_sources(diorama_app PRIVATE play_without_window.cpp)
endif()

add_executable(diorama_command main.cpp command_line.cpp)
diorama_own_target(diorama_command)
set_target_properties(diorama_command PROPERTIES OUTPUT_NAME diorama RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_compile_definitions(diorama_command PRIVATE DIORAMA_VERSION="${PROJECT_VERSION}")
target_link_libraries(diorama_command PRIVATE diorama_app CLI11::CLI11)
