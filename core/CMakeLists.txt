file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(hmax_core STATIC ${sources})
target_include_directories(hmax_core PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
target_compile_features(hmax_core PUBLIC cxx_std_20)
set_target_properties(hmax_core PROPERTIES EXPORT_NAME core)
add_library(Hmax::core ALIAS hmax_core)
if(NOT HMAX_SANITIZE)
    target_compile_options(hmax_core PRIVATE $<$<CONFIG:Release>:-O3>)
endif()
# The kernels keep vectors in arrays, which those of SVE cannot be in. ARM64 therefore uses NEON.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "aarch64|arm64")
    target_compile_definitions(hmax_core PRIVATE "HWY_DISABLED_TARGETS=(HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128)")
endif()
target_link_libraries(hmax_core PRIVATE
    $<BUILD_INTERFACE:Boost::headers> $<BUILD_INTERFACE:Eigen3::Eigen>
    OpenCV::core OpenCV::imgproc PkgConfig::Highway Pagmo::pagmo Pagmo::serialization TBB::tbb Liblinear::Liblinear
    $<BUILD_INTERFACE:nlohmann_json::nlohmann_json> PkgConfig::Files PkgConfig::Lapack ${CMAKE_DL_LIBS})
target_include_directories(hmax_core SYSTEM PRIVATE ${FFmpeg_INCLUDE_DIRS} ${Vulkan_INCLUDE_DIR})

include(${PROJECT_SOURCE_DIR}/cmake/Bundle.cmake)
set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB photographs CONFIGURE_DEPENDS ${resources}/samples/*.png ${resources}/samples/*.jpg ${resources}/natural/*/*.jpg)
file(GLOB verilog CONFIGURE_DEPENDS ${resources}/rtl/*)
hmax_bundle(hmax_core ${resources} ${photographs} ${verilog})

include(${PROJECT_SOURCE_DIR}/cmake/Shaders.cmake)
hmax_add_shaders(hmax_core ${resources}/shaders filter inhibit pool paint match_tiles match_each)

# Disk caches are keyed by the build, since another one may round differently.
set(compiler "${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION} ${CMAKE_BUILD_TYPE} ${CMAKE_CXX_FLAGS} ${HMAX_SANITIZE}")
add_custom_command(OUTPUT BuildKey.cpp DEPENDS ${sources} VERBATIM
    COMMAND ${CMAKE_COMMAND} -DROOT=${CMAKE_CURRENT_SOURCE_DIR} -DCOMPILER=${compiler} -DOUT=BuildKey.cpp
        -DVERSION=${PROJECT_VERSION} -P ${PROJECT_SOURCE_DIR}/cmake/BuildKey.cmake)
target_sources(hmax_core PRIVATE BuildKey.cpp)
