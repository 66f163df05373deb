cmake_minimum_required(VERSION 3.25)
project(HmaxExample LANGUAGES CXX)

if(NOT TARGET Hmax::core)
    find_package(Hmax REQUIRED)
endif()

add_executable(hmax-example main.cpp)
target_link_libraries(hmax-example PRIVATE Hmax::core)
