file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(hmax_core STATIC ${sources})
target_include_directories(hmax_core PUBLIC ${PROJECT_SOURCE_DIR})
target_compile_options(hmax_core PRIVATE $<$<CONFIG:Release>:-O3>)
target_link_libraries(hmax_core PRIVATE
    Boost::headers Eigen3::Eigen OpenCV::core OpenCV::imgproc PkgConfig::Highway TBB::tbb Liblinear::Liblinear)
