# This machine's own compiler, for a program that needs no library but glibc.
set(CMAKE_C_FLAGS_INIT "-ffunction-sections -fdata-sections")
set(CMAKE_CXX_FLAGS_INIT ${CMAKE_C_FLAGS_INIT})
set(CMAKE_EXE_LINKER_FLAGS_INIT "-static-libstdc++ -static-libgcc -Wl,--gc-sections")
set(DIORAMA_SYSTEM_LIBRARIES OFF CACHE BOOL "")
