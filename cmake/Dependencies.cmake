include(${CMAKE_CURRENT_LIST_DIR}/CoreDependencies.cmake)

find_package(Boost 1.74 REQUIRED NO_MODULE)
find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(nlohmann_json 3.11 REQUIRED)
# Only their headers: the libraries are loaded when the first video is opened.
pkg_check_modules(FFmpeg REQUIRED libavformat libavcodec libswscale)
# Likewise only its headers.
find_path(Vulkan_INCLUDE_DIR vulkan/vulkan_core.h REQUIRED)

if(HMAX_PROGRAMS)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg PrintSupport Test LinguistTools)
    find_package(QCustomPlotQt6 REQUIRED)
    hmax_import_library(OpenCV::videoio opencv_videoio opencv2/videoio.hpp)
endif()
