#include "app/figures/HardwareTables.h"
#include "app/figures/Parts.h"
#include "app/figures/Views.h"
#include "core/hardware/Chain.h"
#include "core/hardware/Smallest.h"
#include "core/network/Keys.h"
#include "core/network/Parameter.h"
#include "widgets/Translation.h"

namespace hmax {
namespace {

struct Simulated {
    Simulated(const Settings& settings, const Scene& scene)
        : design(settings, scene.setup.learning.model.get()), timing(simulate(design))
    {
    }

    Design design;
    Timing timing;
};

QString doing(const Slice& slice, const Design& design)
{
    const int size = slice.scale < 0 ? 0 : design.scales[slice.scale].filterSize;
    const int band = slice.band + 1;
    switch (slice.activity) {
    case Occupation::Load: return tr("loading into the FIFO");
    case Occupation::Overhead: return tr("overhead (fitted)");
    case Occupation::FirstPass: return tr("first pass of size %1").arg(size);
    case Occupation::SecondPass: return tr("second pass of size %1").arg(size);
    case Occupation::Blocked: return tr("stalled until S2 has read band %1").arg(band);
    case Occupation::Pool: return tr("pooling into band %1").arg(band);
    case Occupation::Match: return tr("matching %1 × %1 prototypes in band %2").arg(slice.prototypeSide).arg(band);
    case Occupation::Minimum: return tr("keeping the least distances of band %1").arg(band);
    case Occupation::Write: return tr("being written by C1");
    case Occupation::Hold: return tr("full, waiting for S2");
    case Occupation::Read: break;
    }
    return tr("being read by S2");
}

/// The label, the strength of the colour, and the map that the slice produces.
Timeline::Bar lookOf(const Slice& slice, const Design& design, const Scene& scene, const QStringList& words)
{
    const int plane = scene.selection.plane;
    const Target band = mapTarget(scene.result, chain::pool, {slice.band, plane});
    const double alternating = slice.band % 2 == 0 ? 1 : 0.7;
    const auto look = [](double strength, const QString& label, const Target& target) {
        return Timeline::Bar{.strength = strength, .label = label, .target = target};
    };
    switch (slice.activity) {
    case Occupation::Load: return look(1, QString::number(slice.image + 1), mapTarget(scene.result, inputLayer, {}));
    case Occupation::Overhead: return look(0.3, {}, {});
    case Occupation::FirstPass:
    case Occupation::SecondPass:
        return look(slice.activity == Occupation::FirstPass ? 0.7 : 1,
                    QString::number(design.scales[slice.scale].filterSize),
                    mapTarget(scene.result, chain::filter, {slice.scale, plane}));
    case Occupation::Blocked: return look(0.2, words[0], {});
    case Occupation::Pool: return look(1, QString::number(slice.band + 1), band);
    case Occupation::Write: return look(0.7, words[1], band);
    case Occupation::Hold: return look(0.25, words[2], band);
    case Occupation::Read: return look(1, words[3], band);
    case Occupation::Match:
    case Occupation::Minimum: break;
    }
    int unit = 0; // The first prototype of that size.
    for (const PrototypeSet& set : scene.result.network.dictionaryOf(chain::match).sets)
        unit += set.side < slice.prototypeSide ? set.count() : 0;
    return look(alternating, slice.activity == Occupation::Match ? QString::number(slice.prototypeSide) : QString(),
                prototypeTarget(scene.result, chain::match, unit));
}

void addTracks(Timeline& timeline, const std::shared_ptr<const Simulated>& run, const Scene& scene,
               const QString& prefix, bool withMemories)
{
    const int firstTrack = int(timeline.tracks.size());
    const int firstBar = int(timeline.bars.size());
    for (const Unit unit : {Unit::Input, Unit::S1, Unit::C1, Unit::S2, Unit::C2})
        timeline.tracks.append(prefix + unitName(unit));
    for (size_t band = 1; withMemories && band <= run->design.bands.size(); ++band)
        timeline.tracks.append(prefix + tr("Band %1").arg(band));
    const double perCycle = scene.selection.inCycles ? 1 : 1e-3 / run->design.hardware().clockMhz;
    const QStringList words{tr("stall"), tr("write"), tr("full"), tr("read")};
    std::vector<const Slice*> slices;
    for (const Slice& slice : run->timing.slices) {
        if (firstTrack + slice.track() >= timeline.tracks.size())
            continue;
        Timeline::Bar& bar = timeline.bars.emplace_back(lookOf(slice, run->design, scene, words));
        bar.track = firstTrack + slice.track();
        bar.begin = double(slice.begin) * perCycle;
        bar.end = double(slice.end) * perCycle;
        bar.ink = slice.image;
        timeline.duration = std::max(timeline.duration, bar.end);
        slices.push_back(&slice);
    }
    timeline.details = [=, earlier = timeline.details, tracks = timeline.tracks, slices = std::move(slices)](int bar) {
        if (bar < firstBar)
            return earlier(bar);
        const Slice& slice = *slices[bar - firstBar];
        return tr("%1, image %2: %3 · cycles %4 to %5 (%6)")
            .arg(tracks[firstTrack + slice.track()], QString::number(slice.image + 1), doing(slice, run->design),
                 grouped(slice.begin), grouped(slice.end), grouped(slice.end - slice.begin));
    };
    if (withMemories)
        timeline.diagram = {{tr("FIFO"), {firstTrack, firstTrack + 1}},
                            {tr("S1"), {firstTrack + 1, firstTrack + 2}},
                            {tr("C1"), {firstTrack + 2, firstTrack + 3}},
                            {tr("Band memories"), {firstTrack + 5, int(timeline.tracks.size())}},
                            {tr("S2"), {firstTrack + 3, firstTrack + 4}},
                            {tr("C2"), {firstTrack + 4, firstTrack + 5}}};
}

/// Each stage's track is shared: the model above, and the simulation below it.
void addSimulation(Timeline& timeline, const RecordedTimeline& recorded, int firstTrack, double perSecond)
{
    for (Timeline::Bar& bar : timeline.bars) {
        if (bar.track >= firstTrack && bar.track - firstTrack < int(Unit::BandMemory))
            bar.row = Timeline::Row::Upper;
    }
    const int firstBar = int(timeline.bars.size());
    for (const Slice& slice : recorded.slices) {
        const bool waits = slice.activity == Occupation::Blocked || slice.activity == Occupation::Overhead;
        timeline.bars.push_back({.track = firstTrack + int(slice.unit),
                                 .begin = double(slice.begin) * recorded.secondsATick * perSecond,
                                 .end = double(slice.end) * recorded.secondsATick * perSecond,
                                 .ink = slice.image,
                                 .strength = waits                                     ? 0.25
                                             : slice.activity == Occupation::FirstPass ? 0.7
                                                                                       : 1,
                                 .label = {},
                                 .row = Timeline::Row::Lower});
        timeline.duration = std::max(timeline.duration, timeline.bars.back().end);
    }
    timeline.details = [=, earlier = timeline.details](int bar) {
        return bar < firstBar ? earlier(bar) : tr("Simulated");
    };
}

/// From when S2 finished each image. The first interval is left out, since the pipeline is still filling.
QStringList simulatedRow(const RecordedTimeline& recorded)
{
    std::map<int, double> finished;
    for (const Slice& slice : recorded.slices) {
        if (slice.unit == Unit::S2)
            finished[slice.image] = double(slice.end) * recorded.secondsATick;
    }
    const double latency = finished.empty() ? unknown : finished.begin()->second;
    const double span = finished.size() < 3 ? unknown : finished.rbegin()->second - std::next(finished.begin())->second;
    return {tr("simulated"), number((double(finished.size()) - 2) / span), number(1000 * latency), {}};
}

Block summary(const Simulated& b, const Simulated* a, const RecordedTimeline* recorded)
{
    Table table{{{{}, tr("images a second"), tr("latency, ms"), tr("bottleneck")}}};
    for (const Simulated* run : {a, &b}) {
        if (!run)
            continue;
        if (run->design.exceedsDevice())
            table.alarms.append(table.rows.size());
        const QString name = run == a ? tr("A") : a ? tr("B") : recorded ? tr("modelled") : QString();
        table.rows.append({run->design.exceedsDevice() ? tr("%1 too large").arg(name).trimmed() : name,
                           number(run->timing.imagesPerSecond),
                           number(double(run->timing.latencyCycles) / run->design.hardware().clockMhz / 1000),
                           unitName(run->timing.bottleneck)});
    }
    if (recorded)
        table.rows.append(simulatedRow(*recorded));
    return {{}, table, Block::natural};
}

Block timelineFigure(const Scene& scene, QSizeF room)
{
    const auto b = std::make_shared<const Simulated>(scene.settings(), scene);
    const auto a = scene.setup.pinned ? std::make_shared<const Simulated>(*scene.setup.pinned, scene) : nullptr;
    const Design& design = b->design;
    const bool withTables = room.height() >= 500 && room.width() >= 700;
    const bool withMemories =
        room.height() >= (withTables ? 330 : 130) + 12.0 * double(5 + design.bands.size()) * (a ? 2 : 1);
    Timeline timeline{.duration = 0,
                      .axisLabel = scene.selection.inCycles ? tr("cycles, coloured by image")
                                                            : tr("milliseconds, coloured by image")};
    if (a)
        addTracks(timeline, a, scene, tr("A") + u' ', withMemories);
    const int firstTrack = int(timeline.tracks.size());
    addTracks(timeline, b, scene, a ? tr("B") + u' ' : QString(), withMemories);
    const RecordedTimeline* recorded = scene.studyResults.simulation.get();
    if (recorded)
        addSimulation(timeline, *recorded, firstTrack,
                      scene.selection.inCycles ? design.hardware().clockMhz * 1e6 : 1000);
    QString subject =
        tr("%1 × %1 pixels at %2 MHz").arg(design.circuit.side).arg(number(design.hardware().clockMhz, 5));
    if (recorded)
        subject = tr("thin bars: simulated, from %1").arg(toQt(recorded->name));
    Block figure =
        Block::column({Block{titled({tr("Modelled pipeline"), subject}), std::move(timeline)}.named("timeline")});
    figure.children.push_back(summary(*b, a.get(), recorded));
    if (!withTables)
        return figure;
    const Block tables = Block::row(
        {Block{titled({tr("Performance"), tr("published: preset fpga")}), performanceTable(design, b->timing)},
         Block{titled({tr("Where the cycles go"), tr("modelled")}), stageTable(design, b->timing)},
         Block{titled({tr("Resources"), QString(design.device().title)}), resourceTable(design), 1.35}.named(
             "resources")},
        Block::natural);
    figure = Block::column({std::move(figure).named("rates"), tables});
    return figure;
}

Block resourcesFigure(const Scene& scene, QSizeF room)
{
    const Design design(scene.settings(), scene.setup.learning.model.get());
    const Block totals{titled({QString(design.device().title), tr("published: preset fpga")}), resourceTable(design),
                       Block::natural};
    const Block parts{titled({tr("By part"), tr("as Yosys would count them")}), partTable(design), Block::natural};
    const QString rate = tr("It fits, and takes %1 images a second.").arg(number(simulate(design).imagesPerSecond));
    const Text verdict =
        design.exceedsDevice() ? shortageOf(design) : design.idlePrototypes().value_or(Text::verbatim(toStd(rate)));
    const Block note{{}, Note{translated(verdict), true}, Block::natural};
    if (room.width() < 640 && room.height() < 420)
        return Block::column({totals, note});

    const Block tables =
        room.width() < 640 ? Block::column({totals, parts}) : Block::row({totals, parts}, Block::natural);
    return Block::column({note, tables});
}

std::string hardwareKey(const Scene& scene)
{
    const auto design = [](const Settings& settings) {
        return phaseKey(settings, Phase::Input, Phase::Hardware) + std::to_string(settings.input.size);
    };
    if (scene.selection.hardwarePage != HardwarePage::Timeline || scene.studyResults.simulation ||
        whyNoHardware(scene.settings()))
        return {};
    const Model* model = scene.setup.learning.model.get();
    return design(scene.settings()) + (scene.setup.pinned ? design(*scene.setup.pinned) : "") +
           scene.result.network.nodes[chain::match].layer.key +
           QString(" %1 %2 %3")
               .arg(int(scene.selection.inCycles))
               .arg(scene.selection.plane)
               .arg(model ? model->identity : 0)
               .toStdString();
}

} // namespace

Block hardwareFigure(const Scene& scene, QSizeF room)
{
    if (const std::optional<Text> reason = whyNoHardware(scene.settings()))
        return {tr("Not modelled"), Note{translated(*reason)}};
    if (scene.selection.hardwarePage == HardwarePage::Datapath)
        return datapathFigure(scene, room);
    if (scene.selection.hardwarePage == HardwarePage::Sweep)
        return sweepFigure(scene, room);
    try {
        const bool resources = scene.selection.hardwarePage == HardwarePage::Resources;
        return resources ? resourcesFigure(scene, room) : timelineFigure(scene, room);
    } catch (const Error& refusal) {
        return {tr("This cannot be built"), Note{describe(refusal)}};
    }
}

View hardwareView()
{
    return {.name = "hardware",
            .title = Text("Hardware"),
            .draw = hardwareFigure,
            .explanation =
                Text("A model of the FPGA pipeline. S1 takes 2 × pixels × sizes cycles an image, and S2 takes Σ (m − n "
                     "+ 1)² n² × 2 over bands of side m and prototypes of side n. Each band has one memory, so S1 must "
                     "wait until S2 has read it. A click sets a cursor, and a right click a second one."),
            .exportAspect = 1.4,
            .narrowHeight = 400,
            .dependsOn = hardwareKey,
            .place = View::Place::Lower,
            .task = Task::Hardware,
            .needs = {.hardwarePage = true}};
}

} // namespace hmax
