#pragma once

#include "core/fixed/FixedPoint.h"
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

/// The coefficients, the weights of the window sums, and one memory a prototype size.
std::vector<Memory> romsOf(const Network& network);
/// What each stage puts out for one image: pixels, first_pass, s1, c1 and c2.
std::vector<Memory> vectorsOf(const Result& result);

} // namespace hmax
