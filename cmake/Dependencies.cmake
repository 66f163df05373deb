include(${CMAKE_CURRENT_LIST_DIR}/CoreDependencies.cmake)

find_package(Boost 1.74 REQUIRED)
find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg PrintSupport Test LinguistTools)
find_package(QCustomPlotQt6 REQUIRED)
find_package(TIFF REQUIRED)
pkg_check_modules(Matio REQUIRED IMPORTED_TARGET matio)
hmax_import_library(OpenCV::videoio opencv_videoio opencv2/videoio.hpp)
