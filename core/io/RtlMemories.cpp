#include "core/io/RtlMemories.h"

#include "core/hardware/Levels.h"
#include "core/hardware/Memories.h"

namespace hmax {
namespace {

/// A file for $readmemh whose words are made of fields. The first field of a word is its lowest.
class WideRom {
public:
    WideRom(const std::string& name, const std::string& layout) : m_file{name + ".hex", "// " + layout + '\n'} {}

    void add(int64_t code, int bits)
    {
        for (int bit = 0; bit < bits; ++bit)
            m_bits.push_back((code >> bit & 1) != 0);
    }

    void endWord()
    {
        m_bits.resize(size_t(4) * divideUp(int(m_bits.size()), 4));
        for (size_t end = m_bits.size(); end > 0; end -= 4) {
            const int digit = 8 * m_bits[end - 1] + 4 * m_bits[end - 2] + 2 * m_bits[end - 3] + m_bits[end - 4];
            m_file.bytes += "0123456789abcdef"[digit];
        }
        m_file.bytes += '\n';
        m_bits.clear();
    }

    void addWord(int64_t code, int bits)
    {
        add(code, bits);
        endWord();
    }

    const NamedBytes& file() const { return m_file; }

private:
    NamedBytes m_file;
    std::vector<bool> m_bits;
};

/// The tap of a filter that lies `offset` after its middle. Filters and taps that a size lacks are 0.
int tapOf(const SizeRom& rom, size_t filter, bool secondPass, int offset)
{
    if (filter >= rom.passes.size() || offset > rom.size / 2)
        return 0;
    const SizeRom::Pass& pass = rom.passes[filter];
    return (secondPass ? pass.row : rom.columns[pass.column])[rom.size / 2 + offset];
}

NamedBytes taps(const Circuit& circuit)
{
    WideRom file("taps", "Words: size, pass, phase. From the low bits: filter, multiplier.");
    const int reuse = circuit.hardware.reuse;
    for (const SizeRom& rom : circuit.roms) {
        for (int word = 0; word < 2 * reuse; ++word) {
            for (int filter = 0; filter < circuit.filters; ++filter) {
                for (int m = 0; m < circuit.multipliers(); ++m)
                    file.add(tapOf(rom, filter, word >= reuse, m * reuse + word % reuse),
                             circuit.widths.coefficientBits);
            }
            file.endWord();
        }
    }
    return file.file();
}

NamedBytes means(const Circuit& circuit)
{
    WideRom file("means", "Words: size. From the low bits: angle.");
    for (const SizeRom& rom : circuit.roms) {
        for (const int64_t mean : rom.means)
            file.add(mean, circuit.meanBits());
        file.endWord();
    }
    return file.file();
}

NamedBytes prototypes(const Network& network, const Circuit& circuit)
{
    WideRom file("prototypes", "Words: size, group, pair of angles, row, column. From the low bits: lane, angle.");
    const std::vector<Memory> stored = prototypeRoms(network, circuit);
    for (size_t s = 0; s < circuit.sets.size(); ++s) {
        const auto [side, count] = circuit.sets[s];
        const int area = side * side;
        const auto wordOf = [&, count = count](int prototype, int angle, int cell) {
            const bool exists = prototype < count && angle < circuit.orientations;
            return exists ? stored[s].codes[(size_t(prototype) * circuit.orientations + angle) * area + cell] : 0;
        };
        for (int first = 0; first < count; first += circuit.lanes()) {
            for (int word = 0; word < circuit.pairs() * area; ++word) {
                for (int lane = 0; lane < circuit.lanes(); ++lane) {
                    file.add(wordOf(first + lane, word / area * 2, word % area), circuit.storedBits);
                    file.add(wordOf(first + lane, word / area * 2 + 1, word % area), circuit.storedBits);
                }
                file.endWord();
            }
        }
    }
    return file.file();
}

std::vector<NamedBytes> levelRoms(const Network& network, const Circuit& circuit)
{
    WideRom thresholds("thresholds", "Words: band. From the low bits: angle, level.");
    WideRom levels("levels", "Words: band, each of four angles, level number.");
    for (const std::vector<LevelTable>& band : bandLevels(network)) {
        for (const LevelTable& table : band) {
            for (int number = 1; number <= circuit.levels; ++number)
                thresholds.add(thresholdOf(table, number), circuit.widths.c1Bits);
        }
        thresholds.endWord();
        for (size_t angle = 0; angle < Circuit::mostAngles; ++angle) {
            LevelTable table = angle < band.size() ? band[angle] : LevelTable();
            table.resize(size_t(1) << circuit.cellBits());
            for (const int64_t code : table)
                levels.addWord(code, circuit.widths.c1Bits);
        }
    }
    return {thresholds.file(), levels.file()};
}

std::vector<NamedBytes> classifierRoms(const IntegerClassifier& classifier, int c2Bits)
{
    WideRom standardisation("standardisation", "Words: feature. From the low bits: centre, gain.");
    for (size_t feature = 0; feature < classifier.gains.size(); ++feature) {
        standardisation.add(classifier.centres[feature], c2Bits);
        standardisation.addWord(classifier.gains[feature], IntegerClassifier::gainBits);
    }
    WideRom weights("weights", "Words: feature, class.");
    for (const int64_t weight : classifier.weights)
        weights.addWord(weight, IntegerClassifier::weightBits);
    WideRom biases("biases", "Words: class.");
    for (const int64_t bias : classifier.biases)
        biases.addWord(bias, classifier.scoreBits);
    return {standardisation.file(), weights.file(), biases.file()};
}

} // namespace

std::vector<NamedBytes> rtlMemories(const Network& network, const Circuit& circuit, const IntegerClassifier* classifier)
{
    std::vector<NamedBytes> files{taps(circuit), means(circuit), prototypes(network, circuit)};
    if (circuit.levels > 0)
        std::ranges::move(levelRoms(network, circuit), std::back_inserter(files));
    if (classifier)
        std::ranges::move(classifierRoms(*classifier, circuit.c2Bits), std::back_inserter(files));
    return files;
}

} // namespace hmax
