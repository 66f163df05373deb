#pragma once

#include <cstdint>
#include <vector>

// One struct a stage. The defaults are preset `classic`; ParameterTable.cpp explains every field.
namespace hmax {

enum class StimulusKind : uint8_t { Source, Scrambled, Bar, Edge, Grating, Cross, Letter, Noise };
enum class Letter : uint8_t { A, B, E, F, L, O, R, T, X };
enum class Resize : uint8_t { None, ShortSide, LongSide, Square };
enum class FilterMethod : uint8_t { Exact, Separable, Svd, Box };
enum class FilterBorder : uint8_t { Zeroed, Valid };
enum class Pooling : uint8_t { Clipped, Blocks, Retinal };
enum class PoolOperation : uint8_t { Maximum, Mean };
enum class QuantizerKind : uint8_t { LloydMax, Uniform };
enum class Metric : uint8_t { Euclidean, Manhattan, Dot };
enum class MatchBorder : uint8_t { Overhang, Valid };
enum class Sampling : uint8_t { All, Grid, Random };
enum class Pca : uint8_t { Off, Count, Variance };
enum class Search : uint8_t { Pruned, Dense };
enum class UnitOutput : uint8_t { Distance, Similarity, Log };
enum class Regions : uint8_t { Whole, Quarters, Sixteenths };
enum class ClassifierKind : uint8_t { Svm, GentleBoost, Ridge };
enum class Rounding : uint8_t { Nearest, Truncate };
enum class Overflow : uint8_t { Saturate, Wrap };

/// What is shown to the model. Nothing is ever learnt through it.
struct StimulusSettings {
    StimulusKind kind = StimulusKind::Source;
    double angle = 45;
    double wavelength = 6;
    double length = 60;
    Letter letter = Letter::A;
    int tiles = 4;
    double shiftX = 0;
    double shiftY = 0;
    double scale = 1;
    double rotation = 0;
    double contrast = 1;

    bool operator==(const StimulusSettings&) const = default;
};

struct InputSettings {
    Resize resize = Resize::ShortSide;
    int size = 140;
    double background = 0.5;
    double black = 0;
    double white = 0;
    bool pyramid = false;
    int levels = 12;
    bool padding = false;

    int levelCount() const { return pyramid ? levels : 1; }
    bool operator==(const InputSettings&) const = default;
};

struct FilterSettings {
    FilterMethod method = FilterMethod::Exact;
    int rank = 3;
    int orientations = 4;
    std::vector<int> sizes{7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31, 33, 35, 37};
    double gamma = 0.3;
    double sigma = 0.8;
    double lambda = 1;
    FilterBorder border = FilterBorder::Zeroed;
    double inhibition = 0;

    bool operator==(const FilterSettings&) const = default;
};

struct PoolSettings {
    Pooling pooling = Pooling::Clipped;
    int poolSize = 8;
    int poolGrowth = 2;
    PoolOperation operation = PoolOperation::Maximum;
    double power = 1;
    double inhibition = 0;
    int levels = 0;
    QuantizerKind quantizer = QuantizerKind::LloydMax;

    bool operator==(const PoolSettings&) const = default;
};

struct DictionarySettings {
    int64_t seed = 1;
    std::vector<int> sizes{4, 8, 12, 16};
    int prototypesPerSize = 250;
    int sourceBand = 2;

    bool operator==(const DictionarySettings&) const = default;
};

struct S2Settings {
    Metric metric = Metric::Euclidean;
    MatchBorder border = MatchBorder::Overhang;
    Sampling sampling = Sampling::All;
    int step = 3;
    int positions = 500;
    Pca pca = Pca::Off;
    int components = 6;
    double variance = 99.9;
    bool sparse = false;
    bool whitening = false;
    double contrastFloor = 0.5;
    Regions regions = Regions::Whole;
    bool limited = false;
    int limitScales = 1;
    double limitPercent = 5.75;
    Search search = Search::Pruned;

    /// The side of the finest grid of C2 regions, and the number of regions on it and all coarser grids.
    int regionGrid() const { return 1 << int(regions); }
    int regionCount() const { return (4 * regionGrid() * regionGrid() - 1) / 3; }
    bool operator==(const S2Settings&) const = default;
};

struct C2Settings {
    UnitOutput output = UnitOutput::Distance;
    double beta = 1;
    bool sizeScaling = false;
    int levels = 0;

    bool operator==(const C2Settings&) const = default;
};

struct ClassifierSettings {
    ClassifierKind kind = ClassifierKind::Svm;
    double cost = 0.003;
    int stumps = 100;
    int selectionRounds = 0;

    bool operator==(const ClassifierSettings&) const = default;
};

struct DatapathSettings {
    bool integer = false;
    int pixelBits = 8;
    int coefficientBits = 16;
    int firstPassBits = 23;
    int firstPassTrim = 0;
    int s1Bits = 16;
    int s1Trim = 0;
    int c1Bits = 16;
    int prototypeBits = 16;
    int c2Bits = 0;
    Rounding rounding = Rounding::Nearest;
    Overflow overflow = Overflow::Saturate;

    bool operator==(const DatapathSettings&) const = default;
};

struct HardwareSettings {
    double clockMhz = 100;
    int s1Units = 1;
    int s2Units = 1;
    int lanes = 320;
    int fifoDepth = 4;
    double arrivalRate = 0;
    int overheadCycles = 1712;
    int images = 4;

    bool operator==(const HardwareSettings&) const = default;
};

struct Settings {
    StimulusSettings stimulus;
    InputSettings input;
    FilterSettings s1;
    PoolSettings c1;
    DictionarySettings dictionary;
    S2Settings s2;
    C2Settings c2;
    ClassifierSettings classifier;
    DatapathSettings datapath;
    HardwareSettings hardware;

    bool operator==(const Settings&) const = default;
};

inline Settings withoutStimulus(Settings settings)
{
    settings.stimulus = {};
    return settings;
}

/// For many images at once. They are all shifted, turned or scrambled, but a drawn stimulus replaces none of them.
inline Settings withoutDrawing(const Settings& settings)
{
    return settings.stimulus.kind > StimulusKind::Scrambled ? withoutStimulus(settings) : settings;
}

} // namespace hmax
