pkg_check_modules(DioramaSDL REQUIRED sdl2>=2.0.18)

diorama_sources(sources .)
add_library(diorama_window ${sources})
add_library(Diorama::window ALIAS diorama_window)
diorama_public_library(diorama_window)
set_target_properties(diorama_window PROPERTIES EXPORT_NAME window)
# Only SDL's headers: sdl.cpp loads the library itself, when a window opens.
target_include_directories(diorama_window SYSTEM PRIVATE ${DioramaSDL_INCLUDE_DIRS})
target_link_libraries(diorama_window PUBLIC diorama PRIVATE ${CMAKE_DL_LIBS})
