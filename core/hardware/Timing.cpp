#include "core/hardware/Timing.h"

#include <algorithm>
#include <cmath>

namespace hmax {
namespace {

/// Each unit serves its events in a fixed order, and waits only for events of the same or an earlier image.
/// So taking the images in turn visits every event after those that it waits for.
class Simulation {
public:
    struct Totals {
        int64_t finished = 0; ///< When the latest image left C2.
        int64_t offered = 0;  ///< Frames that arrived, dropped or not.
        int64_t s1Blocked = 0;
        int64_t s1Starved = 0;
        int64_t s2Starved = 0;
    };

    explicit Simulation(const Design& design)
        : m_design(design), m_written(design.bands.size()), m_flagUp(design.bands.size()),
          m_flagDown(design.bands.size())
    {
    }

    const Totals& totals() const { return m_totals; }
    std::vector<Slice> takeSlices() { return std::move(m_slices); }

    double arrivalInterval() const
    {
        const HardwareSettings& hardware = m_design.hardware();
        return hardware.arrivalRate > 0 ? hardware.clockMhz * 1e6 / hardware.arrivalRate : 0;
    }

    void runImage()
    {
        load();
        filter();
        match();
        ++m_image;
    }

private:
    int64_t record(Slice slice, int64_t begin, int64_t cycles)
    {
        slice.image = m_image;
        slice.begin = begin;
        slice.end = begin + cycles;
        if (cycles > 0 && m_image < m_design.hardware().images)
            m_slices.push_back(slice);
        return slice.end;
    }

    void load()
    {
        const int leaving = m_image - m_design.hardware().fifoDepth;
        int64_t start = std::max(m_loaded, leaving < 0 ? 0 : m_filtered[leaving]);
        if (const double interval = arrivalInterval(); interval > 0) {
            m_totals.offered = std::max(m_totals.offered, int64_t(std::ceil(double(start) / interval)));
            start = std::max(start, int64_t(std::llround(double(m_totals.offered) * interval)));
        }
        ++m_totals.offered;
        m_loaded = record({Unit::Input, Occupation::Load}, start, m_design.loadCycles());
    }

    void filter()
    {
        const int64_t free = m_filtered.empty() ? 0 : m_filtered.back();
        m_totals.s1Starved += std::max<int64_t>(0, m_loaded - free);
        int64_t now =
            record({Unit::S1, Occupation::Overhead}, std::max(free, m_loaded), m_design.hardware().overheadCycles);
        for (int scale = 0; scale < int(m_design.scales.size()); ++scale) {
            const int64_t pass = m_design.scales[scale].passCycles;
            now = record({.unit = Unit::S1, .activity = Occupation::FirstPass, .scale = scale}, now, pass);
            int fedBand = 0;
            for (int band = 0; band < int(m_design.bands.size()); ++band) {
                if (!m_design.bands[band].scales.contains(scale))
                    continue;
                const int64_t wait = std::max<int64_t>(0, m_flagDown[band] - now);
                now = record({.unit = Unit::S1, .activity = Occupation::Blocked, .scale = scale, .band = band}, now,
                             wait);
                m_totals.s1Blocked += wait;
                if (m_design.bands[band].scales.begin == scale)
                    m_written[band] = now;
                fedBand = band;
            }
            record({.unit = Unit::C1, .activity = Occupation::Pool, .scale = scale, .band = fedBand}, now, pass);
            now = record({.unit = Unit::S1, .activity = Occupation::SecondPass, .scale = scale}, now, pass);
            for (size_t band = 0; band < m_design.bands.size(); ++band) {
                if (m_design.bands[band].scales.end == scale + 1)
                    m_flagUp[band] = now;
            }
        }
        m_filtered.push_back(now);
    }

    void match()
    {
        int64_t now = m_totals.finished;
        for (int band = 0; band < int(m_design.bands.size()); ++band) {
            const int64_t start = std::max(now, m_flagUp[band]);
            m_totals.s2Starved += start - now;
            now = start;
            for (const auto [side, cycles] : m_design.bands[band].matchings) {
                record({.unit = Unit::C2, .activity = Occupation::Minimum, .band = band, .prototypeSide = side}, now,
                       cycles);
                now = record({.unit = Unit::S2, .activity = Occupation::Match, .band = band, .prototypeSide = side},
                             now, cycles);
            }
            const auto memory = [&](Occupation activity, int64_t begin, int64_t end) {
                record({.unit = Unit::BandMemory, .activity = activity, .band = band}, begin, end - begin);
            };
            memory(Occupation::Write, m_written[band], m_flagUp[band]);
            memory(Occupation::Hold, m_flagUp[band], start);
            memory(Occupation::Read, start, now);
            m_flagDown[band] = now;
        }
        m_totals.finished = now;
    }

    const Design& m_design;
    int m_image = 0;
    int64_t m_loaded = 0;
    std::vector<int64_t> m_filtered; ///< When S1 let go of each image's place in the FIFO.
    std::vector<int64_t> m_written;
    std::vector<int64_t> m_flagUp;
    std::vector<int64_t> m_flagDown;
    Totals m_totals;
    std::vector<Slice> m_slices;
};

} // namespace

Timing simulate(const Design& design)
{
    constexpr int settling = 240;
    constexpr int averaged = 240;
    Simulation simulation(design);
    Timing timing;
    Simulation::Totals before;
    Simulation::Totals after;
    for (int done = 1; done <= std::max(settling + averaged, design.hardware().images); ++done) {
        simulation.runImage();
        if (done == 1)
            timing.latencyCycles = simulation.totals().finished;
        if (done == settling)
            before = simulation.totals();
        if (done == settling + averaged)
            after = simulation.totals();
    }
    const auto perImage = [&](int64_t Simulation::Totals::*total) {
        return double(after.*total - before.*total) / averaged;
    };
    timing.slices = simulation.takeSlices();
    timing.periodCycles = perImage(&Simulation::Totals::finished);
    timing.imagesPerSecond = design.hardware().clockMhz * 1e6 / timing.periodCycles;
    timing.droppedShare = 1 - 1 / perImage(&Simulation::Totals::offered);
    timing.s1Blocked = perImage(&Simulation::Totals::s1Blocked);
    timing.s1Starved = perImage(&Simulation::Totals::s1Starved);
    timing.s2Starved = perImage(&Simulation::Totals::s2Starved);

    const auto s1 = double(design.s1Cycles() + design.hardware().overheadCycles);
    const auto s2 = double(design.s2Cycles());
    const double input = std::max(double(design.loadCycles()), simulation.arrivalInterval());
    timing.bottleneck = input > std::max(s1, s2) ? Unit::Input : s2 > s1 ? Unit::S2 : Unit::S1;
    return timing;
}

} // namespace hmax
