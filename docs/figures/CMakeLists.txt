# Draws docs/pictures. scripts/pictures runs it.
diorama_sources(sources .)
add_executable(draw_figures ${sources})
diorama_own_target(draw_figures)
target_include_directories(draw_figures PRIVATE ${PROJECT_SOURCE_DIR}/examples/games)
target_compile_definitions(draw_figures PRIVATE GAMES_FOLDER="${PROJECT_SOURCE_DIR}/examples/games")
target_link_libraries(draw_figures PRIVATE diorama_demo)
