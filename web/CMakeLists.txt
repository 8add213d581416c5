# zlib's source comes with a reader of zip files.
FetchContent_GetProperties(diorama_zlib SOURCE_DIR source)
set(name minizip)
diorama_compile(SOURCES contrib/minizip/unzip.c contrib/minizip/ioapi.c INCLUDE contrib . DEFINE IOAPI_NO_64 NOUNCRYPT)

# The page never asks for the portable kernels, which are a twentieth of its size. The linker takes these, which are
# only WebAssembly's, in place of the library's.
add_library(diorama_wasm_kernels OBJECT ${PROJECT_SOURCE_DIR}/src/raster/kernels.cpp)
diorama_own_target(diorama_wasm_kernels)
target_include_directories(diorama_wasm_kernels PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(diorama_wasm_kernels PRIVATE HWY_COMPILE_ONLY_STATIC)
target_link_libraries(diorama_wasm_kernels PRIVATE diorama diorama_highway)

diorama_sources(sources .)
add_executable(diorama_playground ${sources})
diorama_own_target(diorama_playground)
_diorama_link_for_browser(diorama_playground)
set_target_properties(diorama_playground PROPERTIES OUTPUT_NAME player)
target_link_libraries(diorama_playground PRIVATE diorama_app diorama_minizip diorama_wasm_kernels embind)

set(licences ${CMAKE_CURRENT_BINARY_DIR}/${DIORAMA_LICENCES_NAME})
diorama_write_licences(${licences} ${DIORAMA_LIBRARIES} sdl2)
set(shipped DESTINATION . COMPONENT diorama_itself EXCLUDE_FROM_ALL)
install(DIRECTORY page/ ${shipped} PATTERN *.ts EXCLUDE)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/player.js ${CMAKE_CURRENT_BINARY_DIR}/player.wasm
              ${DIORAMA_PLATFORM_FILES}/web/launch.js ${licences} ${shipped})
