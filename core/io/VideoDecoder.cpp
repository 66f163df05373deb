#include "core/io/VideoDecoder.h"

#include "core/input/Input.h"
#include "core/io/Ffmpeg.h"
#include "core/io/Files.h"

#include <algorithm>
#include <deque>
#include <opencv2/core.hpp>

namespace hmax {
namespace {

using Packet = std::shared_ptr<AVPacket>;
using DecodedFrame = std::shared_ptr<AVFrame>;

/// Playlists are left out, since they name other files and addresses.
constexpr const char* containers = "mov,avi,matroska,mpeg,mpegts,mpegvideo,asf,flv,ogg,yuv4mpegpipe";

Error unreadable()
{
    return Error(Text("It is not a video that can be read, or it is damaged."));
}

/// The packets of a file's video stream, in the order in which they are decoded.
class Demuxer {
public:
    explicit Demuxer(const std::string& path)
    {
        FFMPEG(av_log_set_level)(AV_LOG_QUIET);
        AVDictionary* options = nullptr;
        FFMPEG(av_dict_set)(&options, "protocol_whitelist", "file", 0);
        FFMPEG(av_dict_set)(&options, "format_whitelist", containers, 0);
        AVFormatContext* opened = nullptr;
        const int status = FFMPEG(avformat_open_input)(&opened, ("file:" + path).c_str(), nullptr, &options);
        FFMPEG(av_dict_free)(&options);
        if (status < 0)
            throw unreadable();
        m_file.reset(opened, [](AVFormatContext* file) { FFMPEG(avformat_close_input)(&file); });
        FFMPEG(avformat_find_stream_info)(opened, nullptr);
        m_stream = FFMPEG(av_find_best_stream)(opened, AVMEDIA_TYPE_VIDEO, -1, -1, nullptr, 0);
        if (m_stream < 0)
            throw unreadable();
    }

    AVStream* stream() const { return m_file->streams[m_stream]; }

    /// Null at the end.
    Packet next()
    {
        Packet packet(FFMPEG(av_packet_alloc)(), [](AVPacket* done) { FFMPEG(av_packet_free)(&done); });
        while (FFMPEG(av_read_frame)(m_file.get(), packet.get()) >= 0) {
            if (packet->stream_index == m_stream && packet->size > 0)
                return packet;
            FFMPEG(av_packet_unref)(packet.get());
        }
        return nullptr;
    }

    /// To a key frame at or before this time.
    bool seek(int64_t time) { return FFMPEG(av_seek_frame)(m_file.get(), m_stream, time, AVSEEK_FLAG_BACKWARD) >= 0; }

private:
    std::shared_ptr<AVFormatContext> m_file;
    int m_stream = -1;
};

/// When each frame is shown. Headers give only an average rate and a length, and may lack those.
struct FrameIndex {
    explicit FrameIndex(Demuxer demuxer)
    {
        while (const Packet packet = demuxer.next()) {
            stamped = stamped && packet->pts != AV_NOPTS_VALUE;
            if ((packet->flags & AV_PKT_FLAG_KEY) != 0)
                keyTimes.push_back(packet->pts);
            if ((packet->flags & AV_PKT_FLAG_DISCARD) == 0 && !keyTimes.empty() && packet->pts >= keyTimes.front())
                times.push_back(packet->pts);
        }
        std::ranges::sort(times);
        stamped = stamped && std::ranges::adjacent_find(times) == times.end();
    }

