#pragma once

#include "core/io/Files.h"
#include "core/network/Pipeline.h"

namespace hmax {

/// What the bench sends. They are read as they are needed, from any thread.
struct BenchFrames {
    int count = 0;
    std::function<Frame(int)> read;
};

struct RtlProject {
    std::vector<std::string> paths;
    std::vector<int> labels; ///< That the integer classifier gives the frames. Empty without one.
};

/// Writes the Verilog, its parameters and memories, a bench with the frames' results, and a Makefile. A model's
/// classifier is part of it. Throws a UsageError for a design that the Verilog does not cover.
RtlProject writeRtl(const std::string& folder, const Network& network, const Model* model, const BenchFrames& frames,
                    const InputFiles& inputs, const Job& job = {});

} // namespace hmax
