# The extension module of the Python package. pip builds it through ../pyproject.toml.

find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir OUTPUT_VARIABLE nanobind_ROOT
                OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
find_package(nanobind CONFIG REQUIRED)

diorama_sources(sources src)
nanobind_add_module(_core NB_SUPPRESS_WARNINGS ${sources})
diorama_own_target(_core)
target_include_directories(_core PRIVATE ${PROJECT_SOURCE_DIR}/src)  # For the property table.
target_compile_definitions(_core PRIVATE DIORAMA_VERSION="${PROJECT_VERSION}")
target_link_libraries(_core PRIVATE diorama diorama_fmt)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")  # Other modules bring their own copies of the same libraries.
  target_link_options(_core PRIVATE LINKER:--exclude-libs,ALL)
endif()

file(GLOB_RECURSE licences ${nanobind_ROOT}/../../nanobind-*.dist-info/LICENSE*)
set_property(GLOBAL PROPERTY diorama_nanobind_licences ${licences})
diorama_write_licences(${CMAKE_CURRENT_BINARY_DIR}/${DIORAMA_LICENCES_NAME} ${DIORAMA_LIBRARIES} nanobind)
install(TARGETS _core LIBRARY DESTINATION diorama)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${DIORAMA_LICENCES_NAME} DESTINATION diorama)
