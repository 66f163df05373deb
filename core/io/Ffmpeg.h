#pragma once

extern "C" {
#include <libavcodec/avcodec.h>
#include <libavformat/avformat.h>
#include <libavutil/display.h>
#include <libavutil/pixdesc.h>
#include <libswscale/swscale.h>
}

namespace hmax {

/// Loads FFmpeg's libraries on first use. They take 0.1 s to start, which work on still images need not pay.
void* ffmpegSymbol(const char* name);

} // namespace hmax

/// One of FFmpeg's functions, as in FFMPEG(av_frame_alloc)().
#define FFMPEG(function) (reinterpret_cast<decltype(&(function))>(hmax::ffmpegSymbol(#function)))
