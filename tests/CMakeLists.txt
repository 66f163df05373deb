file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
list(FILTER support EXCLUDE REGEX "/(Window|Legibility)\\.cpp$")
add_library(hmax_core_test_support STATIC ${support})
target_link_libraries(hmax_core_test_support PUBLIC hmax_core Qt6::Gui Qt6::Test)
target_compile_definitions(hmax_core_test_support PRIVATE
  HMAX_TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data" HMAX_PROGRAM="$<TARGET_FILE:hmax>")

add_library(hmax_test_support STATIC support/Window.cpp support/Legibility.cpp)
target_link_libraries(hmax_test_support PUBLIC hmax_app hmax_core_test_support)

set(home ${CMAKE_CURRENT_BINARY_DIR}/home)
file(MAKE_DIRECTORY ${home})
file(CHMOD ${home} PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
set(environment QT_QPA_PLATFORM=offscreen LC_ALL=C.UTF-8
  XDG_CACHE_HOME=${home} XDG_CONFIG_HOME=${home} XDG_RUNTIME_DIR=${home})

if(HMAX_SANITIZE)
  # Fontconfig, GStreamer and the thread pools keep their memory until the process ends.
  list(APPEND environment HMAX_SANITIZED=1 ASAN_OPTIONS=detect_leaks=0)
endif()

function(add_tests pattern library)
  file(GLOB tests CONFIGURE_DEPENDS ${pattern})
  foreach(source ${tests})
    get_filename_component(name ${source} NAME_WE)
    add_executable(${name} ${source})
    set_target_properties(${name} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    target_link_libraries(${name} PRIVATE ${library})
    target_compile_options(${name} PRIVATE -O0) # The time goes into the libraries, and this compiles sooner.
    add_dependencies(${name} hmax)
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "${environment};QTEST_FUNCTION_TIMEOUT=1200000")
  endforeach()
endfunction()

# Those in core/ link no application. Some of them run the program hmax.
add_tests(core/*Test.cpp hmax_core_test_support)
add_tests(*Test.cpp hmax_test_support)
# Mesa's lavapipe runs Vulkan on the CPU. The validation layers print what they find.
file(GLOB lavapipe /usr/share/vulkan/icd.d/lvp_icd*.json)
set_property(TEST GpuTest APPEND PROPERTY ENVIRONMENT VK_ICD_FILENAMES=${lavapipe}
  VK_INSTANCE_LAYERS=VK_LAYER_KHRONOS_validation VK_LAYER_ENABLES=VK_VALIDATION_FEATURE_ENABLE_SYNCHRONIZATION_VALIDATION_EXT)
set_tests_properties(GpuTest PROPERTIES FAIL_REGULAR_EXPRESSION "Validation (Error|Warning)")
if(HMAX_PYTHON)
  find_package(Python REQUIRED COMPONENTS Interpreter)
  add_test(NAME Python COMMAND Python::Interpreter -B -m pytest WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  set_tests_properties(Python PROPERTIES
    ENVIRONMENT "${environment};PYTHONPATH=${PROJECT_BINARY_DIR}/python;HMAX_PROGRAM=$<TARGET_FILE:hmax>")
endif()
add_test(NAME FolderOrder COMMAND ${CMAKE_COMMAND} -P ${PROJECT_SOURCE_DIR}/cmake/CheckFolders.cmake)
# One reference to a QObject of the window links them all, and their libraries add a tenth of a second to every command.
add_test(NAME LeanCommandLine COMMAND ${CMAKE_READELF} --dynamic $<TARGET_FILE:hmax>)
set_tests_properties(LeanCommandLine PROPERTIES FAIL_REGULAR_EXPRESSION opencv_videoio)

add_executable(window-benchmark WindowBenchmark.cpp)
target_link_libraries(window-benchmark PRIVATE hmax_test_support)

add_executable(window-soak WindowSoak.cpp)
target_link_libraries(window-soak PRIVATE hmax_test_support)

add_executable(window-timings WindowTimings.cpp)
target_link_libraries(window-timings PRIVATE hmax_test_support)
