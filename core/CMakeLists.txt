file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(hmax_core STATIC ${sources})
target_include_directories(hmax_core PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
target_compile_features(hmax_core PUBLIC cxx_std_20)
set_target_properties(hmax_core PROPERTIES EXPORT_NAME core)
add_library(Hmax::core ALIAS hmax_core)
if(NOT HMAX_SANITIZE)
    target_compile_options(hmax_core PRIVATE $<$<CONFIG:Release>:-O3>)
endif()
target_link_libraries(hmax_core PRIVATE
    $<BUILD_INTERFACE:Boost::headers> $<BUILD_INTERFACE:Eigen3::Eigen>
    OpenCV::core OpenCV::imgproc PkgConfig::Highway TBB::tbb Liblinear::Liblinear)