    std::vector<int64_t> times;
    std::vector<int64_t> keyTimes;
    bool stamped = true; ///< Otherwise frames can only be counted from the start.
};

class VideoDecoder : public FrameFile {
public:
    explicit VideoDecoder(const std::string& path) : m_path(path), m_demuxer(path), m_index(Demuxer(path))
    {
        const AVCodecParameters* parameters = m_demuxer.stream()->codecpar;
        const AVCodec* codec = FFMPEG(avcodec_find_decoder)(parameters->codec_id);
        if (m_index.times.empty())
            throw Error(Text("The video holds no frame that can be read."));
        if (!codec)
            throw unreadable();
        checkImageSize(parameters->width, parameters->height);
        m_codec.reset(FFMPEG(avcodec_alloc_context3)(codec), [](AVCodecContext* context) {
            FFMPEG(avcodec_free_context)(&context);
        });
        if (FFMPEG(avcodec_parameters_to_context)(m_codec.get(), parameters) < 0 ||
            FFMPEG(avcodec_open2)(m_codec.get(), codec, nullptr) < 0)
            throw unreadable();
    }

    ~VideoDecoder() override { FFMPEG(sws_freeContext)(m_scaler); }

    int frameCount() override { return int(m_index.times.size()); }

    double duration(int frame) override
    {
        const AVStream& stream = *m_demuxer.stream();
        if (m_index.stamped && frame + 1 < frameCount())
            return double(m_index.times[frame + 1] - m_index.times[frame]) * av_q2d(stream.time_base);
        return stream.avg_frame_rate.num > 0 ? 1 / av_q2d(stream.avg_frame_rate) : FrameFile::duration(frame);
    }

    double frameRate() override
    {
        double seconds = 0;
        for (int frame = 0; frame < frameCount(); ++frame)
            seconds += duration(frame);
        return frameCount() / seconds;
    }

    Samples read(int frame) override
    {
        DecodedFrame found = recent(frame);
        if (!found && m_index.stamped && (frame <= m_latest || keyTimeOf(frame) > m_index.times[m_latest + 1]))
            found = decodeAfterSeeking(frame);
        if (!found && frame <= m_latest)
            rewind();
        if (!found)
            found = decodeUpTo(frame);
        if (!found || found->decode_error_flags != 0 || (found->flags & AV_FRAME_FLAG_CORRUPT) != 0)
            throw Error(Text("This frame of the video is damaged or cut short."));
        return toSamples(*found);
    }

private:
    int64_t keyTimeOf(int frame) const
    {
        const auto after = std::ranges::upper_bound(m_index.keyTimes, m_index.times[frame]);
        return after == m_index.keyTimes.begin() ? *after : after[-1];
    }

    DecodedFrame recent(int frame) const
    {
        const auto found = std::ranges::find(m_recent, frame, &std::pair<int, DecodedFrame>::first);
        return found == m_recent.end() ? nullptr : found->second;
    }

    void restart()
    {
        FFMPEG(avcodec_flush_buffers)(m_codec.get());
        m_latest = -1;
    }

    void rewind()
    {
        m_demuxer = Demuxer(m_path);
        restart();
    }

    /// Null if the container's own index is missing or leads past the frame.
    DecodedFrame decodeAfterSeeking(int frame)
    {
        restart();
        DecodedFrame found = m_demuxer.seek(keyTimeOf(frame)) ? decodeUpTo(frame) : nullptr;
        if (!found)
            rewind();
        return found;
    }

    DecodedFrame decodeUpTo(int frame)
    {
        constexpr size_t mostKept = 16; // Threads ask for frames slightly out of order, and users step back.
        while (m_latest < frame) {
            const DecodedFrame decoded = decodeNext();
            if (!decoded)
                return nullptr;
            const auto time = std::ranges::lower_bound(m_index.times, decoded->pts);
            if (m_index.stamped && (time == m_index.times.end() || *time != decoded->pts))
                continue;
            m_latest = m_index.stamped ? int(time - m_index.times.begin()) : m_latest + 1;
            m_recent.emplace_front(m_latest, decoded);
            m_recent.resize(std::min(m_recent.size(), mostKept));
        }
        return recent(frame);
    }

