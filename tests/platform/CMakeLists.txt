# Two of the files differ only in the order of their includes.
set_target_properties(test_platform PROPERTIES UNITY_BUILD OFF)
target_compile_definitions(test_platform PRIVATE DIORAMA_TESTS_FOLDER="$<TARGET_FILE_DIR:test_platform>")
