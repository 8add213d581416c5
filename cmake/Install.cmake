include(CMakePackageConfigHelpers)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME diorama_library)
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/Diorama)
get_target_property(library_type diorama TYPE)
string(COMPARE EQUAL ${library_type} STATIC_LIBRARY is_static)

# Installs a pkg-config file that finds its prefix from its own place, so that the tarball works anywhere.
function(diorama_install_pc name)
  cmake_parse_arguments(PARSE_ARGV 1 pc "" "DESCRIPTION;REQUIRES;LIBS" "")
  set(to_prefix ${CMAKE_INSTALL_PREFIX})
  cmake_path(RELATIVE_PATH to_prefix BASE_DIRECTORY ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig)
  cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_LIBDIR BASE_DIRECTORY ${CMAKE_INSTALL_PREFIX} OUTPUT_VARIABLE libdir)
  cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_INCLUDEDIR BASE_DIRECTORY ${CMAKE_INSTALL_PREFIX} OUTPUT_VARIABLE includedir)
  configure_file(cmake/diorama.pc.in ${name}.pc @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/${name}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endfunction()

# Installs a target that finds our shared libraries wherever the prefix is moved.
function(diorama_install target folder)
  if(NOT is_static AND NOT DEFINED CMAKE_INSTALL_RPATH)
    file(RELATIVE_PATH to_libraries ${folder} ${CMAKE_INSTALL_FULL_LIBDIR})
    set_target_properties(${target} PROPERTIES INSTALL_RPATH "$ORIGIN/${to_libraries}")
  endif()
  install(TARGETS ${target} ${ARGN})
endfunction()

# A static library passes on what it links.
if(is_static)
  list(JOIN DIORAMA_MODULES " " linked_modules)
  list(TRANSFORM DIORAMA_PLATFORM_NEEDS PREPEND -l OUTPUT_VARIABLE engine_flags)
  list(TRANSFORM DIORAMA_SDL_NEEDS PREPEND -l OUTPUT_VARIABLE window_flags)
  string(JOIN " " engine_flags ${engine_flags} ${DIORAMA_LINK_OPTIONS})
  string(JOIN " " window_flags ${window_flags})
endif()

diorama_install(diorama ${CMAKE_INSTALL_FULL_LIBDIR} EXPORT Diorama)
diorama_install_pc(diorama DESCRIPTION "${PROJECT_DESCRIPTION}" REQUIRES "${linked_modules}" LIBS "-ldiorama ${engine_flags}")
install(DIRECTORY include/diorama TYPE INCLUDE)
install(DIRECTORY schema/ DESTINATION ${CMAKE_INSTALL_DATADIR}/diorama FILES_MATCHING PATTERN "*.json")
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/diorama RENAME copyright)

if(DIORAMA_WINDOW)
  diorama_install(diorama_window ${CMAKE_INSTALL_FULL_LIBDIR} EXPORT Diorama)
  diorama_install_pc(diorama-window DESCRIPTION "A window and input for Diorama" REQUIRES "diorama = ${PROJECT_VERSION}"
                     LIBS "-ldiorama_window ${window_flags}")
  install(FILES ${PROJECT_BINARY_DIR}/src/window/${DIORAMA_LICENCES_NAME} DESTINATION ${package_dir})
  install(DIRECTORY src/platform/web src/platform/windows DESTINATION ${package_dir}
          FILES_MATCHING REGEX "\\.(html|js|rc|manifest)$")
endif()
if(DIORAMA_COMMAND)
  diorama_install(diorama_command ${CMAKE_INSTALL_FULL_BINDIR} COMPONENT diorama_command)
  install(FILES docs/diorama.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 COMPONENT diorama_command)
endif()

install(EXPORT Diorama NAMESPACE Diorama:: FILE DioramaTargets.cmake DESTINATION ${package_dir})
configure_file(cmake/DioramaConfig.cmake.in DioramaConfig.cmake @ONLY)
write_basic_package_version_file(DioramaConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/DioramaConfig.cmake ${PROJECT_BINARY_DIR}/DioramaConfigVersion.cmake
              cmake/DioramaGame.cmake DESTINATION ${package_dir})
