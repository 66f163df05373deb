#pragma once

#include "core/hardware/Circuit.h"
#include "core/network/Pipeline.h"

namespace hmax {

/// The words of a ROM or of a test vector: maps one after the other, each row by row.
struct Memory {
    struct Map {
        std::string label;
        int rows = 0;
        int cols = 0;
    };

    std::string name;
    Format format;
    std::vector<Map> maps{};
    std::vector<int64_t> codes{};
};

// These throw a UsageError unless the datapath is in integers.

/// The coefficients, the weights of the window sums, the prototypes, and any tables of levels.
std::vector<Memory> romsOf(const Network& network);
/// One memory a prototype size.
std::vector<Memory> prototypeRoms(const Network& network, const Circuit& circuit);

/// What each stage puts out for one image: pixels, first_pass, s1, c1 and c2, and then the signals inside S1.
std::vector<Memory> vectorsOf(const Result& result);
Memory pixelVector(const Result& result);
Memory c2Vector(const Result& result);

} // namespace hmax
