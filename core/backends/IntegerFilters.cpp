#include "core/backends/IntegerFilters.h"

#include "core/filters/Gabor.h"

#include <array>
#include <bit>
#include <cmath>
#include <numeric>

namespace hmax {
namespace {

/// A term with a column of unit norm.
SeparableTerm balanced(SeparableTerm term)
{
    const double length = norm(term.column);
    for (double& tap : term.column)
        tap /= length;
    for (double& tap : term.row)
        tap *= length;
    return term;
}

/// The most fraction bits at which every tap still fits the width.
int fractionBitsFor(const std::vector<std::vector<SeparableTerm>>& filters, std::vector<double> SeparableTerm::*part,
                    int bits)
{
    double largest = 1e-3;
    for (const std::vector<SeparableTerm>& terms : filters) {
        for (const SeparableTerm& term : terms) {
            for (const double tap : term.*part)
                largest = std::max(largest, std::abs(tap));
        }
    }
    return int(std::floor(std::log2((double(Format{bits, true}.highest()) + 0.49) / largest)));
}

/// Rounds the taps. If the largest code is negative all are negated, and `sign` with them, so that mirror images share.
std::vector<int> toCodes(const std::vector<double>& taps, int fractionBits, int& sign)
{
    std::vector<int> codes;
    codes.reserve(taps.size());
    for (const double tap : taps)
        codes.push_back(int(std::lround(std::ldexp(tap, fractionBits))));
    if (*std::ranges::max_element(codes, {}, [](int code) { return std::abs(code); }) < 0) {
        std::ranges::transform(codes, codes.begin(), std::negate());
        sign = -sign;
    }
    return codes;
}

int64_t sumOf(const std::vector<int>& codes)
{
    return std::accumulate(codes.begin(), codes.end(), int64_t(0));
}

void addFilter(SizeRom& rom, const std::vector<SeparableTerm>& terms, int columnBits, int rowBits)
{
    std::vector<SizeRom::Use>& uses = rom.uses.emplace_back();
    int64_t total = 0;
    for (const SeparableTerm& term : terms) {
        int sign = 1;
        const std::vector<int> column = toCodes(term.column, columnBits, sign);
        const std::vector<int> row = toCodes(term.row, rowBits, sign);
        const int columnIndex = int(std::ranges::find(rom.columns, column) - rom.columns.begin());
        if (columnIndex == int(rom.columns.size()))
            rom.columns.push_back(column);
        const int pass = int(std::ranges::find_if(rom.passes,
                                                  [&](const SizeRom::Pass& known) {
                                                      return known.column == columnIndex && known.row == row;
                                                  }) -
                             rom.passes.begin());
        if (pass == int(rom.passes.size()))
            rom.passes.push_back({columnIndex, row});
        uses.push_back({pass, sign});
        total += sign * sumOf(column) * sumOf(row);
    }
    // From the rounded taps, so that a blank image gives as little as it can.
    rom.means.push_back(std::llround(double(total) / (rom.size * rom.size)));
}

SizeRom makeRom(std::span<const Filter> filters, const DatapathSettings& datapath)
{
    std::vector<std::vector<SeparableTerm>> terms;
    for (const Filter& filter : filters) {
        terms.emplace_back();
        for (const SeparableTerm& term : std::span(filter.terms).first(filter.terms.size() - 1)) {
            if (norm(term.column) > 0)
                terms.back().push_back(balanced(term));
        }
    }
    const int columnBits = fractionBitsFor(terms, &SeparableTerm::column, datapath.coefficientBits);
    const int rowBits = fractionBitsFor(terms, &SeparableTerm::row, datapath.coefficientBits);
    SizeRom rom{filters.front().shape.size};
    for (const std::vector<SeparableTerm>& filter : terms)
        addFilter(rom, filter, columnBits, rowBits);

    // The worst image is white under the taps of one sign, and black under the others.
    int64_t worst = 0;
    for (const std::vector<int>& column : rom.columns) {
        int64_t positive = 0;
        for (const int code : column)
            positive += std::max(code, 0);
        worst = std::max({worst, positive, positive - sumOf(column)});
    }
    worst *= int64_t(whiteCode(datapath));
    rom.worstFirstPassBits = int(std::bit_width(uint64_t(worst))) + 1;
    int safeShift = 0;
    while (std::ceil(std::ldexp(double(worst), -safeShift)) >
           double(Format{datapath.firstPassBits + datapath.firstPassTrim, true}.highest()))
        ++safeShift;
    rom.firstPassShift = safeShift;
    rom.outputShift = normFractionBits + datapath.s1Bits + datapath.s1Trim - columnBits - rowBits;
    return rom;
}

/// Splits each code into signed 16-bit digits, and puts those of two neighbouring taps into a word.
std::vector<std::vector<int32_t>> pairedDigits(std::vector<std::vector<int>> filters, int bits)
{
    std::vector<std::vector<int32_t>> digits(divideUp(bits, 16));
    for (std::vector<int>& codes : filters) {
        codes.push_back(0);
        for (std::vector<int32_t>& words : digits) {
            for (size_t i = 0; i < codes.size(); i += 2)
                words.push_back(uint16_t(codes[i]) | int16_t(codes[i + 1]) << 16);
            for (int& code : codes)
                code = (code - int16_t(code)) >> 16;
        }
    }
    return digits;
}

// The kernels do not keep these two, so a probe has them computed again.

std::vector<double> windowSums(const double* integral, ptrdiff_t stride, int size, int width)
{
    const double* below = integral + size * stride;
    std::vector<double> sums(width);
    for (int x = 0; x < width; ++x)
        sums[x] = below[x + size] - below[x] - integral[x + size] + integral[x];
    return sums;
}

std::vector<double> added(std::span<const kernels::Addend> addends, int width)
{
    std::vector<double> sums(width);
    for (const auto& [values, weight] : addends) {
        for (int x = 0; x < width; ++x)
            sums[x] += weight * values[x];
    }
    return sums;
}

/// Wide enough never to overflow.
constexpr Format unbounded{52, true};

} // namespace

Symmetry symmetryOf(const std::vector<int>& taps)
{
    if (std::equal(taps.begin(), taps.end(), taps.rbegin()))
        return Symmetry::Even;
    const auto opposite = [](int a, int b) { return a == -b; };
    return std::equal(taps.begin(), taps.end(), taps.rbegin(), opposite) ? Symmetry::Odd : Symmetry::None;
}

std::vector<int> SizeRom::taps() const
{
    std::vector<int> all;
    for (const std::vector<int>& column : columns)
        all.insert(all.end(), column.begin(), column.end());
    for (const Pass& pass : passes)
        all.insert(all.end(), pass.row.begin(), pass.row.end());
    return all;
}

PixelCodes::PixelCodes(const Stack& level, const DatapathSettings& datapath)
    : stride(wholeVectors(level.cols() + 1) + vectorSlack), pairs(divideUp(datapath.pixelBits, 8)),
      sums((level.rows() + 2) * stride, 0.0), squares(sums.size(), 0.0)
{
    const double white = whiteCode(datapath);
    std::vector<int> codes(sums.size());
    for (int y = 0; y < level.rows(); ++y) {
        int64_t sum = 0;
        int64_t square = 0;
        for (int x = 0; x < level.cols(); ++x) {
            const int64_t code = std::isnan(level.at(0, y, x)) ? 0 : pixelCode(level.at(0, y, x), white);
            const ptrdiff_t i = y * stride + x;
            codes[i] = int(code);
            sums[i + stride + 1] = sums[i + 1] + double(sum += code);
            squares[i + stride + 1] = squares[i + 1] + double(square += code * code);
        }
    }
    for (int shift = 0; Buffer<int32_t> & words : pairs) {
        words.resize(codes.size() - stride);
        std::transform(codes.begin(), codes.end() - stride, codes.begin() + stride, words.begin(),
                       [=](int code, int below) { return (code >> shift & 0xFF) | (below >> shift & 0xFF) << 16; });
        shift += 8;
    }
}

IntegerFilters::IntegerFilters(const FilterBank& bank, const DatapathSettings& datapath) : m_datapath(datapath)
{
    for (size_t s = 0; s < bank.sizes.size(); ++s) {
        const SizeRom& rom = m_roms.emplace_back(
            makeRom(std::span(bank.filters).subspan(s * bank.orientations, bank.orientations), datapath));
        Taps& taps = m_taps.emplace_back(Taps{pairedDigits(rom.columns, datapath.coefficientBits), {}});
        for (const SizeRom::Pass& pass : rom.passes)
            taps.rows.emplace_back(std::array{std::vector<double>(pass.row.begin(), pass.row.end())});
    }
}

/// Long multiplication: bytes times 16-bit digits, whose sums over a column fit 32 bits.
void IntegerFilters::firstPasses(const PixelCodes& pixels, int sizeIndex, int top, Span cols,
                                 kernels::RowsOf<double> out) const
{
    const SizeRom& rom = m_roms[sizeIndex];
    const auto& digits = m_taps[sizeIndex].columns;
    for (size_t byte = 0; byte < pixels.pairs.size(); ++byte) {
        for (size_t digit = 0; digit < digits.size(); ++digit)
            kernels::pairedSums(&pixels.pairs[byte][top * pixels.stride + cols.begin], 2 * pixels.stride,
                                {digits[digit].data(), rom.size / 2 + 1}, int(rom.columns.size()),
                                double(1 << (8 * byte + 16 * digit)), byte + digit > 0, cols.size(), out);
    }
}

void IntegerFilters::filterRow(const PixelCodes& pixels, int sizeIndex, int y, Span cols, kernels::Rows out,
                               const Probe& probe) const
{
    const SizeRom& rom = m_roms[sizeIndex];
    const Taps& taps = m_taps[sizeIndex];
    const int radius = rom.size / 2;
    const int width = cols.size();
    const int covered = width + 2 * radius;
    const int left = cols.begin - radius;
    const size_t stride = wholeVectors(covered) + vectorSlack / 2;
    thread_local Buffer<double> scratch;
    scratch.resize(std::max(scratch.size(), (rom.columns.size() + rom.passes.size() + 3) * stride), 0.0);
    double* const first = scratch.data();
    double* const second = first + rom.columns.size() * stride;
    double* const totals = second + rom.passes.size() * stride;
    double* const norms = totals + stride;
    double* const quotients = norms + stride;

    const double bias = roundingBias(m_datapath);
    const auto dropped = double(int64_t(1) << rom.firstPassShift);
    firstPasses(pixels, sizeIndex, y - radius, {left, left + covered}, {first, ptrdiff_t(stride)});
    for (size_t i = 0; i < rom.columns.size(); ++i) {
        double* const row = first + i * stride;
        kernels::narrow(row, covered, {1 / dropped, bias, probe ? unbounded : firstPassFormat()});
        if (probe) {
            probe(Signal::FirstPass, int(i), left, {row, size_t(covered)});
            kernels::narrow(row, covered, {1, 0, firstPassFormat()});
        }
    }
    for (size_t i = 0; i < rom.passes.size(); ++i)
        kernels::foldedSums(first + rom.passes[i].column * stride + radius, 1, taps.rows[i], width,
                            {second + i * stride, 0});

    const ptrdiff_t corner = (y - radius) * pixels.stride + left;
    kernels::windowTotals(&pixels.sums[corner], &pixels.squares[corner], pixels.stride, rom.size,
                          1 << 2 * normFractionBits, width, totals, norms);

    const auto show = [&](Signal signal, size_t plane, const double* codes) {
        probe(signal, int(plane), cols.begin, {codes, size_t(width)});
    };
    if (probe) {
        for (size_t i = 0; i < rom.passes.size(); ++i)
            show(Signal::SecondPass, i, second + i * stride);
        show(Signal::Sum, 0, totals);
        show(Signal::Energy, 0, windowSums(&pixels.squares[corner], pixels.stride, rom.size, width).data());
        show(Signal::Norm, 0, norms);
    }

    const double gain = std::ldexp(1, rom.outputShift);
    const double unit = 1 / codesPerUnit(m_datapath.s1Bits, m_datapath);
    thread_local std::vector<kernels::Addend> addends;
    for (int plane = 0; plane < int(rom.uses.size()); ++plane) {
        addends.assign(1, {totals, -double(rom.means[plane])});
        for (const SizeRom::Use use : rom.uses[plane])
            addends.push_back({second + use.pass * stride, use.sign * dropped});
        kernels::normalisedMagnitudes(addends, norms, width, quotients);
        if (probe) {
            show(Signal::Response, plane, added(addends, width).data());
            kernels::narrow(quotients, width, {gain, bias, unbounded});
            show(Signal::S1, plane, quotients);
        }
        kernels::narrowToFloats(quotients, width, {probe ? 1 : gain, bias, s1Format()}, unit, out[plane]);
    }
}

} // namespace hmax
