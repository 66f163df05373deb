// Times preset classic at 256 x 256 with 2,000 prototypes, on the bundled photographs. It needs no Qt and no files.
// Usage: hmax-benchmark [cpu|gpu] [KEY=VALUE...]
#include "core/base/Parallel.h"
#include "core/gpu/Processor.h"
#include "core/io/Bundled.h"
#include "core/network/Learner.h"
#include "core/network/Parameter.h"
#include "core/network/Pipeline.h"
#include "core/network/Validation.h"

#include <iostream>

using namespace hmax;

namespace {

void benchmark(const std::vector<std::string>& words)
{
    constexpr double leastMilliseconds = 2000;
    configureRuntime();
    Settings settings;
    for (const char* change : {"input.resize=square", "input.size=256", "s2.prototypes_per_size=500"})
        assign(settings, change);
    for (size_t i = 1; i < words.size(); ++i)
        assign(settings, words[i]);
    validate(settings);
    const Network network = Learner().network(settings, {bundledImages()});
    const std::shared_ptr<const ImageSet> photographs = sampleImages();
    std::vector<Frame> frames;
    frames.reserve(photographs->count());
    for (int i = 0; i < photographs->count(); ++i)
        frames.push_back({photographs->load(i)});

    const std::vector<float> expected = runOnce(frames[0], network).features();
    useBackend(words.empty() ? "cpu" : words[0]);
    const std::vector<float> found = runOnce(frames[0], network).features();
    float worst = 0;
    for (size_t i = 0; i < found.size(); ++i)
        worst = std::max(worst, std::abs(found[i] - expected[i]) / std::max(1.0F, expected[i]));

    const auto rateOf = [&](int atOnce) {
        const Stopwatch watch;
        int done = 0;
        for (; watch.milliseconds() < leastMilliseconds; done += atOnce)
            parallelFor(atOnce, {}, [&](int i) { runOnce(frames[(done + i) % frames.size()], network); });
        return 1000 * done / watch.milliseconds();
    };
    std::cout << "Processor: " << (gpuName().empty() ? arithmeticName() : gpuName()) << ", " << threadCount()
              << " threads\n"
              << "Largest difference from the CPU: " << worst << '\n'
              << "One image at a time: " << rateOf(1) << " images a second\n"
              << "In batches: " << rateOf(4 * threadCount()) << " images a second\n";
}

} // namespace

int main(int argc, char** argv)
{
    try {
        benchmark({argv + 1, argv + argc});
    } catch (const std::exception& failure) {
        std::cerr << failure.what() << '\n';
        return 1;
    }
}
