find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 2.10 REQUIRED CONFIG)

# The package is put together in the build folder, where it can be imported.
set(package ${PROJECT_BINARY_DIR}/python/hmax)
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
pybind11_add_module(hmax_python NO_EXTRAS ${sources})
target_link_libraries(hmax_python PRIVATE hmax_core)
target_link_options(hmax_python PRIVATE LINKER:--exclude-libs,ALL)
set_target_properties(hmax_python PROPERTIES OUTPUT_NAME _core LIBRARY_OUTPUT_DIRECTORY ${package})

file(GLOB scripts CONFIGURE_DEPENDS hmax/*.py hmax/*.pyi hmax/py.typed)
foreach(script ${scripts})
    get_filename_component(name ${script} NAME)
    configure_file(${script} ${package}/${name} COPYONLY)
endforeach()
