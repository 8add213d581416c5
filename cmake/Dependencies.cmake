find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)

set(DIORAMA_MODULES libhwy fmt pugixml libdeflate libzstd spng libjpeg libgif libisal libpcre2-8)
pkg_check_modules(DioramaModules REQUIRED IMPORTED_TARGET GLOBAL ${DIORAMA_MODULES})
pkg_check_modules(DioramaRapidJSON REQUIRED RapidJSON)
