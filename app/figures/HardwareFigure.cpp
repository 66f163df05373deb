#include "app/figures/HardwareTables.h"
#include "app/figures/Parts.h"
#include "app/figures/Views.h"

namespace hmax {
namespace {

struct Look {
    QString label;
    QString doing;
    double strength = 1;
};

Look lookOf(const Slice& slice, const Design& design)
{
    const int size = slice.scale < 0 ? 0 : design.scales[slice.scale].filterSize;
    const int band = slice.band + 1;
    const QString matching = QString("%1 × %1").arg(slice.prototypeSide);
    switch (slice.activity) {
    case Activity::Load: return {QString::number(slice.image + 1), tr("loading into the FIFO")};
    case Activity::Overhead: return {{}, tr("overhead (fitted)"), 0.3};
    case Activity::FirstPass: return {QString::number(size), tr("first pass of size %1").arg(size), 0.7};
    case Activity::SecondPass: return {QString::number(size), tr("second pass of size %1").arg(size)};
    case Activity::Blocked: return {tr("stall"), tr("stalled until S2 has read band %1").arg(band), 0.2};
    case Activity::Pool: return {QString::number(band), tr("pooling into band %1").arg(band)};
    case Activity::Match:
        return {matching, tr("matching %1 prototypes in band %2").arg(matching).arg(band), band % 2 == 1 ? 1 : 0.7};
    case Activity::Minimum:
        return {{}, tr("keeping the least distances of band %1").arg(band), band % 2 == 1 ? 1 : 0.7};
    case Activity::Write: return {tr("write"), tr("being written by C1"), 0.7};
    case Activity::Hold: return {tr("full"), tr("full, waiting for S2"), 0.25};
    case Activity::Read: break;
    }
    return {tr("read"), tr("being read by S2")};
}

Timeline timelineOf(const Design& design, const Timing& timing, bool withMemories)
{
    Timeline timeline{
        {}, {}, 0, tr("milliseconds at %1 MHz, coloured by image").arg(number(design.hardware.clockMhz, 5))};
    for (const Unit unit : {Unit::Input, Unit::S1, Unit::C1, Unit::S2, Unit::C2})
        timeline.tracks.append(unitName(unit));
    for (size_t band = 1; withMemories && band <= design.bands.size(); ++band)
        timeline.tracks.append(tr("Band %1").arg(band));

    const double perCycle = 1e-3 / design.hardware.clockMhz;
    for (const Slice& slice : timing.slices) {
        const int track = int(slice.unit) + (slice.unit == Unit::BandMemory ? slice.band : 0);
        if (track >= timeline.tracks.size())
            continue;
        const Look look = lookOf(slice, design);
        const QString details = tr("%1, image %2: %3 · cycles %4 to %5 (%6)")
                                    .arg(timeline.tracks[track], QString::number(slice.image + 1), look.doing,
                                         grouped(slice.begin), grouped(slice.end), grouped(slice.end - slice.begin));
        timeline.bars.push_back({track, double(slice.begin) * perCycle, double(slice.end) * perCycle, slice.image,
                                 look.strength, look.label, details});
        timeline.duration = std::max(timeline.duration, timeline.bars.back().end);
    }
    return timeline;
}

Block simulated(const Settings& settings, QSizeF room)
{
    const Design design(settings);
    const Timing timing = simulate(design);
    const QString subject = tr("%1 × %1 pixels, %2")
                                .arg(design.imageSide)
                                .arg(translated(parameter("s2.metric").choices[size_t(settings.s2.metric)].label));
    const bool withTables = room.height() >= 460;
    const bool withMemories = room.height() >= (withTables ? 220 : 80) + 13.0 * double(5 + design.bands.size());
    const Block timeline{titled({tr("Modelled pipeline"), subject}), timelineOf(design, timing, withMemories)};
    Table performance = performanceTable(design, timing);
    if (!withTables) {
        const QList<QStringList>& rows = performance.rows;
        return Block::column(
            {timeline,
             {{},
              Table{{{tr("Images a second"), rows[3][0], rows[4][0]}, {rows[1][1], rows[3][1], rows[4][1]}}},
              Block::natural}});
    }
    const Block left{titled({tr("Performance"), tr("the paper's design is preset fpga")}), performance};
    const Block right{titled({tr("Where the cycles go"), tr("modelled")}), stageTable(design, timing)};
    return Block::column({timeline, Block::row({left, right}, 150 / (room.height() - 190))});
}

} // namespace

Block hardwareFigure(const Scene& scene, QSizeF room)
{
    try {
        return simulated(scene.settings(), room);
    } catch (const Error& refusal) {
        return {tr("This cannot be built"), Note{describe(refusal)}};
    }
}

} // namespace hmax
