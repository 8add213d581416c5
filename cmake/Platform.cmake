# What each platform asks of the build. DIORAMA_PLATFORM names the folders of src/platform that serve it.

if(EMSCRIPTEN)
  set(DIORAMA_PLATFORM posix web)
  set(DIORAMA_COMPILE_OPTIONS -fwasm-exceptions)
  set(DIORAMA_LINK_OPTIONS -fwasm-exceptions -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=8MB -sINITIAL_MEMORY=32MB)
  add_compile_options(-msimd128 ${DIORAMA_COMPILE_OPTIONS} $<$<COMPILE_LANGUAGE:C>:-sSUPPORT_LONGJMP=wasm>)
elseif(WIN32)
  set(DIORAMA_PLATFORM windows)
  set(DIORAMA_PLATFORM_NEEDS ole32 shell32 user32 uuid)
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)  # See utf8_paths.cpp.
    set(do_in _ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_)
    set(DIORAMA_PLATFORM_DEFINITIONS DIORAMA_CODECVT_WRAPPER=__wrap_${do_in})
    set(DIORAMA_LINK_OPTIONS -Wl,--wrap=${do_in},--undefined=__wrap_${do_in})
  endif()
else()
  set(DIORAMA_PLATFORM posix unix)
  set(DIORAMA_PLATFORM_NEEDS pthread ${CMAKE_DL_LIBS})
endif()

# Makes a program of ours that runs from a shell: on the web, that is under Node, with the machine's own files.
function(diorama_console_program target)
  if(EMSCRIPTEN)
    target_link_options(${target} PRIVATE -sENVIRONMENT=node -sNODERAWFS -sEXIT_RUNTIME)
  elseif(WIN32)
    target_sources(${target} PRIVATE ${DIORAMA_PLATFORM_FILES}/windows/program.rc)
  endif()
endfunction()
