file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(hmax_widgets STATIC ${sources})
set_target_properties(hmax_widgets PROPERTIES AUTOMOC ON)
target_link_libraries(hmax_widgets PUBLIC hmax_core Qt6::Widgets PRIVATE Qt6::Svg OpenCV::core OpenCV::imgproc QCustomPlotQt6::QCustomPlotQt6)
