#include "core/backends/BestMatches.h"
#include "core/backends/SearchSpace.h"
#include "core/gpu/DeviceMaps.h"
#include "core/gpu/Layers.h"
#include "core/search/PreparedSet.h"
#include "core/search/Regions.h"

#include <utility>

namespace hmax::gpu {
namespace {

constexpr int tileSide = 64; ///< Windows, and prototypes.
constexpr int mostSlices = 32;

/// What a shader finds for one prototype among some of the windows.
struct Least {
    float sum = 0;
    int window = 0; ///< INT32_MAX if there were none.
};

/// (tap, prototype), with the prototypes filled up to whole tiles.
std::vector<float> byTap(const PrototypeSet& set)
{
    const size_t stride = size_t(tileSide) * divideUp(set.count(), tileSide);
    std::vector<float> values(stride * set.length());
    for (size_t i = 0; i < set.values.size(); ++i)
        values[i % set.length() * stride + i / set.length()] = set.values[i];
    return values;
}

/// (prototype, tap, its value and its plane)
std::vector<float> withPlanes(const PrototypeSet& set)
{
    std::vector<float> values;
    const size_t area = size_t(set.side) * set.side;
    for (size_t i = 0; i < set.values.size(); ++i)
        values.insert(values.end(), {set.values[i], float(set.isSparse() ? set.afferents[i] : i / area % set.planes)});
    return values;
}

struct SetOnDevice {
    Constants forTiles;
    Constants forEach;
};

/// One image's search. Every window is compared in full, and only each prototype's least sums come back.
class Search {
public:
    Search(const SearchSpace& space, const SearchScope& scope, Gpu& gpu, std::shared_ptr<Work> earlier)
        : m_space(space), m_canvas(space.canvas()), m_matcher(space.matcher()), m_scope(scope),
          m_work(gpu, std::move(earlier))
    {
    }

    void paint(const Resident& maps)
    {
        const size_t bytes = sizeof(float) * m_canvas.planeStride() * maps.planes;
        m_painted = m_work.gpu().allocate(bytes, Place::Device);
        m_work.add({.kind = Command::Kind::Clear, .blocks = {m_painted}, .bytes = bytes});
        m_work.wait();
        for (int band = 0; band < int(maps.scales.size()); ++band) {
            const auto [rows, cols] = knownRectangle(m_canvas.bands()[band]);
            const Resident::Scale& scale = maps.scales[band];
            m_work.add(
                {.shader = Shader::Paint,
                 .blocks = {scale.block, m_painted},
                 .constants = {scale.grid.y.count, scale.grid.x.count, rows.begin, rows.end, cols.begin, cols.end,
                               m_canvas.windowAt({band, 0, 0}), m_canvas.stride(), m_canvas.planeStride()},
                 .groups = {divideUp(cols.size(), 16), divideUp(rows.size(), 16), maps.planes}});
        }
    }

    /// `firstUnit` is that of the set's first prototype, in the first of the finest regions.
    void addSet(int set, const SetOnDevice& onDevice, size_t firstUnit)
    {
        const PrototypeSet& prototypes = m_matcher.set(set).prototypes;
        const int offsets = int(m_table.size());
        for (int tap = 0; tap < prototypes.length(); ++tap) {
            const int row = tap / prototypes.side;
            m_table.push_back(row / prototypes.side * m_canvas.planeStride() +
                              row % prototypes.side * m_canvas.stride() + tap % prototypes.side);
        }
        const Retina retina = m_space.retina();
        for (const std::vector<int>& windows : windowsByRegion(m_canvas, m_space.windows(set), prototypes.side,
                                                               m_scope.regionGrid(), retina.height, retina.width)) {
            const Share share{.set = set, .firstUnit = firstUnit, .count = prototypes.count()};
            if (prototypes.isSparse() || m_scope.limited)
                addEach(share, windows, offsets,
                        onDevice.forEach.get(m_work.gpu(), [&] { return withPlanes(prototypes); }));
            else
                addTiles(share, windows, offsets,
                         onDevice.forTiles.get(m_work.gpu(), [&] { return byTap(prototypes); }));
            firstUnit += m_matcher.dictionary().count();
        }
    }

    Matches run(const Job& job)
    {
        const Block table = m_work.upload(m_table);
        const Block found = m_work.gpu().allocate(sizeof(Least) * m_results, Place::Device);
        m_work.wait();
        Matches matches{.units = std::vector<Match>(size_t(m_matcher.dictionary().count()) * m_scope.regionCount()),
                        .onGpu = true};
        for (Command& command : m_commands) {
            command.blocks.insert(command.blocks.end(), {table, found});
            matches.operations += int64_t(command.operations);
            m_work.add(std::move(command));
        }
        matches.denseOperations = matches.operations;
        m_work.wait();
        const Block fetched = m_work.download(found, sizeof(Least) * m_results);
        m_work.finish(job);
        for (const Share& share : m_shares)
            collect(share, static_cast<const Least*>(fetched->mapped) + share.firstResult, matches.units);
        poolRegions(matches.units, m_scope.regionGrid());
        return matches;
    }

private:
    /// The results of one set in one region: `rows` of them for each prototype.
    struct Share {
        int set = 0;
        size_t firstUnit = 0;
        int count = 0;
        int firstResult = 0;
        int rows = 0;
    };

