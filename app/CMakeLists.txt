file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
list(FILTER sources EXCLUDE REGEX "_main\\.cpp$|/app/python/")
add_library(hmax_app STATIC ${sources})
set_target_properties(hmax_app PROPERTIES AUTOMOC ON)
target_link_libraries(hmax_app PUBLIC hmax_widgets PRIVATE OpenCV::core OpenCV::videoio)

file(GLOB bundled CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/lessons/*.json)
qt_add_resources(hmax_app resources PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources OPTIONS --no-compress
    FILES ${bundled} ${PROJECT_SOURCE_DIR}/resources/icon.svg)

file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_lrelease(hmax_app TS_FILES ${translations} QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent)
qt_add_resources(hmax_app translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})

add_executable(hmax hmax_main.cpp)
target_link_libraries(hmax PRIVATE hmax_app)
# mold also takes in the window's objects, which nothing here needs, and with them the camera's libraries.
target_link_options(hmax PRIVATE -fuse-ld=bfd)

add_executable(hmax-explorer explorer_main.cpp)
target_link_libraries(hmax-explorer PRIVATE hmax_app)
