#include "tests/support/PlainIntegers.h"

#include <cmath>

namespace hmax {
namespace {

__extension__ using Wide = __int128;

Wide power(int exponent)
{
    return Wide(1) << exponent;
}

/// round(a / b) for b > 0.
Wide rounded(Wide a, Wide b, const DatapathSettings& widths)
{
    if (widths.rounding == Rounding::Nearest) {
        a = 2 * a + b;
        b *= 2;
    }
    return a / b - Wide(a % b < 0);
}

int64_t fit(Wide value, int bits, bool isSigned, const DatapathSettings& widths)
{
    const Wide lowest = isSigned ? -power(bits - 1) : 0;
    if (widths.overflow == Overflow::Saturate)
        return int64_t(std::clamp(value, lowest, lowest + power(bits) - 1));
    return int64_t(((value - lowest) % power(bits) + power(bits)) % power(bits) + lowest);
}

int64_t rewidth(Wide code, int from, int to, const DatapathSettings& widths)
{
    return int64_t(to >= from ? code * power(to - from)
                              : std::min(rounded(code, power(from - to), widths), power(to) - 1));
}

int64_t s1At(const CodeMap& pixels, const SizeRom& rom, size_t plane, int top, int left, const DatapathSettings& widths)
{
    Wide sum = 0;
    Wide energy = 0;
    Wide second = 0;
    for (int i = 0; i < rom.size * rom.size; ++i) {
        const Wide pixel = pixels.at(top + i / rom.size, left + i % rom.size);
        sum += pixel;
        energy += pixel * pixel;
    }
    for (const SizeRom::Use use : rom.uses[plane]) {
        const SizeRom::Pass& pass = rom.passes[use.pass];
        for (int c = 0; c < rom.size; ++c) {
            Wide first = 0;
            for (int r = 0; r < rom.size; ++r)
                first += Wide(rom.columns[pass.column][r]) * pixels.at(top + r, left + c);
            second += Wide(use.sign) * pass.row[c] *
                      fit(rounded(first, power(rom.firstPassShift), widths), widths.firstPassBits, true, widths);
        }
    }
    const Wide response = second * power(rom.firstPassShift) - rom.means[plane] * sum;
    Wide norm = 0;
    for (int bit = 40; bit >= 0; --bit)
        norm += (norm + power(bit)) * (norm + power(bit)) <= energy << 16 ? power(bit) : 0;
    if (norm == 0)
        return 0;
    const Wide magnitude = response < 0 ? -response : response;
    return fit(
        rounded(magnitude * power(std::max(rom.outputShift, 0)), norm * power(std::max(-rom.outputShift, 0)), widths),
        widths.s1Bits, false, widths);
}

} // namespace

CodeLayer plainIntegerS1(const CodeMap& pixels, std::span<const SizeRom> roms, const DatapathSettings& widths)
{
    CodeLayer s1;
    for (const SizeRom& rom : roms) {
        s1.emplace_back();
        for (size_t plane = 0; plane < rom.uses.size(); ++plane) {
            CodeMap& map = s1.back().emplace_back(CodeMap{pixels.rows - rom.size + 1, pixels.cols - rom.size + 1});
            for (int i = 0; i < map.rows * map.cols; ++i)
                map.codes.push_back(s1At(pixels, rom, plane, i / map.cols, i % map.cols, widths));
        }
    }
    return s1;
}

CodeLayer plainIntegerC1(const CodeLayer& s1, const DatapathSettings& widths)
{
    CodeLayer c1(s1.size() / 2);
    for (size_t band = 0; band < c1.size(); ++band) {
        const int step = 4 + int(band);
        for (size_t plane = 0; plane < s1[0].size(); ++plane) {
            const CodeMap& small = s1[2 * band][plane];
            const CodeMap& large = s1[2 * band + 1][plane];
            CodeMap& map = c1[band].emplace_back(CodeMap{large.rows / step - 1, large.cols / step - 1});
            for (int i = 0; i < map.rows * map.cols; ++i) {
                int64_t most = 0;
                for (int j = 0; j < 4 * step * step; ++j) {
                    const int y = i / map.cols * step + j / (2 * step);
                    const int x = i % map.cols * step + j % (2 * step);
                    most = std::max({most, large.at(y, x), small.at(y + 1, x + 1)});
                }
                map.codes.push_back(rewidth(most, widths.s1Bits, widths.c1Bits, widths));
            }
        }
    }
    return c1;
}

Match plainIntegerC2(const CodeLayer& c1, const PrototypeSet& set, int index, const Settings& settings)
{
    const DatapathSettings& widths = settings.datapath;
    const bool manhattan = settings.first<MatchSettings>().metric == Metric::Manhattan;
    const int common = std::max(widths.c1Bits, widths.prototypeBits);
    const int largest = settings.first<MatchSettings>().dictionary.sizes.back();
    const int bits = widths.c2Bits > 0 ? widths.c2Bits
                                       : (manhattan ? common + 1 : 2 * common) +
                                             int(std::ceil(std::log2(set.planes * largest * largest)));
    Match best;
    for (int band = 0; band < int(c1.size()); ++band) {
        for (int top = 0; top + set.side <= c1[band][0].rows; ++top) {
            for (int left = 0; left + set.side <= c1[band][0].cols; ++left) {
                Wide sum = 0;
                for (int i = 0; i < set.length(); ++i) {
                    const int64_t cut =
                        std::llround(std::ldexp(set.prototype(index)[i], widths.c1Bits + widths.s1Trim));
                    const Wide difference = rewidth(c1[band][i / set.side / set.side].at(top + i / set.side % set.side,
                                                                                         left + i % set.side),
                                                    widths.c1Bits, common, widths) -
                                            rewidth(rewidth(cut, widths.c1Bits, widths.prototypeBits, widths),
                                                    widths.prototypeBits, common, widths);
                    sum += manhattan ? (difference < 0 ? -difference : difference) : difference * difference;
                }
                if (const int64_t code = fit(sum, bits, false, widths); !best.found() || code < best.code)
                    best = {0, {band, top, left}, code};
            }
        }
    }
    return best;
}

} // namespace hmax
