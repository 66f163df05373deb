#include "core/backends/MotionFiltering.h"

#include "core/backends/Filtering.h"
#include "core/base/Limits.h"
#include "core/base/LinearAlgebra.h"
#include "core/base/Parallel.h"
#include "core/base/Text.h"
#include "core/input/Film.h"
#include "core/kernels/Motion.h"

#include <cmath>
#include <numeric>

namespace hmax {
namespace {

struct Terms {
    std::vector<float> first;  ///< (term, frame, tap)
    std::vector<float> second; ///< (term, tap)
};

/// The singular terms of a filter, as a matrix of (frame and first axis) by second axis.
Terms termsAlong(const SpaceTimeFilter& filter, bool acrossFirst)
{
    constexpr double rounding = 3e-7;
    const int side = filter.side;
    std::vector<double> matrix;
    for (int frame = 0; frame < clipLength; ++frame) {
        for (int i = 0; i < side * side; ++i)
            matrix.push_back(filter.taps[frame * side * side + (acrossFirst ? i % side * side + i / side : i)]);
    }
    const std::vector<SingularDirection> found = singularDirections(matrix, clipLength * side, side);
    Terms terms;
    for (const auto& [value, direction] : found) {
        if (value < rounding * found.front().value)
            break;
        terms.second.insert(terms.second.end(), direction.begin(), direction.end());
        for (auto row = matrix.begin(); row != matrix.end(); row += side)
            terms.first.push_back(float(std::inner_product(direction.begin(), direction.end(), row, 0.0)));
    }
    return terms;
}

/// `side` taps that lie `step` apart, in each of some planes that lie `stride` apart.
std::vector<int> tapOffsets(int planes, size_t stride, int side, int step)
{
    std::vector<int> offsets;
    for (int plane = 0; plane < planes; ++plane) {
        for (int tap = 0; tap < side; ++tap)
            offsets.push_back(int(plane * stride) + tap * step);
    }
    return offsets;
}

/// Planes with the cells of the clip's, each followed by room for whole vectors.
Stack planesLike(const Stack& clip, int planes)
{
    return Stack::image(1, wholeVectors(int(clip.cells())) + vectorSlack, planes);
}

} // namespace

MotionFiltering::MotionFiltering(const MotionSettings& settings, int side) : m_settings(settings), m_side(side)
{
    for (int plane = 0; plane < settings.planeCount(); ++plane) {
        const SpaceTimeFilter& filter = m_filters.emplace_back(spaceTimeFilter(settings, side, plane));
        const std::array<Terms, 2> ways{termsAlong(filter, true), termsAlong(filter, false)};
        const FirstAxis axis = ways[Across].second.size() <= ways[Down].second.size() ? Across : Down;
        m_secondPasses.push_back({axis, termsOf(axis), ways[axis].second});
        m_firstTaps[axis].insert(m_firstTaps[axis].end(), ways[axis].first.begin(), ways[axis].first.end());
        m_offsets.push_back(float(filter.offset));
    }
}

int MotionFiltering::termsOf(FirstAxis axis) const
{
    return int(m_firstTaps[axis].size()) / (clipLength * m_side);
}

int MotionFiltering::multipliesPerPixel() const
{
    return (termsOf(Across) + termsOf(Down)) * (clipLength + 1) * m_side;
}

Stack MotionFiltering::firstPass(const Stack& clip, const Job& job) const
{
    constexpr int cellsPerTask = 2048;
    Stack terms = planesLike(clip, termsOf(Across) + termsOf(Down));
    const std::array<int, 2> steps{1, clip.cols()};
    const std::array offsets{tapOffsets(clipLength, clip.cells(), m_side, steps[Across]),
                             tapOffsets(clipLength, clip.cells(), m_side, steps[Down])};
    // A frame counts as one long row. What straddles two of its rows is never used.
    parallelFor(divideUp(int(clip.cells()), cellsPerTask), job, [&](int task) {
        const int first = task * cellsPerTask;
        for (const FirstAxis axis : {Across, Down}) {
            if (termsOf(axis) == 0)
                continue;
            const int width = std::min(cellsPerTask, int(clip.cells()) - (m_side - 1) * steps[axis] - first);
            const kernels::Rows out{terms.row(axis == Across ? 0 : termsOf(Across), 0) + first, terms.cols()};
            kernels::weightedSums(clip.row(0, 0) + first, offsets[axis], m_firstTaps[axis], width, out);
        }
    });
    return terms;
}

Stack MotionFiltering::apply(const Stack& clip, const Job& job) const
{
    constexpr int rowsPerTask = 12;
    constexpr float noiseFloor = 3e-6F;
    if (int64_t(clip.cells()) * (clipLength + termsOf(Across) + termsOf(Down)) > limits::s1Values)
        throw Error(Text("At %1 × %2 pixels with %3 filters, S1 would pass its limit of %4 million values. "
                         "Lower input.size, or choose another input.resize.")
                        .arg(clip.cols())
                        .arg(clip.rows())
                        .arg(m_filters.size())
                        .arg(limits::s1Values / 1'000'000));
    const Grid grid = filteredGrid({clip.y(), clip.x()}, m_side, FilterBorder::Valid);
    Stack maps(int(m_filters.size()), grid.y, grid.x);
    if (maps.cells() == 0)
        return maps;

    const Stack terms = firstPass(clip, job);
    Stack overTime = planesLike(clip, 2);
    kernels::sumsOverPlanes(clip, overTime.row(0, 0), overTime.row(1, 0));
    std::vector<std::vector<int>> offsets;
    offsets.reserve(m_secondPasses.size());
    for (const SecondPass& pass : m_secondPasses)
        offsets.push_back(tapOffsets(int(pass.taps.size()) / m_side, terms.cols(), m_side,
                                     pass.firstAxis == Across ? clip.cols() : 1));
    const std::vector<int> down = tapOffsets(1, 0, m_side, clip.cols());
    const std::vector<int> across = tapOffsets(1, 0, m_side, 1);
    const std::vector<float> ones(m_side, 1);
    const int taps = clipLength * m_side * m_side;
    const auto leastNorm = float(m_settings.contrastFloor * std::sqrt(taps));

    parallelFor(divideUp(maps.rows(), rowsPerTask), job, [&](int task) {
        const int stride = wholeVectors(clip.cols()) + vectorSlack;
        Buffer<float> scratch(size_t(maps.planes() + 3) * stride, 0.0F);
        const kernels::Rows products{scratch.data(), stride};
        const kernels::Rows windowSums{products[maps.planes()], stride};
        const kernels::Rows columnSums{windowSums[2], stride};
        const kernels::FilteredRow row{products, windowSums[0], windowSums[1], m_offsets, taps};
        for (int y = task * rowsPerTask; y < std::min(maps.rows(), (task + 1) * rowsPerTask); ++y) {
            const ptrdiff_t corner = ptrdiff_t(y) * clip.cols();
            for (int plane = 0; plane < maps.planes(); ++plane) {
                const SecondPass& pass = m_secondPasses[plane];
                const int term = (pass.firstAxis == Across ? 0 : termsOf(Across)) + pass.firstTerm;
                kernels::weightedSums(terms.row(term, 0) + corner, offsets[plane], pass.taps, maps.cols(),
                                      {products[plane], stride});
            }
            if (m_settings.form == MotionForm::Derivative) {
                kernels::rectified(row, noiseFloor, maps, y);
                continue;
            }
            for (const int sum : {0, 1}) {
                kernels::weightedSums(overTime.row(sum, 0) + corner, down, ones, clip.cols(), columnSums);
                kernels::weightedSums(columnSums[0], across, ones, maps.cols(), {windowSums[sum], stride});
            }
            kernels::normalisedMagnitudes(row, leastNorm, float(m_settings.saturation), maps, y);
        }
    });
    return maps;
}

} // namespace hmax