    DecodedFrame decodeNext()
    {
        DecodedFrame frame(FFMPEG(av_frame_alloc)(), [](AVFrame* done) { FFMPEG(av_frame_free)(&done); });
        for (bool ended = false;;) {
            const int status = FFMPEG(avcodec_receive_frame)(m_codec.get(), frame.get());
            if (status == 0)
                return frame;
            if (status == AVERROR_EOF || ended)
                return nullptr;
            const Packet packet = m_demuxer.next();
            ended = !packet;
            FFMPEG(avcodec_send_packet)(m_codec.get(), packet.get()); // A damaged packet costs only its frame.
        }
    }

    Samples toSamples(const AVFrame& frame)
    {
        const auto format = AVPixelFormat(frame.format);
        const bool deep = FFMPEG(av_pix_fmt_desc_get)(format)->comp[0].depth > 8;
        const AVRational shape = frame.sample_aspect_ratio;
        const int cols = shape.num > 0 ? int(std::lround(frame.width * av_q2d(shape))) : frame.width;
        checkImageSize(cols, frame.height);
        m_scaler = FFMPEG(sws_getCachedContext)(
            m_scaler, frame.width, frame.height, format, cols, frame.height, deep ? AV_PIX_FMT_RGB48 : AV_PIX_FMT_RGB24,
            SWS_BILINEAR | SWS_ACCURATE_RND | SWS_FULL_CHR_H_INT, nullptr, nullptr, nullptr);
        if (!m_scaler)
            throw unreadable();
        constexpr int unchanged = 1 << 16;
        const int* matrix = FFMPEG(sws_getCoefficients)(frame.colorspace);
        FFMPEG(sws_setColorspaceDetails)
        (m_scaler, matrix, int(frame.color_range == AVCOL_RANGE_JPEG), matrix, 1, 0, unchanged, unchanged);

        constexpr int slack = 32; // The scaler writes whole vectors.
        const cv::Mat padded(frame.height + 1, (cols / slack + 2) * slack, deep ? CV_16UC3 : CV_8UC3);
        const std::array<uint8_t*, 4> planes{padded.data};
        const std::array<int, 4> strides{int(padded.step)};
        FFMPEG(sws_scale)(m_scaler, frame.data, frame.linesize, 0, frame.height, planes.data(), strides.data());
        const auto colours = std::make_shared<cv::Mat>(upright(padded({0, 0, cols, frame.height})));
        return {.data = colours->data,
                .type = deep ? SampleType::UInt16 : SampleType::UInt8,
                .rows = colours->rows,
                .cols = colours->cols,
                .channels = 3,
                .rowBytes = ptrdiff_t(colours->step),
                .owner = colours};
    }

    /// The display matrix takes the pixel (x, y) to (a x + c y, b x + d y).
    cv::Mat upright(cv::Mat picture) const
    {
        const auto* matrix = reinterpret_cast<const int32_t*>(
            FFMPEG(av_stream_get_side_data)(m_demuxer.stream(), AV_PKT_DATA_DISPLAYMATRIX, nullptr));
        if (!matrix)
            return picture;
        const auto [a, b, c, d] =
            std::array<double, 4>{double(matrix[0]), double(matrix[1]), double(matrix[3]), double(matrix[4])};
        const bool turned = std::abs(b) > std::abs(a);
        if (turned)
            picture = cv::Mat(picture.t());
        if ((turned ? c : a) < 0)
            cv::flip(picture, picture, 1);
        if ((turned ? b : d) < 0)
            cv::flip(picture, picture, 0);
        return picture;
    }

    std::string m_path;
    Demuxer m_demuxer;
    FrameIndex m_index;
    std::shared_ptr<AVCodecContext> m_codec;
    SwsContext* m_scaler = nullptr;
    int m_latest = -1; ///< The frame that the decoder gave last.
    std::deque<std::pair<int, DecodedFrame>> m_recent;
};

} // namespace

std::unique_ptr<FrameFile> openVideo(const std::string& path)
{
    return std::make_unique<VideoDecoder>(path);
}

} // namespace hmax
