cmake_minimum_required(VERSION 3.25)
project(HmaxExplorer VERSION 0.4.0 LANGUAGES CXX)

option(HMAX_PROGRAMS "Build the window, the command line and their tests, which need Qt" ON)
option(HMAX_PYTHON "Build the Python package" OFF)
option(HMAX_WARNINGS_AS_ERRORS "Fail the build on any compiler warning" OFF)
set(HMAX_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_COMPILE_WARNING_AS_ERROR ${HMAX_WARNINGS_AS_ERRORS})
if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release)
endif()

# Only core gains from -O3, and the rest compiles sooner without it.
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
# GCC 12 warns falsely of overlapping copies inside std::string.
add_compile_options(-Wno-restrict -Wall -Wextra -Wno-missing-field-initializers -fno-semantic-interposition)

# hmax must not load the video libraries, which take 0.1 s to start.
add_link_options(LINKER:--as-needed)

if(HMAX_SANITIZE)
  add_compile_options(-fsanitize=${HMAX_SANITIZE} -fno-sanitize-recover=all -O1 -g1 -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${HMAX_SANITIZE})
endif()

include(cmake/Dependencies.cmake)

add_subdirectory(core)
add_subdirectory(examples/benchmark)
if(HMAX_PYTHON)
    add_subdirectory(app/python)
endif()
if(HMAX_PROGRAMS)
    add_subdirectory(widgets)
    add_subdirectory(app)
    add_subdirectory(examples/features)
    include(cmake/Packaging.cmake)
    enable_testing()
    add_subdirectory(tests)
endif()
