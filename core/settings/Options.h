#pragma once

#include "core/settings/Devices.h"

#include <algorithm>
#include <cstdint>
#include <vector>

// One struct for each group of settings. The defaults are those of preset `classic`, and each field has a Row that
// explains it.
namespace hmax {

enum class StimulusKind : uint8_t { Source, Scrambled, Bar, Edge, Grating, Cross, Letter, Noise, Plaid, Dots };
enum class Letter : uint8_t { A, B, E, F, L, O, R, T, X };
enum class Resize : uint8_t { None, ShortSide, LongSide, Square, Area };
enum class FilterMethod : uint8_t { Exact, Separable, Svd, Box };
enum class FilterBorder : uint8_t { Zeroed, Valid };
enum class MotionForm : uint8_t { Gabor, Derivative };
enum class Pooling : uint8_t { Clipped, Blocks, Retinal, Centred };
enum class PoolOperation : uint8_t { Maximum, Mean, Spikes };
enum class QuantizerKind : uint8_t { LloydMax, Uniform };
enum class Learning : uint8_t { Cut, KMeans, Random };
enum class Metric : uint8_t { Euclidean, Manhattan, Dot };
enum class MatchBorder : uint8_t { Overhang, Valid };
enum class Sampling : uint8_t { All, Grid, Random };
enum class Pca : uint8_t { Off, Count, Variance };
enum class Search : uint8_t { Pruned, Dense };
enum class UnitOutput : uint8_t { Distance, Similarity, Log };
enum class Regions : uint8_t { Whole, Quarters, Sixteenths };
enum class ClassifierKind : uint8_t { Svm, GentleBoost, Ridge };
enum class RdmMetric : uint8_t { Correlation, Euclidean, Cosine, Spearman };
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
    double speed = 1;
    double coherence = 100;
    double shiftX = 0;
    double shiftY = 0;
    double scale = 1;
    double rotation = 0;
    double contrast = 1;
    double cropLeft = 0; ///< Percent of the source's side, like the next three.
    double cropRight = 0;
    double cropTop = 0;
    double cropBottom = 0;

    bool isDrawn() const { return kind > StimulusKind::Scrambled; }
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
    int levelStep = 1; ///< Quarters of an octave.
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
    bool normalise = true;
    bool spot = false;
    double colour = 0;

    bool operator==(const FilterSettings&) const = default;
};

struct MotionSettings {
    MotionForm form = MotionForm::Gabor;
    int directions = 4;
    std::vector<int> speeds{1, 2};
    std::vector<int> sizes{9};
    double contrastFloor = 0.2;
    double saturation = 0.1;

    int planeCount() const { return directions * int(speeds.size()); }
    bool operator==(const MotionSettings&) const = default;
};

struct PoolSettings {
    Pooling pooling = Pooling::Clipped;
    int poolSize = 8;
    int poolGrowth = 2;
    int step = 0;
    bool acrossScales = true;
    PoolOperation operation = PoolOperation::Maximum;
    double spikeTime = 20; ///< Milliseconds.
    double spikeNoise = 0; ///< Millivolts.
    double power = 1;
    double inhibition = 0;
    int levels = 0;
    QuantizerKind quantizer = QuantizerKind::LloydMax;

    bool operator==(const PoolSettings&) const = default;
};

struct DictionarySettings {
    std::vector<int> sizes{4, 8, 12, 16};
    int prototypesPerSize = 250;
    int mostPrototypes = 0;
    int sourceBand = 2;
    double leastResponse = 0;
    Learning learning = Learning::Cut;
    int whitenedComponents = 0;

    /// Whether each prototype is one window, and owes nothing to the others.
    bool isPlainlyCut() const { return learning == Learning::Cut && whitenedComponents == 0; }

    /// The prototypes of one size. Where the limit does not divide evenly, the smaller sizes get one more.
    int countOf(size_t sizeIndex) const
    {
        const size_t share = (mostPrototypes + sizes.size() - 1 - sizeIndex) / sizes.size();
        return mostPrototypes == 0 ? prototypesPerSize : std::min(prototypesPerSize, int(share));
    }
    int count() const
    {
        const int unlimited = prototypesPerSize * int(sizes.size());
        return mostPrototypes == 0 ? unlimited : std::min(unlimited, mostPrototypes);
    }
    bool operator==(const DictionarySettings&) const = default;
};

struct MatchSettings {
    DictionarySettings dictionary;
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
    double sigma = 0;
    int winners = 0;
    double sharpness = 10;
    Search search = Search::Pruned;

    bool needsAllCosines() const { return whitening || dictionary.whitenedComponents > 0 || winners > 0; }
    bool operator==(const MatchSettings&) const = default;
};

/// Where a prototype's best match is sought.
struct SearchScope {
    Regions regions = Regions::Whole;
    bool limited = false;
    int limitScales = 1;
    double limitPercent = 5.75;

    /// The side of the finest grid of regions, and the number of regions on it and all coarser grids.
    int regionGrid() const { return 1 << int(regions); }
    int regionCount() const { return (4 * regionGrid() * regionGrid() - 1) / 3; }
    bool operator==(const SearchScope&) const = default;
};

struct GlobalPoolSettings {
    SearchScope scope;
    UnitOutput output = UnitOutput::Distance;
    double beta = 1;
    bool sizeScaling = false;
    bool unitLength = false;
    int levels = 0;

    bool operator==(const GlobalPoolSettings&) const = default;
};

struct ClassifierSettings {
    ClassifierKind kind = ClassifierKind::Svm;
    double cost = 0.003;
    int stumps = 100;
    int selectionRounds = 0;
    bool standardise = true;

    bool operator==(const ClassifierSettings&) const = default;
};

/// How a representational dissimilarity matrix is made from a layer's values.
struct RdmSettings {
    RdmMetric metric = RdmMetric::Correlation;
    bool standardise = false;

    bool operator==(const RdmSettings&) const = default;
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
    int reuse = 1;
    DeviceIndex device{};

    bool operator==(const HardwareSettings&) const = default;
};

} // namespace hmax
