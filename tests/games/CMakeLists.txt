target_include_directories(test_games PRIVATE ${PROJECT_SOURCE_DIR}/examples/games)