    int appended(std::span<const int> values)
    {
        m_table.insert(m_table.end(), values.begin(), values.end());
        return int(m_table.size() - values.size());
    }

    /// All prototypes meet the same windows, so tiles of both share their loads.
    void addTiles(Share share, std::span<const int> windows, int offsets, const Block& prototypes)
    {
        const int taps = m_matcher.set(share.set).prototypes.length();
        const int first = appended(windows);
        const int total = int(windows.size());
        const int atOnce = tileSide * int(std::clamp(Gpu::mostOperations / tileSide / taps / share.count, 1.0, 1e6));
        share.firstResult = m_results;
        for (int done = 0; done < total; done += atOnce) {
            const int count = std::min(atOnce, total - done);
            const int groups = divideUp(share.count, tileSide);
            const int slices = std::min({divideUp(count, tileSide), mostSlices, divideUp(32 * mostSlices, groups)});
            m_commands.push_back({.shader = Shader::MatchTiles,
                                  .blocks = {m_painted, prototypes},
                                  .constants = {int(m_matcher.settings().metric), taps, offsets, m_results,
                                                first + done, count, share.count},
                                  .groups = {groups, slices, 1},
                                  .operations = double(count) * share.count * taps});
            m_results += slices * share.count;
            share.rows += slices;
        }
        m_shares.push_back(share);
    }

    /// Each prototype has planes or windows of its own.
    void addEach(Share share, std::span<const int> windows, int offsets, const Block& prototypes)
    {
        constexpr int mostGroups = 32768;
        const PrototypeSet& set = m_matcher.set(share.set).prototypes;
        const int common = m_scope.limited ? 0 : appended(windows);
        std::vector<int> ranges;
        double operations = 0;
        for (int index = 0; index < share.count; ++index) {
            const std::vector<int> near =
                m_scope.limited ? m_space.windowsNearOrigin({share.set, index}, m_scope) : std::vector<int>();
            const int count = int(m_scope.limited ? near.size() : windows.size());
            ranges.insert(ranges.end(), {m_scope.limited ? appended(near) : common, count});
            operations += double(count) * set.length();
        }
        const int firstRange = appended(ranges);
        const int atOnce =
            int(std::clamp(share.count * Gpu::mostOperations / (operations + 1), 1.0, double(mostGroups)));
        for (int done = 0; done < share.count; done += atOnce) {
            const int count = std::min(atOnce, share.count - done);
            m_commands.push_back({.shader = Shader::MatchEach,
                                  .blocks = {m_painted, prototypes},
                                  .constants = {int(m_matcher.settings().metric), set.length(), offsets, m_results,
                                                firstRange, done, set.side * set.side, m_canvas.planeStride()},
                                  .groups = {count, 1, 1},
                                  .operations = operations * count / share.count});
        }
        share.firstResult = std::exchange(m_results, m_results + share.count);
        share.rows = 1;
        m_shares.push_back(share);
    }

    void collect(const Share& share, const Least* results, std::vector<Match>& units) const
    {
        for (int index = 0; index < share.count; ++index) {
            Least best{INFINITY, INT32_MAX};
            for (ptrdiff_t row = 0; row < share.rows; ++row) {
                const Least least = results[row * share.count + index];
                if (std::pair(least.sum, least.window) < std::pair(best.sum, best.window))
                    best = least;
            }
            if (best.window != INT32_MAX)
                units[share.firstUnit + index] = {m_matcher.set(share.set).distanceOf(index, best.sum),
                                                  m_canvas.placeOf(best.window)};
        }
    }

    const SearchSpace& m_space;
    const Canvas& m_canvas;
    const Matcher& m_matcher;
    const SearchScope& m_scope;
    Work m_work;
    Block m_painted;
    std::vector<int> m_table; ///< The taps' offsets, the windows, and the ranges of those.
    std::vector<Command> m_commands;
    std::vector<Share> m_shares;
    int m_results = 0;
};

class GpuMatcher : public Matcher {
public:
    using Matcher::Matcher;

    Matches best(const StoredMaps& maps, Retina retina, const SearchScope& scope, const Job& job) const override
    {
        Gpu* gpu = Gpu::current();
        if (!gpu || settings().needsAllCosines())
            return Matcher::best(maps, retina, scope, job);
        const Resident bands = resident(*gpu, maps);
        const SearchSpace space(*this, bands.outline ? *bands.outline : *maps, retina, Canvas::Use::Places);
        Search search(space, scope, *gpu, bands.work);
        search.paint(bands);
        size_t firstUnit =
            size_t(dictionary().count()) * (scope.regionCount() - scope.regionGrid() * scope.regionGrid());
        for (int set = 0; set < int(m_sets.size()); ++set) {
            search.addSet(set, m_sets[set], firstUnit);
            firstUnit += dictionary().sets[set].count();
        }
        return search.run(job);
    }

private:
    std::vector<SetOnDevice> m_sets = std::vector<SetOnDevice>(dictionary().sets.size());
};

} // namespace

std::shared_ptr<const Matcher> matcher(std::shared_ptr<const Dictionary> dictionary, const MatchSettings& settings,
                                       int64_t seed, const Job& job)
{
    return std::make_shared<const GpuMatcher>(std::move(dictionary), settings, seed, job);
}

} // namespace hmax::gpu
