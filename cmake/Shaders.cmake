# Compiles compute shaders to SPIR-V and builds them into a target. compiledShaders() gives them in this order.
function(hmax_add_shaders target folder)
    find_program(GLSLANG NAMES glslangValidator glslang REQUIRED)
    set(includes "")
    foreach(name ${ARGN})
        set(header ${CMAKE_CURRENT_BINARY_DIR}/${name}.spv.h)
        add_custom_command(OUTPUT ${header} DEPENDS ${folder}/${name}.comp ${folder}/common.glsl VERBATIM
            COMMAND ${GLSLANG} -V --quiet --vn ${name} -o ${header} ${folder}/${name}.comp)
        target_sources(${target} PRIVATE ${header})
        string(APPEND includes "#include \"${name}.spv.h\"\n")
    endforeach()
    list(JOIN ARGN ", " names)
    set(source ${CMAKE_CURRENT_BINARY_DIR}/CompiledShaders.cpp)
    file(CONFIGURE OUTPUT ${source} @ONLY CONTENT [[
#include <cstdint>
#include <span>
@includes@
namespace hmax::gpu {
std::span<const std::span<const uint32_t>> compiledShaders()
{
    static constexpr std::span<const uint32_t> all[] = {@names@};
    return all;
}
}
]])
    target_sources(${target} PRIVATE ${source})
endfunction()
