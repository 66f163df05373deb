#include "core/recognition/Clips.h"

#include "core/analysis/Statistics.h"
#include "core/input/Film.h"

#include <cmath>
#include <map>

namespace hmax {

std::vector<ClipVerdict> clipVerdicts(std::span<const double> scores, std::span<const int> takes)
{
    const size_t classCount = scores.size() / takes.size();
    std::map<int, size_t> places;
    std::vector<ClipVerdict> clips;
    for (int row = 0; row < int(takes.size()); ++row) {
        const auto [place, isNew] = places.try_emplace(takes[row], clips.size());
        if (isNew)
            clips.push_back({.firstRow = row, .scores = std::vector<double>(classCount)});
        ClipVerdict& clip = clips[place->second];
        ++clip.frames;
        for (size_t label = 0; label < classCount; ++label)
            clip.scores[label] += (scores[row * classCount + label] - clip.scores[label]) / clip.frames;
    }
    return clips;
}

double usualFrameRate(const ImageSet& images)
{
    const int count = std::min(images.count(), 15);
    std::vector<double> rates;
    for (int i = 0; i < count; ++i) {
        const std::shared_ptr<const Picture> picture = images.load(int(int64_t(i) * images.count() / count));
        if (picture->film() && picture->film()->frameRate > 0)
            rates.push_back(picture->film()->frameRate);
    }
    return rates.empty() ? 0 : median(rates);
}

std::optional<Text> rateMisfit(const Classifier& classifier, const Picture& picture)
{
    constexpr double tolerance = 0.12;
    const double rate = picture.film() ? picture.film()->frameRate : 0;
    if (rate == 0 || classifier.frameRate == 0 || std::abs(rate / classifier.frameRate - 1) < tolerance)
        return {};
    return Text("It has %1 frames a second, and the model was trained on %2. Motion looks %3 times as fast.")
        .arg(roundedTo(rate, 3))
        .arg(roundedTo(classifier.frameRate, 3))
        .arg(roundedTo(classifier.frameRate / rate, 2));
}

} // namespace hmax
