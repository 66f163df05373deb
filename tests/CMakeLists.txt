file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(hmax_test_support STATIC ${support})
target_link_libraries(hmax_test_support PUBLIC hmax_app Qt6::Test)
target_compile_definitions(hmax_test_support PRIVATE
  HMAX_TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data" HMAX_PROGRAM="$<TARGET_FILE:hmax>")

set(home ${CMAKE_CURRENT_BINARY_DIR}/home)
file(MAKE_DIRECTORY ${home})
file(CHMOD ${home} PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
set(environment QT_QPA_PLATFORM=offscreen LC_ALL=C.UTF-8
  XDG_CACHE_HOME=${home} XDG_CONFIG_HOME=${home} XDG_RUNTIME_DIR=${home})

if(HMAX_SANITIZE)
  # Fontconfig, GStreamer and the thread pools keep their memory until the process ends.
  list(APPEND environment HMAX_SANITIZED=1 ASAN_OPTIONS=detect_leaks=0)
endif()

file(GLOB tests CONFIGURE_DEPENDS *Test.cpp)
foreach(source ${tests})
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  set_target_properties(${name} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  target_link_libraries(${name} PRIVATE hmax_test_support)
  target_compile_options(${name} PRIVATE -O0) # The time goes into the libraries, and this compiles sooner.
  add_dependencies(${name} hmax)
  add_test(NAME ${name} COMMAND ${name})
  set_tests_properties(${name} PROPERTIES ENVIRONMENT "${environment};QTEST_FUNCTION_TIMEOUT=1200000")
endforeach()

add_executable(window-benchmark WindowBenchmark.cpp)
target_link_libraries(window-benchmark PRIVATE hmax_test_support)

add_executable(window-soak WindowSoak.cpp)
target_link_libraries(window-soak PRIVATE hmax_test_support)

add_executable(window-timings WindowTimings.cpp)
target_link_libraries(window-timings PRIVATE hmax_test_support)
