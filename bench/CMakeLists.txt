# Pictures are painted and compared, and the corpus is read, by the tests' own code.
set(support ${PROJECT_SOURCE_DIR}/tests/support)

function(diorama_bench_program)
  add_executable(diorama_bench ${ARGN} ${support}/pictures.cpp)
  diorama_own_target(diorama_bench)
  diorama_console_program(diorama_bench)
  set_target_properties(diorama_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  target_include_directories(diorama_bench PRIVATE . ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/tests)
  target_link_libraries(diorama_bench PRIVATE diorama diorama_fmt)
endfunction()

if(EMSCRIPTEN)
  diorama_sources(works works)
  list(FILTER works EXCLUDE REGEX "/command.cpp$")
  diorama_bench_program(guests/web.cpp race.cpp tables/headlines.cpp ${works})
  target_include_directories(diorama_bench SYSTEM PRIVATE $<TARGET_PROPERTY:diorama_googletest,INTERFACE_INCLUDE_DIRECTORIES>)
  # Its sources name the peers and GoogleTest, which it never calls. The names of functions are kept for a profiler.
  target_link_options(diorama_bench PRIVATE -sERROR_ON_UNDEFINED_SYMBOLS=0 -sWARN_ON_UNDEFINED_SYMBOLS=0 --profiling-funcs)
  return()
endif()

if(NOT DIORAMA_COMMAND)
  message(FATAL_ERROR "DIORAMA_BENCH times the command too, so it needs DIORAMA_COMMAND")
endif()
pkg_check_modules(DioramaPeers REQUIRED IMPORTED_TARGET sdl2 pixman-1 osmesa openscenegraph-osg)

add_library(dsda_doom_hook MODULE guests/dsda_doom_hook.cpp)
diorama_own_target(dsda_doom_hook)
target_include_directories(dsda_doom_hook PRIVATE . ${PROJECT_SOURCE_DIR}/include)
target_include_directories(dsda_doom_hook SYSTEM PRIVATE ${DioramaPeers_INCLUDE_DIRS})

file(GLOB sources CONFIGURE_DEPENDS *.cpp peers/*.cpp tables/*.cpp works/*.cpp)
diorama_bench_program(${sources} ${support}/files.cpp ${support}/manifest.cpp)
target_link_libraries(diorama_bench PRIVATE PkgConfig::DioramaPeers diorama_cli11 diorama_googletest)
add_dependencies(diorama_bench diorama_command dsda_doom_hook)
target_compile_definitions(diorama_bench PRIVATE DIORAMA_COMMAND="$<TARGET_FILE:diorama_command>"
                                                 DIORAMA_BATCH_SCRIPT="${CMAKE_CURRENT_SOURCE_DIR}/guests/batch.py"
                                                 DSDA_DOOM_HOOK="$<TARGET_FILE:dsda_doom_hook>")

# This peer gets all that the compiler can do for this machine, which Diorama's portable build does not.
set_source_files_properties(peers/textbook_caster.cpp PROPERTIES COMPILE_OPTIONS "-O3;-march=native;-ffp-contract=fast")
