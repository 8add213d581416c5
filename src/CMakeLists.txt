diorama_sources(sources core scene raster trace query side raycast render formats)
add_library(diorama ${sources})
add_library(Diorama::diorama ALIAS diorama)
diorama_public_library(diorama)
target_include_directories(diorama PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                          $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}> PRIVATE .)
target_compile_definitions(diorama PRIVATE ${DIORAMA_DEFINITIONS})
target_link_libraries(diorama PRIVATE PkgConfig::DioramaModules Threads::Threads)

# Highway forces inlining where it sees this macro, and then a sanitizer takes ten times as long over the kernels.
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize=")
  set_property(SOURCE raster/kernels.cpp APPEND PROPERTY COMPILE_OPTIONS -U__OPTIMIZE__)
endif()
