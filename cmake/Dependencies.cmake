find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)

set(DIORAMA_MODULES libhwy fmt pugixml libutf8proc libdeflate spng libjpeg)

# The code sees each option as a macro of the same name, which is 0 or 1.
set(DIORAMA_DEFINITIONS "")
set(DIORAMA_UNUSED_PACKAGES "")
macro(diorama_optional_library option module debian_package)
  list(APPEND DIORAMA_DEFINITIONS ${option}=$<BOOL:${${option}}>)
  if(${option})
    list(APPEND DIORAMA_MODULES ${module})
  else()
    list(APPEND DIORAMA_UNUSED_PACKAGES ${debian_package})
  endif()
endmacro()
diorama_optional_library(DIORAMA_ZSTD libzstd libzstd-dev)
diorama_optional_library(DIORAMA_GIFLIB libgif libgif-dev)
diorama_optional_library(DIORAMA_PCRE2 libpcre2-8 libpcre2-dev)

pkg_check_modules(DioramaModules REQUIRED IMPORTED_TARGET GLOBAL ${DIORAMA_MODULES})
pkg_check_modules(DioramaRapidJSON REQUIRED RapidJSON)
