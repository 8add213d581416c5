pkg_check_modules(TestSDL REQUIRED IMPORTED_TARGET sdl2)
add_dependencies(test_window diorama_command)
target_link_libraries(test_window PRIVATE diorama_app PkgConfig::TestSDL)
target_compile_definitions(test_window PRIVATE DIORAMA_COMMAND_FILE="$<TARGET_FILE:diorama_command>")
