#include "app/figures/Parts.h"
#include "app/figures/Views.h"
#include "core/hardware/Chain.h"
#include "widgets/Translation.h"
#include "widgets/figure/Surface.h"

#include <cmath>
#include <numeric>

namespace hmax {
namespace {

QStringList signalNames()
{
    return {tr("Pixels"),     tr("Coefficients"),  tr("First pass"), tr("S1"),
            tr("C1"),         tr("Prototypes"),    tr("S2 sums"),    tr("Second pass"),
            tr("Window sum"), tr("Window energy"), tr("Response R"), tr("Norm N")};
}

/// Those that the settings do not name are left out where there is little room, unless one is selected.
Block table(const std::vector<SignalReport>& reports, int selected, bool all)
{
    using enum Signal;
    constexpr std::array inOrder{Pixel,    Coefficient, FirstPass, SecondPass, Sum,       Energy,
                                 Response, Norm,        S1,        C1,         Prototype, C2};
    Table table{.rows = {{tr("bits"), tr("width"), tr("worst"), tr("seen"), tr("overflows")}}};
    for (const Signal signal : inOrder) {
        const SignalReport& report = reports[size_t(signal)];
        if (int(signal) == selected)
            table.selected = table.rows.size();
        else if (!all && signal > C2)
            continue;
        if (report.overflows > 0)
            table.alarms.append(table.rows.size());
        table.rows.append({signalNames()[int(report.signal)], QString::number(report.format.bits),
                           QString::number(report.worstBits), QString::number(report.observedBits()),
                           grouped(report.overflows)});
        table.targets.append({SignalRow, int(report.signal)});
    }
    return {titled({tr("Signals"), tr("worst case modelled, the rest measured")}), table, Block::natural};
}

Block histogram(const SignalReport& report)
{
    const int most = std::max({report.format.bits, report.worstBits, report.observedBits()}) + 1;
    const double total = std::max(1.0, std::accumulate(report.countByBits.begin(), report.countByBits.end(), 0.0));
    Series shares{Series::Style::Steps, Strong};
    for (int bits = 0; bits <= most; ++bits)
        shares.add(bits, bits < int(report.countByBits.size()) ? 100 * report.countByBits[bits] / total : 0);
    const double top = roundedUp(std::ranges::max(shares.y));
    const Series range{Series::Style::Area, 2, {}, {-0.5, report.format.bits + 0.5}, {top, top}};
    return {titled({signalNames()[int(report.signal)], tr("shaded: what fits")}),
            Plot{.x = {tr("bits needed"), -0.5, most + 0.5, false, true},
                 .y = {"%", 0, top},
                 .series = {range, shares},
                 .target = {SignalRow, int(report.signal)}}};
}

/// Of the chosen signal or, if that never overflows, of the first that does.
Block places(const Scene& scene, const SignalReport& chosen)
{
    constexpr int mostMarks = 1500;
    const std::vector<SignalReport>& reports = *scene.signalReports;
    const auto first = std::ranges::find_if(reports, [](const SignalReport& any) { return any.overflows > 0; });
    const SignalReport& report = chosen.overflows > 0 || first == reports.end() ? chosen : *first;
    Tile tile = inputTile(scene.result);
    const Stack& counts = report.places;
    const auto marked = int(std::ranges::count_if(counts.values(), [](float count) { return count > 0; }));
    for (int i = 0, seen = 0; i < int(counts.cells()); ++i) {
        if (counts.values()[i] > 0 && seen++ % divideUp(marked, mostMarks) == 0)
            tile.boxes.append({counts.x().centre(i % counts.cols()) - 0.25,
                               counts.y().centre(int(i / counts.cols())) - 0.25, 0.5, 0.5});
    }
    return {report.overflows > 0 ? tr("Overflow in %1").arg(signalNames()[int(report.signal)]) : tr("No overflow"),
            Mosaic{.tiles = {tile}, .scale = {ColorMap::Grey}, .frame = retinaOf(scene.result), .colorBar = false},
            0.7};
}

} // namespace

Block datapathFigure(const Scene& scene, QSizeF room)
{
    if (const std::optional<Text> reason = whyNoHardware(scene.settings()))
        return {tr("Not modelled"), Note{translated(*reason)}};
    if (!scene.signalReports)
        return {tr("The datapath is in floating point"),
                Note{tr("Choose preset fpga, or turn on Integers in the settings, to see each signal's bits.")}};
    const std::vector<SignalReport>& reports = *scene.signalReports;
    const SignalReport& chosen = reports[scene.selection.signal];
    const Block signalTable =
        table(reports, scene.selection.signal, room.width() >= 600 && room.height() >= 520).named("signals");
    if (room.width() < 600 || room.height() < 400)
        return room.width() > 2 * room.height()
                   ? Block::row({signalTable, histogram(chosen), places(scene, chosen)})
                   : Block::column({signalTable, Block::row({histogram(chosen), places(scene, chosen)})});
    const auto of = [&](Signal signal) { return histogram(reports[size_t(signal)]); };
    return Block::column({Block::row({signalTable, histogram(chosen), places(scene, chosen)}, 1.8),
                          Block::row({of(Signal::Pixel), of(Signal::Coefficient), of(Signal::FirstPass)}),
                          Block::row({of(Signal::S1), of(Signal::C1), of(Signal::Prototype), of(Signal::C2)})});
}

View datapathView()
{
    return {.name = "datapath",
            .title = Text("Datapath"),
            .draw = datapathFigure,
            .exportAspect = 1.4,
            .narrowHeight = 400,
            .needs = {.signalReports = true}};
}

} // namespace hmax
