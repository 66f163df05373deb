#include "core/spiking/RandomNetwork.h"

#include "core/base/Parallel.h"
#include "core/base/Random.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>
#include <set>

namespace hmax {
namespace {

constexpr float excitatoryWeight = 6; // nS
constexpr float inhibitoryWeight = 67;
constexpr int refractorySteps = 30;

/// By Box and Muller's method.
float normal(Random& random, double mean, double deviation)
{
    const double radius = std::sqrt(-2 * std::log(1 - random.uniform()));
    return float(mean + deviation * radius * std::cos(2 * std::numbers::pi * random.uniform()));
}

} // namespace

RandomNetwork::RandomNetwork(Size size, int64_t seed)
    : m_excitatory(size.excitatory), m_cells(size.excitatory + size.inhibitory, {}), m_firstSynapse(cellCount() + 1),
      m_mayFireFrom(cellCount())
{
    Random random{seed, size.synapses};
    for (int cell = 0; cell < cellCount(); ++cell)
        m_cells.setCell(cell, {.voltage = normal(random, -65, 5),
                               .excitation = normal(random, 40, 15),
                               .inhibition = normal(random, 200, 120)});

    std::set<std::pair<int, int>> synapses;
    while (int(synapses.size()) < size.synapses) {
        const int source = random.below(cellCount());
        synapses.emplace(source, random.below(cellCount()));
    }
    for (const auto& [source, target] : synapses) {
        ++m_firstSynapse[source + 1];
        m_targets.push_back(target);
    }
    std::partial_sum(m_firstSynapse.begin(), m_firstSynapse.end(), m_firstSynapse.begin());
}

void RandomNetwork::deliver(int source)
{
    for (int synapse = m_firstSynapse[source]; synapse < m_firstSynapse[source + 1]; ++synapse) {
        if (source < m_excitatory)
            m_cells.excite(m_targets[synapse], excitatoryWeight);
        else
            m_cells.inhibit(m_targets[synapse], inhibitoryWeight);
    }
}

void RandomNetwork::run(int steps, const std::function<void(Spike)>& visit, const Job& job)
{
    // A step takes microseconds, so a share must be large to be worth a thread.
    constexpr int leastShare = 2048;
    constexpr int stepsPerReport = 1000;
    const int share = wholeVectors(std::max(leastShare, divideUp(cellCount(), threadCount())));
    std::vector<std::span<const int>> above(divideUp(cellCount(), share));
    const std::function<void(int)> stepShare = [&](int part) {
        above[part] = m_cells.step({part * share, std::min((part + 1) * share, cellCount())});
    };
    for (int done = 1; done <= steps; ++done, ++m_step) {
        parallelFor(int(above.size()), job, stepShare);
        // One thread delivers, in the order of the cells, so that sums do not depend on the number of threads.
        for (const std::span<const int> cells : above) {
            for (const int cell : cells) {
                if (m_step < m_mayFireFrom[cell])
                    continue;
                m_mayFireFrom[cell] = m_step + refractorySteps;
                deliver(cell);
                visit({m_step, cell});
            }
        }
        if (done % stepsPerReport == 0 || done == steps)
            job.report(done, steps);
    }
}

} // namespace hmax
