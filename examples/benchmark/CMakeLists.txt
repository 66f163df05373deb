add_executable(hmax-benchmark main.cpp)
target_link_libraries(hmax-benchmark PRIVATE Hmax::core)
