add_dependencies(test_window diorama_command)
target_link_libraries(test_window PRIVATE diorama_app diorama_sdl2)
target_compile_definitions(test_window PRIVATE DIORAMA_COMMAND_FILE="$<TARGET_FILE:diorama_command>")
