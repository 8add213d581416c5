diorama_sources(sources core scene raster query side raycast render formats)
add_library(diorama ${sources})
add_library(Diorama::diorama ALIAS diorama)
diorama_public_library(diorama)
target_include_directories(diorama PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                          $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}> PRIVATE .)
target_link_libraries(diorama PRIVATE PkgConfig::DioramaModules Threads::Threads)
