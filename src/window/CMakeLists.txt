diorama_sources(sources .)
if(EMSCRIPTEN)
  list(FILTER sources EXCLUDE REGEX "/texture_presenter\\.cpp$")
else()
  list(FILTER sources EXCLUDE REGEX "/canvas_presenter\\.cpp$")
endif()
add_library(diorama_window ${sources})
add_library(Diorama::window ALIAS diorama_window)
diorama_public_library(diorama_window)
target_include_directories(diorama_window PRIVATE ..)
target_link_libraries(diorama_window PUBLIC diorama)

target_compile_definitions(diorama_window PRIVATE DIORAMA_LINKS_SDL=$<BOOL:${DIORAMA_COMPILES_sdl2}>)
if(DIORAMA_COMPILES_sdl2)
  target_link_libraries(diorama_window PRIVATE $<BUILD_INTERFACE:diorama_sdl2> ${DIORAMA_SDL_NEEDS})
else()  # Only its headers: sdl.cpp loads the system's SDL when a window opens.
  target_include_directories(diorama_window SYSTEM PRIVATE ${Diorama_sdl2_INCLUDE_DIRS})
endif()

# These two properties are for diorama_add_game.
set(licences ${CMAKE_CURRENT_BINARY_DIR}/${DIORAMA_LICENCES_NAME})
diorama_write_licences(${licences} ${DIORAMA_LIBRARIES} sdl2)
set_target_properties(diorama_window PROPERTIES EXPORT_NAME window DIORAMA_LICENCES ${licences}
                                                DIORAMA_PLATFORM_FILES ${DIORAMA_PLATFORM_FILES})
