if(NOT DIORAMA_COMMAND)
  message(FATAL_ERROR "DIORAMA_BENCH times the command too, so it needs DIORAMA_COMMAND")
endif()
pkg_check_modules(DioramaPeers REQUIRED IMPORTED_TARGET sdl2 pixman-1 osmesa openscenegraph-osg)

# Pictures are compared, and the corpus is read, by the tests' own code.
set(support ${PROJECT_SOURCE_DIR}/tests/support)
diorama_sources(sources .)
add_executable(diorama_bench ${sources} ${support}/files.cpp ${support}/manifest.cpp ${support}/pictures.cpp)
diorama_own_target(diorama_bench)
set_target_properties(diorama_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_include_directories(diorama_bench PRIVATE . ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(diorama_bench PRIVATE diorama PkgConfig::DioramaPeers diorama_fmt diorama_cli11 diorama_googletest)
add_dependencies(diorama_bench diorama_command)
set_source_files_properties(works/command.cpp PROPERTIES
  COMPILE_DEFINITIONS DIORAMA_COMMAND="$<TARGET_FILE:diorama_command>")

# This peer gets all that the compiler can do for this machine, which Diorama's portable build does not.
set_source_files_properties(peers/textbook_caster.cpp PROPERTIES COMPILE_OPTIONS "-O3;-march=native;-ffp-contract=fast")
