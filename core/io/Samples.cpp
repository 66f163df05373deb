#include "core/io/Samples.h"

#include "core/base/Text.h"
#include "core/input/Input.h"

#include <algorithm>
#include <limits>
#include <opencv2/imgproc.hpp>

namespace hmax {
namespace {

/// Calls `work` with a value of the C++ type.
template <class Work>
auto withType(SampleType type, const Work& work)
{
    switch (type) {
    case SampleType::UInt8: return work(uint8_t{});
    case SampleType::Int8: return work(int8_t{});
    case SampleType::UInt16: return work(uint16_t{});
    case SampleType::Int16: return work(int16_t{});
    case SampleType::UInt32: return work(uint32_t{});
    case SampleType::Int32: return work(int32_t{});
    case SampleType::Float: return work(float{});
    case SampleType::Double: break;
    }
    return work(double{});
}

template <class Sample>
SampleRange rangeOf(const Samples& samples)
{
    if constexpr (std::is_floating_point_v<Sample>)
        return {0, 1};
    else
        return {double(std::numeric_limits<Sample>::min()),
                samples.white > 0 ? samples.white : double(std::numeric_limits<Sample>::max())};
}

template <class Sample>
const Sample* rowOf(const Samples& samples, int y)
{
    return reinterpret_cast<const Sample*>(static_cast<const char*>(samples.data) + y * samples.rowBytes);
}

/// Written about green, so that a grey pixel keeps its value exactly.
float luma(float red, float green, float blue)
{
    return green + 0.299F * (red - green) + 0.114F * (blue - green);
}

template <class Sample, int channels>
Stack greyAndAlpha(const Samples& samples)
{
    constexpr bool hasAlpha = channels % 2 == 0;
    const SampleRange range = rangeOf<Sample>(samples);
    const auto black = float(range.black);
    const auto span = float(range.white - range.black);
    Stack planes = Stack::image(samples.rows, samples.cols, hasAlpha ? 2 : 1);
    for (int y = 0; y < samples.rows; ++y) {
        const Sample* pixel = rowOf<Sample>(samples, y);
        float* grey = planes.row(0, y);
        for (int x = 0; x < planes.cols(); ++x, pixel += channels) {
            if constexpr (channels < 3)
                grey[x] = (float(pixel[0]) - black) / span;
            else
                grey[x] = (luma(float(pixel[0]), float(pixel[1]), float(pixel[2])) - black) / span;
            if constexpr (hasAlpha)
                planes.at(1, y, x) = std::clamp((float(pixel[channels - 1]) - black) / span, 0.0F, 1.0F);
        }
    }
    return planes;
}

template <class Sample>
std::vector<Picture> opponentsOf(const Samples& samples)
{
    const SampleRange range = rangeOf<Sample>(samples);
    const auto span = float(range.white - range.black);
    const bool hasAlpha = samples.channels == 4;
    std::vector<Picture> opponents(2, Stack::image(samples.rows, samples.cols, hasAlpha ? 2 : 1));
    const auto halved = [span](float difference) { return 0.5F + difference / (2 * span); };
    for (int y = 0; y < samples.rows; ++y) {
        const Sample* pixel = rowOf<Sample>(samples, y);
        for (int x = 0; x < samples.cols; ++x, pixel += samples.channels) {
            opponents[0].at(0, y, x) = halved(float(pixel[0]) - float(pixel[1]));
            opponents[1].at(0, y, x) = halved((float(pixel[0]) + float(pixel[1])) / 2 - float(pixel[2]));
            if (hasAlpha)
                opponents[0].at(1, y, x) = opponents[1].at(1, y, x) =
                    std::clamp(float(pixel[3] - range.black) / span, 0.0F, 1.0F);
        }
    }
    return opponents;
}

template <class Sample, int channels>
Picture withColours(const Samples& samples, std::optional<SampleRange> range)
{
    Picture picture(greyAndAlpha<Sample, channels>(samples), range);
    const Samples kept = samples.owner ? samples : packed(samples, channels * sizeof(Sample), sizeof(Sample));
    picture.setOpponents([kept] { return opponentsOf<Sample>(kept); });
    return picture;
}

} // namespace

Samples packed(Samples scattered, ptrdiff_t pixelBytes, ptrdiff_t channelBytes, bool swapBytes)
{
    const auto sampleBytes = withType(scattered.type, [](auto sample) { return ptrdiff_t(sizeof(sample)); });
    const ptrdiff_t rowBytes = sampleBytes * scattered.channels * scattered.cols;
    const bool wholeRows =
        pixelBytes == sampleBytes * scattered.channels && (channelBytes == sampleBytes || scattered.channels == 1);
    const auto copy = std::make_shared<std::vector<char>>(rowBytes * scattered.rows);
    char* next = copy->data();
    for (int y = 0; y < scattered.rows; ++y) {
        const char* row = rowOf<char>(scattered, y);
        if (wholeRows) {
            next = std::copy_n(row, rowBytes, next);
            continue;
        }
        for (int x = 0; x < scattered.cols; ++x) {
            for (int channel = 0; channel < scattered.channels; ++channel)
                next = std::copy_n(row + x * pixelBytes + channel * channelBytes, sampleBytes, next);
        }
    }
    for (auto sample = copy->begin(); swapBytes && sample != copy->end(); sample += sampleBytes)
        std::reverse(sample, sample + sampleBytes);
    scattered.data = copy->data();
    scattered.rowBytes = rowBytes;
    scattered.owner = copy;
    return scattered;
}

Picture toPicture(const Samples& samples)
{
    checkImageSize(samples.cols, samples.rows);
    return withType(samples.type, [&]<class Sample>(Sample) -> Picture {
        const auto range = sizeof(Sample) > 1 ? std::optional(rangeOf<Sample>(samples)) : std::nullopt;
        switch (samples.channels) {
        case 1: return {greyAndAlpha<Sample, 1>(samples), range};
        case 2: return {greyAndAlpha<Sample, 2>(samples), range};
        case 3: return withColours<Sample, 3>(samples, range);
        case 4: return withColours<Sample, 4>(samples, range);
        default:
            throw Error(
                Text("It has %1 channels; grey or colour, with or without alpha, can be used.").arg(samples.channels));
        }
    });
}

Thumbnail toThumbnail(const Samples& samples, int side)
{
    constexpr int oversampling = 4;
    const double scale = std::min(1.0, double(side) / std::max(samples.rows, samples.cols));
    Thumbnail thumbnail{std::max(1, int(samples.rows * scale)), std::max(1, int(samples.cols * scale)), {}};
    cv::Mat_<cv::Vec3b> picked(thumbnail.rows * oversampling, thumbnail.cols * oversampling);
    withType(samples.type, [&]<class Sample>(Sample) {
        const SampleRange range = rangeOf<Sample>(samples);
        const auto share = [&](Sample sample) { return (sample - range.black) / (range.white - range.black); };
        for (int y = 0; y < picked.rows; ++y) {
            const Sample* row = rowOf<Sample>(samples, int(int64_t(y) * samples.rows / picked.rows));
            for (int x = 0; x < picked.cols; ++x) {
                const Sample* pixel = row + int64_t(x) * samples.cols / picked.cols * samples.channels;
                const double alpha = samples.channels % 2 == 0 ? share(pixel[samples.channels - 1]) : 1;
                for (int channel = 0; channel < 3; ++channel) {
                    const double colour = share(pixel[samples.channels < 3 ? 0 : channel]);
                    picked(y, x)[channel] = cv::saturate_cast<uint8_t>(255 * (alpha * colour + (1 - alpha) / 2));
                }
            }
        }
    });
    thumbnail.colours.resize(size_t(3) * thumbnail.rows * thumbnail.cols);
    cv::Mat shrunk(thumbnail.rows, thumbnail.cols, CV_8UC3, thumbnail.colours.data());
    cv::resize(picked, shrunk, shrunk.size(), 0, 0, cv::INTER_AREA);
    return thumbnail;
}

} // namespace hmax
