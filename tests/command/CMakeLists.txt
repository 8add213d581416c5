add_dependencies(test_command diorama_command)
target_compile_definitions(test_command PRIVATE DIORAMA_COMMAND_FILE="$<TARGET_FILE:diorama_command>")
