list(TRANSFORM DIORAMA_PLATFORM PREPEND platform/ OUTPUT_VARIABLE platform)
diorama_sources(sources ${platform} core scene audio raster trace query side raycast render formats game)
add_library(diorama ${sources})
add_library(Diorama::diorama ALIAS diorama)
diorama_public_library(diorama)
target_include_directories(diorama PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                          $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}> PRIVATE .)
target_compile_definitions(diorama PRIVATE ${DIORAMA_DEFINITIONS} ${DIORAMA_PLATFORM_DEFINITIONS})
target_link_libraries(diorama PRIVATE "$<BUILD_INTERFACE:${DIORAMA_LIBRARY_TARGETS}>" ${DIORAMA_PLATFORM_NEEDS})
if(DIORAMA_MODULES)  # DioramaConfig.cmake makes this target.
  target_link_libraries(diorama PRIVATE $<INSTALL_INTERFACE:PkgConfig::DioramaModules>)
endif()
target_compile_options(diorama INTERFACE ${DIORAMA_COMPILE_OPTIONS})
target_link_options(diorama INTERFACE ${DIORAMA_LINK_OPTIONS})

# Each of some thirty units would spend two seconds on these headers, and the first build should be a short wait.
if(PROJECT_IS_TOP_LEVEL AND CMAKE_UNITY_BUILD AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND NOT CMAKE_CROSSCOMPILING)
  target_precompile_headers(diorama PRIVATE <algorithm> <diorama/load.hpp> <fmt/format.h> <set>)
  target_compile_options(diorama PRIVATE -fpch-preprocess)  # For ccache.
endif()

# For Windows, g++ spills wide vectors with aligned moves to a stack that it has not aligned (its bug 54412).
if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  set_property(SOURCE raster/kernels.cpp APPEND PROPERTY COMPILE_OPTIONS -Wa,-muse-unaligned-vector-move)
endif()

# Highway forces inlining where it sees this macro, and then a sanitizer takes ten times as long over the kernels.
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize=")
  set_property(SOURCE raster/kernels.cpp APPEND PROPERTY COMPILE_OPTIONS -U__OPTIMIZE__)
endif()
