#pragma once

#include <cstdint>
#include <vector>

// One struct a stage. The defaults are preset `classic`; ParameterTable.cpp explains every field.
namespace hmax {

enum class Resize : uint8_t { None, ShortSide, LongSide, Square };
enum class S1Method : uint8_t { Exact, Separable, Svd, Box };
enum class S1Border : uint8_t { Zeroed, Valid };
enum class Pooling : uint8_t { Clipped, Blocks, Retinal };
enum class QuantizerKind : uint8_t { LloydMax, Uniform };
enum class Metric : uint8_t { Euclidean, Manhattan, Dot };
enum class S2Border : uint8_t { Overhang, Valid };
enum class Sampling : uint8_t { All, Grid, Random };
enum class Pca : uint8_t { Off, Count, Variance };
enum class Search : uint8_t { Pruned, Dense };
enum class C2Output : uint8_t { Distance, Similarity, Log };

struct InputSettings {
    Resize resize = Resize::ShortSide;
    int size = 140;
    double background = 0.5;
    bool pyramid = false;
    int levels = 12;
    bool padding = false;

    int levelCount() const { return pyramid ? levels : 1; }
    bool operator==(const InputSettings&) const = default;
};

struct S1Settings {
    S1Method method = S1Method::Exact;
    int rank = 3;
    int orientations = 4;
    std::vector<int> sizes{7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31, 33, 35, 37};
    double gamma = 0.3;
    double sigma = 0.8;
    double lambda = 1;
    S1Border border = S1Border::Zeroed;
    double inhibition = 0;

    bool operator==(const S1Settings&) const = default;
};

struct C1Settings {
    Pooling pooling = Pooling::Clipped;
    int poolSize = 8;
    int poolGrowth = 2;
    double inhibition = 0;
    int levels = 0;
    QuantizerKind quantizer = QuantizerKind::LloydMax;

    bool operator==(const C1Settings&) const = default;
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
    S2Border border = S2Border::Overhang;
    Sampling sampling = Sampling::All;
    int step = 3;
    int positions = 500;
    Pca pca = Pca::Off;
    int components = 6;
    double variance = 99.9;
    bool sparse = false;
    bool limited = false;
    int limitScales = 1;
    double limitPercent = 5.75;
    Search search = Search::Pruned;

    bool operator==(const S2Settings&) const = default;
};

struct C2Settings {
    C2Output output = C2Output::Distance;
    double beta = 1;
    bool sizeScaling = false;
    int levels = 0;

    bool operator==(const C2Settings&) const = default;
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
    InputSettings input;
    S1Settings s1;
    C1Settings c1;
    DictionarySettings dictionary;
    S2Settings s2;
    C2Settings c2;
    HardwareSettings hardware;

    bool operator==(const Settings&) const = default;
};

} // namespace hmax
