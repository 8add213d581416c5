# The Emscripten that is on the PATH.
find_program(DIORAMA_EM_CONFIG em-config REQUIRED)
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES DIORAMA_EM_CONFIG)
execute_process(COMMAND ${DIORAMA_EM_CONFIG} EMSCRIPTEN_ROOT OUTPUT_VARIABLE emscripten OUTPUT_STRIP_TRAILING_WHITESPACE
                COMMAND_ERROR_IS_FATAL ANY)
include(${emscripten}/cmake/Modules/Platform/Emscripten.cmake)

# -O3 makes a larger download.
set(CMAKE_C_FLAGS_RELEASE "-O2 -DNDEBUG" CACHE STRING "")
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG" CACHE STRING "")
# conda-forge's Emscripten works only with a later Binaryen than it asks for.
set(CMAKE_EXE_LINKER_FLAGS_INIT -Wno-version-check)
set(DIORAMA_SYSTEM_LIBRARIES OFF CACHE BOOL "")

set(DIORAMA_RUNTIME "Emscripten's runtime and C library")
set(DIORAMA_RUNTIME_LICENCES ${emscripten}/LICENSE ${emscripten}/system/lib/libc/musl/COPYRIGHT)
