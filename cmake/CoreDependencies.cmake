# What hmax_core links. Its installed package reads this file too.
find_package(TBB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(Highway REQUIRED IMPORTED_TARGET libhwy libhwy-contrib)
pkg_check_modules(Lapack REQUIRED IMPORTED_TARGET lapacke)
pkg_check_modules(Files REQUIRED IMPORTED_TARGET vips matio libxxhash icu-uc icu-i18n)

# Debian's LIBLINEAR and OpenCV component packages carry no CMake configuration.
function(hmax_import_library target library header)
    if(NOT TARGET ${target})
        find_library(${library}_LIBRARY ${library} REQUIRED)
        find_path(${library}_INCLUDE_DIR ${header} PATH_SUFFIXES opencv4 REQUIRED)
        add_library(${target} UNKNOWN IMPORTED)
        set_target_properties(${target} PROPERTIES
            IMPORTED_LOCATION ${${library}_LIBRARY}
            INTERFACE_INCLUDE_DIRECTORIES ${${library}_INCLUDE_DIR})
    endif()
endfunction()

hmax_import_library(OpenCV::core opencv_core opencv2/core.hpp)
hmax_import_library(OpenCV::imgproc opencv_imgproc opencv2/imgproc.hpp)
hmax_import_library(Liblinear::Liblinear linear linear.h)
# The shared pagmo registers all its algorithms whenever a program starts, so the archive is taken.
hmax_import_library(Pagmo::pagmo libpagmo.a pagmo/pagmo.hpp)
hmax_import_library(Pagmo::serialization boost_serialization boost/serialization/version.hpp)
