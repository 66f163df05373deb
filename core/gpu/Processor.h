#pragma once

#include <string>

// Which processor computes the layers. Like the number of threads, this belongs to the process and not to a model.
namespace hmax {

/// From now on, filters, pools and matches in floating point run on the GPU, or on the CPU again. Throws an Error that
/// says why if there is no usable GPU, and then nothing changes.
void useGpu(bool wanted);
/// Takes "cpu" or "gpu". Throws a UsageError for anything else.
void useBackend(std::string_view name);

/// Empty while the CPU is used.
std::string gpuName();
/// Names what decides the last digits of a result: the vector instruction set, and any GPU.
std::string arithmeticName();

} // namespace hmax
