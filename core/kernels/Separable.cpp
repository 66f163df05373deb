#include "core/kernels/Separable.h"

#include <algorithm>
#include <cmath>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/kernels/Separable.cpp"
#include <hwy/foreach_target.h>

#include "core/kernels/Common-inl.h"

HWY_BEFORE_NAMESPACE();
namespace hmax::kernels::HWY_NAMESPACE {

template <class T>
using TagOf = CappedTag<T, vectorSlack * sizeof(float) / sizeof(T)>;

template <class T, int outputs, int vectors, bool alongRow>
HWY_NOINLINE HWY_FLATTEN void foldedTile(const T* centre, ptrdiff_t step, const typename FoldedFilters<T>::Group& group,
                                         RowsOf<T> out)
{
    constexpr TagOf<T> tag;
    constexpr ptrdiff_t width = MaxLanes(tag);
    Vec<TagOf<T>> sums[outputs * vectors];
    forEachConstant<outputs * vectors>([&](auto i) HWY_ATTR { sums[i] = Zero(tag); });

    // Along a row, taps that lie a vector apart read the same vectors, so up to three go together.
    const auto addTaps = [&](const T* weights, ptrdiff_t offset, auto odd, auto together) HWY_ATTR {
        forEachConstant<vectors * together>([&](auto i) HWY_ATTR {
            constexpr int v = i / decltype(together)::value;
            constexpr int t = i % decltype(together)::value;
            const auto after = LoadU(tag, centre + offset + (v + t) * width);
            const auto before = LoadU(tag, centre - offset + (v - t) * width);
            forEachConstant<outputs>([&](auto m) HWY_ATTR {
                sums[v * outputs + m] = MulAdd(Set(tag, weights[t * width + m]),
                                               odd ? Sub(after, before) : Add(after, before), sums[v * outputs + m]);
            });
        });
    };
    const auto addPart = [&](const std::vector<T>& weights, auto odd) HWY_ATTR {
        const ptrdiff_t taps = std::ssize(weights) / outputs;
        if constexpr (alongRow) {
            constexpr int most = 3;
            for (ptrdiff_t first = 0; first < taps; first += most * width) {
                ptrdiff_t i = first;
                forEachConstant<most>([&](auto fewer) HWY_ATTR {
                    for (; i < std::min(first + width, taps - (most - 1 - fewer) * width); ++i)
                        addTaps(&weights[i], i, odd, Constant<most - fewer>());
                });
            }
        } else {
            for (ptrdiff_t i = 0; i < taps; ++i)
                addTaps(&weights[i * outputs], i * step, odd, Constant<1>());
        }
    };
    addPart(group.even, std::false_type());
    addPart(group.odd, std::true_type());

    T* rows[outputs];
    forEachConstant<outputs>([&](auto m) HWY_ATTR { rows[m] = out[group.filters[m]]; });
    forEachConstant<outputs * vectors>([&](auto i)
                                           HWY_ATTR { StoreU(sums[i], tag, rows[i % outputs] + i / outputs * width); });
}

template <class T, int outputs, bool alongRow>
HWY_INLINE void foldedTiles(const T* centre, ptrdiff_t step, const typename FoldedFilters<T>::Group& group, int width,
                            RowsOf<T> out)
{
    constexpr int vectorWidth = int(MaxLanes(TagOf<T>()));
    constexpr int most = outputs == 4 ? tileVectors : std::min(8, 12 / outputs);
    for (int x = 0; x < width; x += most * vectorWidth) {
        withConstant<most>(divideUp(width - x, vectorWidth), [&](auto vectors) HWY_ATTR {
            foldedTile<T, outputs, vectors, alongRow>(centre + x, step, group, {out.first + x, out.stride});
        });
    }
}

template <class T>
HWY_INLINE void foldedGroups(const T* centre, ptrdiff_t step, const FoldedFilters<T>& filters, int width, RowsOf<T> out)
{
    for (const auto& group : filters.groups) {
        if (step == 1 && group.filters.size() == 1)
            foldedTiles<T, 1, true>(centre, step, group, width, out);
        else
            withConstant<FoldedFilters<T>::largestGroup>(int(group.filters.size()), [&](auto outputs) HWY_ATTR {
                foldedTiles<T, outputs, false>(centre, step, group, width, out);
            });
    }
}

void foldedFloats(const float* centre, ptrdiff_t step, const FoldedFilters<float>& filters, int width, Rows out)
{
    foldedGroups(centre, step, filters, width, out);
}

void foldedDoubles(const double* centre, ptrdiff_t step, const FoldedFilters<double>& filters, int width,
                   RowsOf<double> out)
{
    foldedGroups(centre, step, filters, width, out);
}

} // namespace hmax::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace hmax::kernels {
namespace {

/// The even part of a filter for `sign` 1 and the odd part for -1, from the centre outward. Empty if it vanishes.
std::vector<double> partOf(const std::vector<double>& taps, double sign)
{
    const size_t radius = taps.size() / 2;
    std::vector<double> part;
    for (size_t i = 0; i <= radius; ++i) // The kernel adds the centre to itself.
        part.push_back((taps[radius + i] + sign * taps[radius - i]) / (i == 0 ? 4 : 2));
    return std::ranges::all_of(part, [](double tap) { return std::abs(tap) < 1e-9; }) ? std::vector<double>() : part;
}

} // namespace

template <class T>
FoldedFilters<T>::FoldedFilters(std::span<const std::vector<double>> filters)
{
    for (int f = 0; f < int(filters.size()); ++f) {
        const std::vector<double> even = partOf(filters[f], 1);
        const std::vector<double> odd = partOf(filters[f], -1);
        auto group = std::ranges::find_if(groups, [&](const Group& known) {
            return known.filters.size() < largestGroup && known.even.empty() == even.empty() &&
                   known.odd.empty() == odd.empty();
        });
        if (group == groups.end())
            group = groups.emplace(group);
        const ptrdiff_t place = std::ssize(group->filters);
        const auto interleave = [&](const std::vector<double>& part, std::vector<T>& weights) {
            for (ptrdiff_t i = 0; i < std::ssize(part); ++i)
                weights.insert(weights.begin() + i * (place + 1) + place, T(part[i]));
        };
        interleave(even, group->even);
        interleave(odd, group->odd);
        group->filters.push_back(f);
    }
}

template <class T>
int FoldedFilters<T>::multiplies() const
{
    size_t count = 0;
    for (const Group& group : groups)
        count += group.even.size() + group.odd.size();
    return int(count);
}

template struct FoldedFilters<float>;
template struct FoldedFilters<double>;

HWY_EXPORT(foldedFloats);
HWY_EXPORT(foldedDoubles);

void foldedSums(const float* centre, ptrdiff_t step, const FoldedFilters<float>& filters, int width, Rows out)
{
    HWY_DYNAMIC_DISPATCH(foldedFloats)(centre, step, filters, width, out);
}

void foldedSums(const double* centre, ptrdiff_t step, const FoldedFilters<double>& filters, int width,
                RowsOf<double> out)
{
    HWY_DYNAMIC_DISPATCH(foldedDoubles)(centre, step, filters, width, out);
}

} // namespace hmax::kernels
#endif
