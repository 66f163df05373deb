#include "core/detection/PrecisionRecall.h"

#include <cmath>

namespace hmax {

bool isHit(const Box& found, const Box& truth)
{
    const double down = (found.centreY() - truth.centreY()) / truth.height;
    const double across = (found.centreX() - truth.centreX()) / truth.width;
    const double ofWidth = (found.width - truth.width) / truth.width;
    return std::hypot(down, across, ofWidth) <= 0.25 + 1e-9;
}

PrecisionRecall precisionRecall(std::span<const JudgedScene> scenes)
{
    struct Verdict {
        double score;
        bool isRight;
    };

    PrecisionRecall curve;
    std::vector<Verdict> verdicts;
    for (const JudgedScene& scene : scenes) {
        curve.objects += int(scene.truth.size());
        std::vector<Box> open = scene.truth;
        for (const Detection& detection : scene.found) {
            const auto hit = std::ranges::find_if(open, [&](const Box& box) { return isHit(detection.box, box); });
            verdicts.push_back({detection.score, hit != open.end()});
            if (hit != open.end())
                open.erase(hit);
        }
    }
    // Among equal scores the false ones come first, so that the order of the scenes flatters nothing.
    std::ranges::sort(verdicts, {}, [](const Verdict& verdict) { return std::pair(-verdict.score, verdict.isRight); });
    double right = 0;
    int made = 0;
    for (const Verdict& verdict : verdicts) {
        right += double(verdict.isRight);
        curve.thresholds.push_back(verdict.score);
        curve.precisions.push_back(right / ++made);
        curve.recalls.push_back(right / std::max(1, curve.objects));
        if (made <= curve.objects)
            curve.recallAtEqualError = curve.recalls.back();
    }
    return curve;
}

} // namespace hmax
