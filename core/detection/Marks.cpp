#include "core/detection/Marks.h"

#include "core/analysis/Statistics.h"
#include "core/base/Random.h"
#include "core/input/Input.h"
#include "core/settings/Row.h"

#include <cmath>

namespace hmax {
namespace {

enum Label { Background, Target };

constexpr int targetsInAll = 48;
constexpr int nearMissesInAll = 72;
constexpr int otherPlacesInAll = 300;

struct Crop {
    int picture = 0;
    Box box;
    Label label = Background;
};

/// `shift` is in shares of the box's sides.
Box moved(const Box& box, double shift, double angle, double scale)
{
    return Box::around(box.centreY() + shift * std::sin(angle) * box.height,
                       box.centreX() + shift * std::cos(angle) * box.width, box.height * scale, box.width * scale);
}

/// Intersection over union.
double overlapOf(const Box& a, const Box& b)
{
    const double down = std::min(a.top + a.height, b.top + b.height) - std::max(a.top, b.top);
    const double across = std::min(a.left + a.width, b.left + b.width) - std::max(a.left, b.left);
    const double common = std::max(0.0, down) * std::max(0.0, across);
    return common / (a.height * a.width + b.height * b.width - common);
}

/// One for each box, with the same area, but all of the median shape.
std::pair<std::vector<Crop>, PixelSize> targetsIn(const std::vector<MarkedPicture>& marks)
{
    std::vector<Crop> targets;
    std::vector<double> heights;
    std::vector<double> widths;
    for (int picture = 0; picture < int(marks.size()); ++picture) {
        for (const Box& box : marks[picture].boxes) {
            targets.push_back({picture, box, Target});
            heights.push_back(box.height);
            widths.push_back(box.width);
        }
    }
    require(!targets.empty(), Text("No target has been marked."));
    const PixelSize size{int(std::lround(median(heights))), int(std::lround(median(widths)))};
    checkImageSize(size.cols, size.rows);
    for (Crop& target : targets) {
        const double scale = std::sqrt(target.box.height * target.box.width / size.rows / size.cols);
        target.box = Box::around(target.box.centreY(), target.box.centreX(), size.rows * scale, size.cols * scale);
    }
    return {targets, size};
}

std::vector<Crop> cropsAround(const std::vector<Crop>& targets, const std::vector<MarkedPicture>& marks, int64_t seed)
{
    constexpr double mostOverlap = 0.4; // Of a piece of background with any target.
    Random random{seed};
    const auto between = [&](double least, double most) { return least + (most - least) * random.uniform(); };
    std::vector<Crop> crops = targets;
    const auto addBackground = [&](int picture, const Box& box) {
        const auto isTarget = [&](const Crop& target) {
            return target.picture == picture && overlapOf(target.box, box) > mostOverlap;
        };
        if (std::ranges::none_of(targets, isTarget))
            crops.push_back({picture, box, Background});
    };
    for (size_t i = targets.size(); i < targetsInAll; ++i) {
        const Crop& target = targets[i % targets.size()];
        const double angle = between(0, 2 * M_PI);
        crops.push_back({target.picture, moved(target.box, 0.04, angle, between(0.9, 1.1)), Target});
    }
    for (size_t i = 0; i < nearMissesInAll; ++i) {
        const Crop& target = targets[i % targets.size()];
        const double angle = between(0, 2 * M_PI);
        const Box ofWrongSize = moved(target.box, 0.1, angle, i % 8 == 0 ? 0.55 : 1.8);
        addBackground(target.picture, i % 4 == 0 ? ofWrongSize : moved(target.box, between(0.45, 0.8), angle, 1));
    }
    for (size_t i = 0; i < otherPlacesInAll; ++i) {
        const Crop& target = targets[i % targets.size()];
        const Picture& picture = *marks[target.picture].picture;
        const double y = between(0.3 * target.box.height, picture.rows() - 0.3 * target.box.height);
        const double x = between(0.3 * target.box.width, picture.cols() - 0.3 * target.box.width);
        addBackground(target.picture, Box::around(y, x, target.box.height, target.box.width));
    }
    return crops;
}

} // namespace

Picture cutOut(const Stack& picture, const Box& box, PixelSize size)
{
    const auto top = int(std::lround(box.top));
    const auto left = int(std::lround(box.left));
    Stack piece = Stack::image(std::max(1, int(std::lround(box.height))), std::max(1, int(std::lround(box.width))));
    for (int y = 0; y < piece.rows(); ++y) {
        const float* row = picture.row(0, std::clamp(top + y, 0, picture.rows() - 1));
        for (int x = 0; x < piece.cols(); ++x)
            piece.at(0, y, x) = row[std::clamp(left + x, 0, picture.cols() - 1)];
    }
    return {resized(piece, size.rows, size.cols)};
}

LabelledImages examplesFrom(const std::vector<MarkedPicture>& marks, const std::string& target, int64_t seed)
{
    const auto [targets, size] = targetsIn(marks);
    const std::vector<Crop> crops = cropsAround(targets, marks, seed);
    const auto images = std::make_shared<ImageSet>(ImageSet{.title = Text("the marked pictures")});
    LabelledImages data{images, {}, {backgroundName, target}};
    for (const Crop& crop : crops) {
        data.labels.push_back(crop.label);
        images->names.push_back(data.classes[crop.label] + ' ' + std::to_string(data.labels.size()));
        images->takes.push_back(crop.picture);
    }
    images->load = [marks, crops, size = size](int index) {
        return std::make_shared<const Picture>(cutOut(*marks[crops[index].picture].picture, crops[index].box, size));
    };
    return data;
}

} // namespace hmax
