#include "core/similarity/Measured.h"

#include "core/similarity/Dissimilarity.h"

#include <algorithm>
#include <cmath>

namespace hmax {
namespace {

/// The number of stimuli that have so many pairs, or 0.
int stimuliFor(size_t pairs)
{
    const auto stimuli = size_t(std::llround(0.5 + std::sqrt(0.25 + 2 * double(pairs))));
    return stimuli * (stimuli - 1) / 2 == pairs ? int(stimuli) : 0;
}

Error unusableShape(const std::vector<size_t>& shape)
{
    std::vector<std::string> sides(shape.size());
    std::ranges::transform(shape, sides.begin(), [](size_t side) { return std::to_string(side); });
    return Error(Text("Its shape is %1. It must be square, or hold the n(n − 1)/2 pairs of n stimuli, once or for "
                      "each subject.")
                     .arg(sides.empty() ? "1" : joined(sides, " × ")));
}

/// One square among the values.
struct Square {
    const double* first = nullptr;
    size_t step = 1; ///< From one column to the next.
    int side = 0;

    double at(int row, int column) const { return first[(size_t(row) * side + column) * step]; }

    std::vector<float> triangle(bool upper) const
    {
        std::vector<float> pairs;
        for (int row = 0; row < side; ++row) {
            for (int column = row + 1; column < side; ++column)
                pairs.push_back(float(upper ? at(row, column) : at(column, row)));
        }
        return pairs;
    }

    /// Nothing if the two triangles contradict each other.
    std::optional<std::vector<float>> pairs() const
    {
        const auto isBlank = [](float value) { return !(std::abs(value) > 0); };
        const auto agree = [](float a, float b) { return !(std::abs(a - b) > 1e-3 * std::max(std::abs(a), 1e-3F)); };
        std::vector<float> upper = triangle(true);
        std::vector<float> lower = triangle(false);
        if (std::ranges::all_of(lower, isBlank))
            return upper;
        if (std::ranges::all_of(upper, isBlank))
            return lower;
        if (!std::ranges::equal(upper, lower, agree))
            return {};
        return pairMeans(std::array{std::move(upper), std::move(lower)});
    }

    /// Similarities are greatest on the diagonal, and would turn the sign of every fit.
    bool holdsSimilarities(std::span<const float> pairs) const
    {
        for (int i = 0; i < side; ++i) {
            if (!(at(i, i) > 0))
                return false;
        }
        return std::ranges::count_if(pairs, [&](float pair) { return pair < at(0, 0); }) > std::ssize(pairs) * 9 / 10;
    }
};

Measured fromSquares(std::span<const double> values, int side, bool subjectsLast)
{
    const size_t cells = size_t(side) * side;
    const size_t subjects = values.size() / cells;
    Measured measured{.stimuli = side};
    for (size_t subject = 0; subject < subjects; ++subject) {
        const Square square{&values[subjectsLast ? subject : subject * cells], subjectsLast ? subjects : 1, side};
        std::optional<std::vector<float>> pairs = square.pairs();
        if (!pairs)
            throw Error(Text("It is square but not symmetric, so it is not a matrix of dissimilarities."));
        if (square.holdsSimilarities(*pairs))
            throw Error(Text("Its diagonal is greater than the rest, so it holds similarities. Save 1 − similarity."));
        measured.subjects.push_back(std::move(*pairs));
    }
    return measured;
}

Measured fromCondensed(std::span<const double> values, size_t pairs, bool subjectsLast)
{
    const size_t subjects = values.size() / pairs;
    Measured measured{.stimuli = stimuliFor(pairs)};
    for (size_t subject = 0; subject < subjects; ++subject) {
        std::vector<float>& own = measured.subjects.emplace_back(pairs);
        for (size_t pair = 0; pair < pairs; ++pair)
            own[pair] = float(values[subjectsLast ? pair * subjects + subject : subject * pairs + pair]);
    }
    return measured;
}

Measured fromLayout(const std::vector<size_t>& shape, std::span<const double> values)
{
    if (shape.empty() || values.empty())
        throw unusableShape(shape);
    if (shape.size() == 2 && shape[0] == shape[1])
        return fromSquares(values, int(shape[0]), false);
    if (const size_t longest = std::ranges::max(shape); shape.size() <= 2 && stimuliFor(longest) > 0)
        return fromCondensed(values, longest, shape.front() == longest);
    if (shape.size() != 3 || (shape[1] != shape[0] && shape[1] != shape[2]))
        throw unusableShape(shape);
    const int side = int(shape[1]);
    const bool subjectsFirst = shape[1] == shape[2] && (shape[0] != shape[1] || Square{values.data(), 1, side}.pairs());
    return fromSquares(values, side, !subjectsFirst);
}

} // namespace

std::vector<float> pairMeans(std::span<const std::vector<float>> series)
{
    std::vector<float> means(series.front().size());
    for (size_t pair = 0; pair < means.size(); ++pair) {
        double sum = 0;
        int count = 0;
        for (const std::vector<float>& values : series) {
            sum += std::isnan(values[pair]) ? 0 : values[pair];
            count += int(!std::isnan(values[pair]));
        }
        means[pair] = count > 0 ? float(sum / count) : unknown;
    }
    return means;
}

Matrix Measured::mean() const
{
    return squareOf(pairMeans(subjects), stimuli);
}

Measured Measured::reordered(std::span<const int> order) const
{
    Measured result{.stimuli = int(order.size()), .path = path};
    for (const std::vector<float>& subject : subjects) {
        std::vector<float>& pairs = result.subjects.emplace_back();
        for (size_t row = 0; row < order.size(); ++row) {
            for (size_t column = row + 1; column < order.size(); ++column)
                pairs.push_back(subject[pairIndex(stimuli, order[row], order[column])]);
        }
    }
    return result;
}

Measured measuredFrom(std::vector<size_t> shape, std::span<const double> values)
{
    std::erase(shape, 1);
    if (std::ranges::any_of(values, [](double value) { return std::isinf(float(value)); }))
        throw Error(Text("It holds an infinite value. A pair that was not measured must be NaN."));
    Measured measured = fromLayout(shape, values);
    if (measured.stimuli < Measured::leastStimuli || measured.stimuli > Measured::mostStimuli)
        throw Error(Text("It has %1 stimuli; from %2 to %3 can be used.")
                        .arg(measured.stimuli)
                        .arg(Measured::leastStimuli)
                        .arg(Measured::mostStimuli));
    for (size_t subject = 0; subject < measured.subjects.size(); ++subject) {
        if (!hasPattern(measured.subjects[subject]))
            throw Error(Text("All pairs of its matrix %1 are equal or unknown.").arg(subject + 1));
    }
    return measured;
}

} // namespace hmax
