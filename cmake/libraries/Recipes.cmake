# How to compile each library that the system lacks. A recipe is called with `name` and `source` set.

function(diorama_recipe_highway)
  diorama_compile(SOURCES hwy/targets.cc hwy/per_target.cc INCLUDE . DEFINE_FOR_USERS HWY_STATIC_DEFINE LICENCE LICENSE)
endfunction()

# We format nothing by the locale, and a program that has no streams then links none of that code.
function(diorama_recipe_fmt)
  diorama_compile(SOURCES src/format.cc INCLUDE include DEFINE "FMT_STATIC_THOUSANDS_SEPARATOR=','" LICENCE LICENSE.rst)
endfunction()

function(diorama_recipe_fast_float)
  diorama_compile(INCLUDE include LICENCE LICENSE-MIT)
endfunction()

function(diorama_recipe_utf8proc)
  diorama_compile(SOURCES utf8proc.c INCLUDE . DEFINE_FOR_USERS UTF8PROC_STATIC LICENCE LICENSE.md)
endfunction()

function(diorama_recipe_pugixml)
  diorama_compile(SOURCES src/pugixml.cpp INCLUDE src DEFINE_FOR_USERS PUGIXML_NO_XPATH LICENCE LICENSE.md)
endfunction()

function(diorama_recipe_rapidjson)
  diorama_compile(INCLUDE include LICENCE license.txt)
endfunction()

function(diorama_recipe_libdeflate)
  diorama_compile(SOURCES lib/*.c lib/*/*.c INCLUDE . LICENCE COPYING)
endfunction()

# On the web, a table of checksums is quicker to make than to fetch.
function(diorama_recipe_zlib)
  diorama_compile(SOURCES *.c EXCEPT "/gz[a-z]+\\.c$" INCLUDE . DEFINE $<$<BOOL:${EMSCRIPTEN}>:DYNAMIC_CRC_TABLE> LICENCE LICENSE)
endfunction()

function(diorama_recipe_spng)
  diorama_compile(SOURCES spng/spng.c INCLUDE spng DEFINE_FOR_USERS SPNG_STATIC LICENCE LICENSE)
  target_link_libraries(diorama_spng PRIVATE diorama_zlib)
endfunction()

# Without its assembly, which gives the same pixels and needs NASM, and without the options that we never choose.
function(diorama_recipe_libjpeg)
  set(VERSION 2.1.5)
  set(LIBJPEG_TURBO_VERSION_NUMBER 2001005)
  set(JPEG_LIB_VERSION 62)
  set(BITS_IN_JSAMPLE 8)
  set(SIZE_T ${CMAKE_SIZEOF_VOID_P})
  set(INLINE inline)
  set(THREAD_LOCAL _Thread_local)
  foreach(feature IN ITEMS C_ARITH_CODING D_ARITH_CODING MEM_SRCDST)
    set(${feature}_SUPPORTED ON)
  endforeach()
  foreach(header IN ITEMS jconfig.h jconfigint.h jversion.h)
    configure_file(${source}/${header}.in ${source}/${header})
  endforeach()
  diorama_mend(jmorecfg.h "#define (DCT_IFAST|DCT_FLOAT|IDCT_SCALING|UPSAMPLE_MERGING|QUANT_[12]PASS)_SUPPORTED" "")
  diorama_compile(SOURCES j*.c EXCEPT "(ext|565|-tj|test|tran|stdhuff)\\.c$" INCLUDE . LICENCE LICENSE.md README.ijg)
endfunction()

