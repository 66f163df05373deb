find_package(Boost 1.74 REQUIRED)
find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg PrintSupport Test LinguistTools)
find_package(QCustomPlotQt6 REQUIRED)
find_package(TBB REQUIRED)
find_package(TIFF REQUIRED)

find_package(PkgConfig REQUIRED)
pkg_check_modules(Highway REQUIRED IMPORTED_TARGET libhwy libhwy-contrib)
pkg_check_modules(Matio REQUIRED IMPORTED_TARGET matio)

# Debian's OpenCV component packages carry no CMake configuration.
find_path(OpenCV_INCLUDE_DIR opencv2/core.hpp PATH_SUFFIXES opencv4 REQUIRED)
foreach(component core imgproc videoio)
    find_library(OpenCV_${component}_LIBRARY opencv_${component} REQUIRED)
    add_library(OpenCV::${component} UNKNOWN IMPORTED)
    set_target_properties(OpenCV::${component} PROPERTIES
        IMPORTED_LOCATION ${OpenCV_${component}_LIBRARY}
        INTERFACE_INCLUDE_DIRECTORIES ${OpenCV_INCLUDE_DIR})
endforeach()

find_library(Liblinear_LIBRARY linear REQUIRED)
add_library(Liblinear::Liblinear UNKNOWN IMPORTED)
set_target_properties(Liblinear::Liblinear PROPERTIES IMPORTED_LOCATION ${Liblinear_LIBRARY})
