#include "core/io/Ffmpeg.h"

#include "core/base/Text.h"

#include <array>
#include <dlfcn.h>

namespace hmax {

void* ffmpegSymbol(const char* name)
{
    // The codecs and the utilities come with the first.
    static const std::array libraries{dlopen("libavformat.so." AV_STRINGIFY(LIBAVFORMAT_VERSION_MAJOR), RTLD_LAZY),
                                      dlopen("libswscale.so." AV_STRINGIFY(LIBSWSCALE_VERSION_MAJOR), RTLD_LAZY)};
    for (void* library : libraries) {
        if (void* symbol = library ? dlsym(library, name) : nullptr)
            return symbol;
    }
    throw Error(Text("Videos need FFmpeg's libraries, which are not installed."));
}

} // namespace hmax
