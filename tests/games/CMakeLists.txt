target_include_directories(test_games PRIVATE ${PROJECT_SOURCE_DIR}/examples/games)

add_test(NAME games.Assets.FilesThatALevelNamesAndTheListLacksAreWarnedOf
         COMMAND ${CMAKE_COMMAND} -P ${CMAKE_CURRENT_SOURCE_DIR}/unlisted_assets.cmake
         WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/examples/games/platformer)
set_tests_properties(games.Assets.FilesThatALevelNamesAndTheListLacksAreWarnedOf PROPERTIES PASS_REGULAR_EXPRESSION
                     "^caves.ldtk: [^\n]*\nlevel.tmx: warning: it names wheel.tsx,[^\n]*\ntiles.tsx: warning: it names art/tiles.png,[^\n]*\n$")
