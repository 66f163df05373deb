# Builds files into a target. bundledFiles() then gives their bytes by ":/" and their path below `base`.
function(hmax_bundle target base)
    set(assembly "")
    set(entries "")
    set(index 0)
    foreach(file ${ARGN})
        file(RELATIVE_PATH name ${base} ${file})
        math(EXPR index "${index} + 1")
        set(begin hmax_bundled_${index})
        set(end hmax_bundled_${index}_end)
        string(APPEND assembly
            "asm(R\"(.pushsection .rodata\n${begin}: .incbin \"${file}\"\n${end}:\n.popsection)\");\n"
            "extern \"C\" [[gnu::visibility(\"hidden\")]] const char ${begin}[], ${end}[];\n")
        file(MD5 ${file} contents) # ccache does not look into included binary files.
        string(APPEND entries "{\":/${name}\", {${begin}, ${end}}}, // ${contents}\n")
    endforeach()
    set(source ${CMAKE_CURRENT_BINARY_DIR}/BundledFiles.cpp)
    file(CONFIGURE OUTPUT ${source} @ONLY CONTENT [[
#include <map>
#include <string_view>
@assembly@
namespace hmax {
const std::map<std::string_view, std::string_view>& bundledFiles()
{
    static const std::map<std::string_view, std::string_view> files{@entries@};
    return files;
}
}
]])
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${ARGN})
    target_sources(${target} PRIVATE ${source})
endfunction()