# Only the tests compress.
function(diorama_recipe_zstd)
  set(folders lib/common/*.c lib/decompress/*.c)
  if(DIORAMA_TESTS)
    list(APPEND folders lib/compress/*.c)
  endif()
  diorama_compile(SOURCES ${folders} INCLUDE lib DEFINE ZSTD_DISABLE_ASM LICENCE LICENSE)
endfunction()

function(diorama_recipe_giflib)
  diorama_compile(SOURCES ?gif_lib.c gif_err.c gif_hash.c gifalloc.c openbsd-reallocarray.c INCLUDE . LICENCE COPYING)
endfunction()

# Only the decoder, with no scaling and no output but RGBA.
function(diorama_recipe_libwebp)
  # 1.2.4 overruns the table of an incomplete Huffman code (CVE-2023-4863). Its own dry run refuses such a code first.
  diorama_mend(src/utils/huffman_utils.c "if \\(root_table == NULL\\) {"
               "if (!root_table || !BuildHuffmanTable(NULL, root_bits, code_lengths, code_lengths_size, NULL)) {")
  diorama_compile(SOURCES src/dec/*.c src/demux/demux.c src/dsp/*.c src/utils/*.c
                  EXCEPT "/((cost|enc|lossless_enc|ssim)[a-z0-9_]*|(bit_writer|huffman_encode|quant_levels)_utils)\\.c$"
                  INCLUDE . src DEFINE WEBP_REDUCE_SIZE WEBP_REDUCE_CSP LICENCE COPYING PATENTS)
endfunction()

function(diorama_recipe_pcre2)
  foreach(file IN ITEMS config.h.generic pcre2.h.generic pcre2_chartables.c.dist)
    cmake_path(REMOVE_EXTENSION file LAST_ONLY OUTPUT_VARIABLE used)
    configure_file(${source}/src/${file} ${source}/src/${used} COPYONLY)
  endforeach()
  diorama_compile(SOURCES src/pcre2_*.c EXCEPT "_(dftables|fuzzsupport|jit_match|jit_misc|jit_test|printint|ucptables)\\.c$"
                  INCLUDE src DEFINE HAVE_CONFIG_H HAVE_MEMMOVE SUPPORT_UNICODE PCRE2_CODE_UNIT_WIDTH=8
                  DEFINE_FOR_USERS PCRE2_STATIC LICENCE ./LICENCE)
endfunction()

# Only TrueType and CFF outlines, with no hinting and no rasteriser. Our two headers stand in for those that configure it.
function(diorama_recipe_freetype)
  file(READ ${source}/include/freetype/config/ftoption.h options)
  set(unused USE_LZW USE_ZLIB MAC_FONTS GUESSING_EMBEDDED_RFORK INCREMENTAL SVG ADOBE_GLYPH_LIST
             EMBEDDED_BITMAPS COLOR_LAYERS BDF BYTECODE_INTERPRETER "SUBPIXEL_HINTING +2")
  list(JOIN unused "|" unused)
  string(REGEX REPLACE "#define (FT|TT)_CONFIG_OPTION_(${unused})\n" "" options "${options}")
  file(CONFIGURE OUTPUT ${source}/ours/freetype/config/ftoption.h CONTENT "${options}" @ONLY)
  file(CONFIGURE OUTPUT ${source}/ours/freetype/config/ftmodule.h CONTENT [[
    FT_USE_MODULE(FT_Driver_ClassRec, tt_driver_class)
    FT_USE_MODULE(FT_Driver_ClassRec, cff_driver_class)
    FT_USE_MODULE(FT_Module_Class, psaux_module_class)
    FT_USE_MODULE(FT_Module_Class, psnames_module_class)
    FT_USE_MODULE(FT_Module_Class, sfnt_module_class)
  ]])
  set(files base/ftbase base/ftbitmap base/ftdebug base/ftinit base/ftmm base/ftsystem cff/cff psaux/psaux
            psnames/psnames sfnt/sfnt truetype/truetype)
  list(TRANSFORM files REPLACE "(.+)" "src/\\1.c")
  diorama_compile(SOURCES ${files} INCLUDE ours include DEFINE FT2_BUILD_LIBRARY LICENCE docs/FTL.TXT)
endfunction()

function(diorama_recipe_ogg)
  set(INCLUDE_INTTYPES_H 0)
  set(INCLUDE_STDINT_H 1)
  set(INCLUDE_SYS_TYPES_H 0)
  foreach(bits IN ITEMS 16 32 64)
    set(SIZE${bits} int${bits}_t)
    set(USIZE${bits} uint${bits}_t)
  endforeach()
  configure_file(${source}/include/ogg/config_types.h.in ${source}/include/ogg/config_types.h)
  diorama_compile(SOURCES src/*.c INCLUDE include LICENCE COPYING)
endfunction()

function(diorama_recipe_vorbis)
  diorama_compile(SOURCES lib/*.c EXCEPT "/(barkmel|psytune|tone|vorbisenc)\\.c$" INCLUDE include
                  DEFINE $<$<NOT:$<PLATFORM_ID:Windows>>:HAVE_ALLOCA_H> LICENCE COPYING)
  target_link_libraries(diorama_vorbis PRIVATE diorama_ogg)
endfunction()

# dr_mp3, which is one header in the source of SDL_mixer.
function(diorama_recipe_mp3)
  set(source ${source}/src/codecs/dr_libs)
  file(CONFIGURE OUTPUT ${source}/dr_mp3.c CONTENT "#include \"dr_mp3.h\"\n")
  diorama_compile(SOURCES dr_mp3.c INCLUDE . DEFINE DR_MP3_IMPLEMENTATION DR_MP3_ONLY_MP3
                  DEFINE_FOR_USERS DR_MP3_FLOAT_OUTPUT DR_MP3_NO_STDIO LICENCE LICENSE)
endfunction()

function(diorama_recipe_cli11)
  diorama_compile(INCLUDE include LICENCE LICENSE)
endfunction()

function(diorama_recipe_googletest)
  diorama_compile(SOURCES googletest/src/gtest-all.cc googlemock/src/gmock-all.cc googletest/src/gtest_main.cc
                  INCLUDE googletest googletest/include googlemock googlemock/include)
  target_compile_options(diorama_googletest PRIVATE -O0)
endfunction()

# Sets DIORAMA_SDL_NEEDS to the system's libraries that it must be linked with.
function(diorama_recipe_sdl2)
  set(licences LICENSE.txt src/hidapi/LICENSE-orig.txt src/video/yuv2rgb/LICENSE)
  set(folders . atomic audio audio/disk audio/dummy cpuinfo dynapi events file haptic hidapi joystick libm locale misc power
              render render/software render/opengles2 sensor stdlib thread timer video video/dummy video/yuv2rgb)
  if(WIN32)
    list(APPEND folders */windows audio/directsound audio/wasapi audio/winmm joystick/hidapi joystick/virtual
                        render/direct3d* render/opengl)
    list(TRANSFORM folders REPLACE "(.+)" "src/\\1/*.c")
    # With winsdkver.h, SDL would expect headers that MinGW-w64 10 lacks, so that file's include guard is set.
    diorama_compile(SOURCES ${folders} src/thread/generic/SDL_syscond.c EXCEPT "/(main|hidapi)/windows/"
                    INCLUDE include src/video/khronos DEFINE HAVE_LIBC _INC_WINSDKVER HAVE_D3D11_H HAVE_DXGI_H
                    DEFINE_FOR_USERS DECLSPEC= LICENCE ${licences})
    set(needs gdi32 imm32 ole32 oleaut32 setupapi uuid version winmm)
  elseif(EMSCRIPTEN)
    list(APPEND folders */emscripten loadso/dlopen sensor/dummy thread/generic timer/unix)
    list(TRANSFORM folders REPLACE "(.+)" "src/\\1/*.c")
    # We put frames on the canvas ourselves, so SDL needs no renderers, blitters, YUV or OpenGL.
    diorama_mend(include/SDL_config_emscripten.h "#define SDL_VIDEO_(RENDER_OGL_ES2|OPENGL_ES2|OPENGL_EGL) 1" "")
    # One of its resampler's tables, 10 KB to fetch, holds only the steps of the other.
    diorama_mend(src/audio/SDL_audiocvt.c "ResamplerFilterDifference\\[filt_ind\\]"
                 "(ResamplerFilter[SDL_min(filt_ind + 1, RESAMPLER_FILTER_SIZE - 1)] - ResamplerFilter[filt_ind])")
    diorama_compile(SOURCES ${folders} INCLUDE include DEFINE SDL_RENDER_DISABLED SDL_LEAN_AND_MEAN LICENCE ${licences})
    set(needs "")
  else()
    # On a desktop with no libXi, SDL 2.26 would crash when it captures the mouse.
    diorama_mend(src/video/x11/SDL_x11mouse.c "if \\(ScreenCount\\(" "if (SDL_X11_HAVE_XINPUT2 && ScreenCount(")

    # Here SDL has no ready configuration, and must find the desktop's headers. It loads those libraries when it runs.
    foreach(option IN ITEMS SHARED TEST RPATH VULKAN)
      set(SDL_${option} OFF CACHE BOOL "")
    endforeach()
    foreach(option IN ITEMS SDL_STATIC SDL_STATIC_PIC SDL2_DISABLE_INSTALL SDL2_DISABLE_UNINSTALL SDL2_DISABLE_SDL2MAIN)
      set(${option} ON CACHE BOOL "")
    endforeach()
    set(CMAKE_UNITY_BUILD OFF)
    set(CMAKE_EXPORT_COMPILE_COMMANDS OFF)
    set(CMAKE_POLICY_VERSION_MINIMUM 3.5)
    add_subdirectory(${source} sdl2 EXCLUDE_FROM_ALL SYSTEM)
    target_compile_options(SDL2-static PRIVATE -w)
    diorama_compile(LICENCE ${licences})
    target_sources(diorama_sdl2 INTERFACE $<TARGET_OBJECTS:SDL2-static>)
    target_include_directories(diorama_sdl2 SYSTEM INTERFACE $<TARGET_PROPERTY:SDL2-static,INTERFACE_INCLUDE_DIRECTORIES>)
    set(needs m ${CMAKE_DL_LIBS})
  endif()
  set(DIORAMA_SDL_NEEDS ${needs} PARENT_SCOPE)
endfunction()
