#include "core/hardware/Signals.h"

#include "core/hardware/Chain.h"

#include <bit>
#include <cmath>
#include <mutex>

namespace hmax {
namespace {

/// Returns whether the code overflows.
bool tally(std::array<double, 64>& counts, const Format& format, double value)
{
    const auto code = int64_t(value);
    const int bits = int(std::bit_width(uint64_t(code < 0 ? ~code : code))) + int(format.isSigned);
    counts[std::min<size_t>(bits, counts.size() - 1)] += 1;
    return bits > format.bits;
}

void markOverflow(SignalReport& report, double y, double x)
{
    Stack& places = report.places;
    ++report.overflows;
    places.at(0, std::clamp(places.y().cellAt(y), 0, places.rows() - 1),
              std::clamp(places.x().cellAt(x), 0, places.cols() - 1)) += 1;
}

void tallyValues(SignalReport& report, std::span<const float> values, double codesPerUnit)
{
    for (const float value : values) {
        if (!std::isnan(value))
            tally(report.countByBits, report.format, std::round(value * codesPerUnit));
    }
}

void observeSums(const Result& result, SignalReport& report, const Job& job)
{
    std::mutex turn;
    integerMatcher(result.network)
        .visitSums(
            result.maps(chain::pool),
            [&](int unit, std::span<const WindowPlace> places, std::span<const double> sums) {
                const double middle = (result.network.dictionaryOf(chain::match).sideOf(unit) - 1) / 2.0;
                const std::scoped_lock lock(turn);
                for (size_t i = 0; i < sums.size(); ++i) {
                    const Stack& band = result.maps(chain::pool)[places[i].band];
                    if (tally(report.countByBits, report.format, sums[i]))
                        markOverflow(report, band.y().centre(places[i].top + middle),
                                     band.x().centre(places[i].left + middle));
                }
            },
            job);
}

} // namespace

int SignalReport::observedBits() const
{
    int bits = int(countByBits.size()) - 1;
    while (bits > 0 && countByBits[bits] == 0)
        --bits;
    return bits;
}

Format formatOf(Signal signal, const Circuit& circuit)
{
    const DatapathSettings& widths = circuit.widths;
    switch (signal) {
    case Signal::Pixel: return {widths.pixelBits};
    case Signal::Coefficient: return {widths.coefficientBits, true};
    case Signal::FirstPass: return {widths.firstPassBits, true, widths.overflow};
    case Signal::SecondPass: return {circuit.passBits(), true};
    case Signal::Sum: return {circuit.sumBits()};
    case Signal::Energy: return {circuit.energyBits()};
    case Signal::Response: return {circuit.responseBits(), true};
    case Signal::Norm: return {circuit.normBits()};
    case Signal::S1: return {widths.s1Bits, false, widths.overflow};
    case Signal::C1: return {widths.c1Bits};
    case Signal::Prototype: return {widths.prototypeBits};
    case Signal::C2: break;
    }
    return {circuit.c2Bits, false, widths.overflow};
}

void visitS1Codes(const Result& result, const RowVisitor& visit, const Job& job)
{
    const IntegerFilters& filters = integerFilters(result.network);
    int scale = 0;
    for (const Stack& level : result.maps(inputLayer)) {
        const PixelCodes pixels(level, filters.datapath());
        Buffer<float> discarded(level.cols());
        for (int s = 0; s < int(filters.roms().size()); ++s, ++scale) {
            job.throwIfCancelled();
            const int radius = filters.roms()[s].size / 2;
            const Span rows = level.knownRows();
            const Span cols{level.knownCols().begin + radius, level.knownCols().end - radius};
            for (int y = rows.begin + radius; y < rows.end - radius && cols.size() > 0; ++y)
                filters.filterRow(pixels, s, y, cols, {discarded.data(), 0},
                                  [&](Signal signal, int plane, int left, std::span<const double> codes) {
                                      visit(scale, y, signal, plane, left, codes);
                                  });
        }
    }
}

std::vector<SignalReport> observeSignals(const Result& result, const Job& job)
{
    const DatapathSettings& widths = result.settings().datapath;
    const IntegerFilters& filters = integerFilters(result.network);
    const Dictionary& dictionary = result.network.dictionaryOf(chain::match);
    const Circuit circuit(result.settings(), &dictionary, 0);
    std::vector<SignalReport> reports;
    for (int signal = 0; signal < signalCount; ++signal) {
        const Format format = formatOf(Signal(signal), circuit);
        reports.push_back({.signal = Signal(signal),
                           .format = format,
                           .worstBits = format.bits,
                           .places = Stack(1, result.image().y(), result.image().x(), 0)});
    }
    const auto of = [&](Signal signal) -> SignalReport& { return reports[size_t(signal)]; };
    of(Signal::FirstPass).worstBits = 0;
    of(Signal::S1).worstBits += widths.s1Trim;
    of(Signal::C2).worstBits =
        worstC2Bits(widths, result.settings().first<MatchSettings>().metric, dictionary.sets.back().length());

    for (const Stack& level : result.maps(inputLayer))
        tallyValues(of(Signal::Pixel), level.values(), whiteCode(widths));
    for (const Stack& band : result.maps(chain::pool))
        tallyValues(of(Signal::C1), band.values(), codesPerUnit(widths.c1Bits, widths));
    for (int unit = 0; unit < dictionary.count(); ++unit)
        tallyValues(of(Signal::Prototype), integerMatcher(result.network).prototype(unit).values(),
                    codesPerUnit(widths.prototypeBits, widths));
    for (const SizeRom& rom : filters.roms()) {
        of(Signal::FirstPass).worstBits =
            std::max(of(Signal::FirstPass).worstBits, rom.worstFirstPassBits - rom.firstPassShift);
        for (const int code : rom.taps())
            tally(of(Signal::Coefficient).countByBits, of(Signal::Coefficient).format, code);
    }

    visitS1Codes(
        result,
        [&](int scale, int y, Signal signal, int, int left, std::span<const double> codes) {
            SignalReport& report = of(signal);
            const Stack& level = result.maps(inputLayer)[scale / filters.roms().size()];
            for (size_t x = 0; x < codes.size(); ++x) {
                if (tally(report.countByBits, report.format, codes[x]))
                    markOverflow(report, level.y().centre(y), level.x().centre(left + double(x)));
            }
        },
        job);
    observeSums(result, of(Signal::C2), job);
    return reports;
}

} // namespace hmax
