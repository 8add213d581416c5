# Each game is a project of its own too, for scripts/ship.
if(TARGET Diorama::window)
  foreach(game IN ITEMS platformer maze duel)
    add_subdirectory(${game} ${PROJECT_BINARY_DIR}/games/${game})
    diorama_own_target(${game})
  endforeach()
endif()

# Paints the games' art with the demo's brushes, and plays their sounds. scripts/pictures runs it.
if(TARGET diorama_demo)
  diorama_sources(sources painter)
  add_executable(paint_games ${sources})
  diorama_own_target(paint_games)
  target_link_libraries(paint_games PRIVATE diorama_demo)
endif()
