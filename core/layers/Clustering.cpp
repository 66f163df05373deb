#include "core/layers/Clustering.h"

#include "core/algebra/Matrix.h"
#include "core/base/Parallel.h"
#include "core/base/Random.h"
#include "core/layers/Whitening.h"

#include <cmath>
#include <numeric>

namespace hmax {
namespace {

constexpr int pointsInChunk = 192;

double energyOf(std::span<const float> values)
{
    return std::inner_product(values.begin(), values.end(), values.begin(), 0.0);
}

/// Returns what it was multiplied by.
float normalise(std::span<float> values)
{
    const auto factor = float(1 / std::sqrt(energyOf(values) + 1e-20));
    for (float& value : values)
        value *= factor;
    return factor;
}

/// Lloyd's algorithm. Whitened windows are clustered on the unit sphere, as they are later compared.
class KMeans {
public:
    KMeans(const PrototypeSet& windows, int count, const Job& job)
        : m_windows(windows), m_job(job), m_chunks(divideUp(windows.count(), pointsInChunk)),
          m_weights(windows.count(), 1), m_owners(windows.count()), m_misfits(windows.count())
    {
        parallelFor(int(m_chunks.size()), job, [&](int chunk) { fillChunk(chunk); });
        m_centres = Matrix(count, m_chunks.front().cols());
        for (int centre = 0; centre < count; ++centre)
            std::ranges::copy(point(centre), m_centres[centre].begin());
    }

    void assign()
    {
        std::vector<double> energies(m_centres.rows());
        for (int centre = 0; centre < m_centres.rows(); ++centre)
            energies[centre] = energyOf(m_centres[centre]);
        parallelFor(int(m_chunks.size()), m_job, [&](int chunk) {
            const std::vector<double> products = rowProducts(m_chunks[chunk], m_centres);
            const double* product = products.data();
            for (int row = 0; row < m_chunks[chunk].rows(); ++row) {
                const int window = chunk * pointsInChunk + row;
                double least = INFINITY;
                for (int centre = 0; centre < m_centres.rows(); ++centre) {
                    if (const double misfit = energies[centre] - 2 * *product++; misfit < least) {
                        least = misfit;
                        m_owners[window] = centre;
                    }
                }
                m_misfits[window] = least + energyOf(point(window));
            }
        });
    }

    /// A centre without windows stays where it is.
    void moveCentres()
    {
        std::vector<int> members(m_centres.rows());
        for (int window = 0; window < m_windows.count(); ++window)
            addToMean(m_centres[m_owners[window]], point(window), 1 / float(++members[m_owners[window]]));
        for (int centre = 0; centre < m_centres.rows() && m_windows.whitening; ++centre)
            normalise(m_centres[centre]);
    }

    /// Each is the mean of its windows, weighted so that whitening takes it to its centre.
    PrototypeSet prototypes() const
    {
        const int count = m_centres.rows();
        const size_t length = m_windows.length();
        PrototypeSet set{.side = m_windows.side, .planes = m_windows.planes, .whitening = m_windows.whitening};
        set.values.assign(m_windows.values.begin(), m_windows.values.begin() + ptrdiff_t(count * length));
        set.origins.assign(m_windows.origins.begin(), m_windows.origins.begin() + count);
        std::vector<double> totals(count);
        std::vector<double> leastMisfits(count, INFINITY);
        for (int window = 0; window < m_windows.count(); ++window) {
            const int owner = m_owners[window];
            totals[owner] += m_weights[window];
            addToMean(std::span(set.values).subspan(owner * length, length), m_windows.prototype(window),
                      float(m_weights[window] / totals[owner]));
            if (m_misfits[window] < leastMisfits[owner]) {
                leastMisfits[owner] = m_misfits[window];
                set.origins[owner] = m_windows.origins[window];
            }
        }
        return set;
    }

private:
    static void addToMean(std::span<float> mean, std::span<const float> values, float share)
    {
        for (size_t i = 0; i < mean.size(); ++i)
            mean[i] += share * (values[i] - mean[i]);
    }

    std::span<const float> point(int window) const { return m_chunks[window / pointsInChunk][window % pointsInChunk]; }

    void fillChunk(int chunk)
    {
        const int first = chunk * pointsInChunk;
        Matrix points(std::min(pointsInChunk, m_windows.count() - first), m_windows.length());
        for (int row = 0; row < points.rows(); ++row)
            std::ranges::copy(m_windows.prototype(first + row), points[row].begin());
        if (m_windows.whitening) {
            points = whitened(points, *m_windows.whitening);
            for (int row = 0; row < points.rows(); ++row)
                m_weights[first + row] = normalise(points[row]);
        }
        m_chunks[chunk] = std::move(points);
    }

    const PrototypeSet& m_windows;
    const Job& m_job;
    std::vector<Matrix> m_chunks;
    Matrix m_centres;
    std::vector<float> m_weights; ///< For each window, like the next two.
    std::vector<int> m_owners;
    std::vector<double> m_misfits;
};

/// Each value comes from another window, so they are as large as real ones but form no pattern.
PrototypeSet scrambled(const PrototypeSet& windows, int count, int64_t seed)
{
    PrototypeSet set{.side = windows.side, .planes = windows.planes, .whitening = windows.whitening};
    Random random{seed, windows.side, -1};
    for (int index = 0; index < count; ++index) {
        for (int i = 0; i < windows.length(); ++i)
            set.values.push_back(windows.prototype(random.below(windows.count()))[i]);
    }
    return set;
}

} // namespace

DictionarySettings windowsToCut(const DictionarySettings& settings, int planes, size_t cellsInAll)
{
    constexpr size_t windowsPerPrototype = 20;
    constexpr size_t fewest = 2000;
    constexpr size_t mostValues = 100'000'000;
    if (settings.isPlainlyCut())
        return settings;
    const size_t length = size_t(planes) * settings.sizes.back() * settings.sizes.back();
    const size_t wanted = std::max(fewest, windowsPerPrototype * settings.countOf(0));
    const size_t affordable = std::min(cellsInAll, mostValues / length / settings.sizes.size());
    DictionarySettings many = settings;
    many.prototypesPerSize = std::max(settings.countOf(0), int(std::min(wanted, affordable)));
    many.mostPrototypes = 0;
    return many;
}

PrototypeSet prototypesFrom(PrototypeSet windows, int count, const DictionarySettings& settings, int64_t seed,
                            const Job& job)
{
    constexpr int rounds = 8;
    if (settings.whitenedComponents > 0)
        learnWhitening(windows, settings.whitenedComponents, job);
    if (settings.learning == Learning::Random)
        return scrambled(windows, count, seed);
    if (settings.learning == Learning::Cut) {
        windows.values.resize(size_t(count) * windows.length());
        windows.origins.resize(count);
        windows.values.shrink_to_fit();
        windows.origins.shrink_to_fit();
        return windows;
    }
    KMeans clusters(windows, count, job);
    clusters.assign();
    for (int round = 1; round < rounds; ++round) {
        clusters.moveCentres();
        clusters.assign();
    }
    return clusters.prototypes();
}

} // namespace hmax
