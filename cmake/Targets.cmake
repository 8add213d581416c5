# Gives one of our own targets our flags. They are private, so a project that embeds us inherits none.
function(diorama_own_target target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF)
  # A fused multiply-add rounds differently, and every machine must draw the same bytes.
  target_compile_options(${target} PRIVATE -ffp-contract=off -fno-math-errno -fno-trapping-math)
  if(PROJECT_IS_TOP_LEVEL)
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic $<$<BOOL:${DIORAMA_WERROR}>:-Werror>)
    # When it optimises, g++ 12 gives these two falsely for ordinary uses of std::string.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized -Wno-restrict>)
    if(CMAKE_UNITY_BUILD)  # Then one file's private names are in sight of the next, and every file is a header.
      target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wshadow=local -Wno-subobject-linkage>)
    else()
      target_compile_options(${target} PRIVATE -Wshadow)
    endif()
  endif()
  cmake_language(EVAL CODE "cmake_language(DEFER CALL diorama_group_sources ${target})")
endfunction()

# In a unity build, each folder is one unit. Highway includes a kernel's file once for each instruction set, so the
# kernels stay apart.
function(diorama_group_sources target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    cmake_path(ABSOLUTE_PATH source NORMALIZE OUTPUT_VARIABLE path)
    cmake_path(GET path PARENT_PATH folder)
    cmake_path(GET folder FILENAME group)
    if(NOT folder STREQUAL "${PROJECT_SOURCE_DIR}/src/raster")
      set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    elseif(EMSCRIPTEN)  # Clang flattens only one level of calls, and below -O3 leaves some in the kernels' loops.
      set_property(SOURCE ${source} APPEND PROPERTY COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)
    endif()
    # A page waits longer for this code to arrive than to run. What goes through every byte or pixel, or runs in each
    # frame, keeps its inlining.
    cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
    if(EMSCRIPTEN AND folder MATCHES "^(src/formats|src/query|src/scene/|app|web)")
      set(size -Oz)
      if(group MATCHES "^(common|images|sounds|art|paint|query|drawables|text)$")
        set(size -Os)
      endif()
      set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${target}.dir/Unity/unity_${group}_cxx.cxx
                                  PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:${size}>)
    endif()
  endforeach()
endfunction()

# One of the libraries that we install.
function(diorama_public_library target)
  diorama_own_target(${target})
  set_target_properties(${target} PROPERTIES VERSION ${PROJECT_VERSION}
                                             SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
  if(NOT EMSCRIPTEN AND NOT WIN32)
    # A static library, too, may end up in a shared one, as it does for Python. It can still inline its own functions.
    set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
    target_compile_options(${target} PRIVATE -fno-semantic-interposition)
  endif()
endfunction()

# Sets `variable` to every source file under the given folders.
function(diorama_sources variable)
  list(TRANSFORM ARGN APPEND "/*.cpp" OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
  set(${variable} ${sources} PARENT_SCOPE)
endfunction()
