#include "core/io/TuningLog.h"

#include "core/base/Hash.h"
#include "core/base/Naming.h"
#include "core/base/Parallel.h"
#include "core/gpu/Processor.h"
#include "core/io/DistanceStore.h"
#include "core/io/Files.h"
#include "core/io/SettingsFile.h"

#include <cstring>

namespace hmax {
namespace {

/// Names all that a candidate's accuracy depends on.
std::string keyOf(const LabelledImages& data, const TuningRequest& request, const Job& job)
{
    Settings seeing = request.start;
    for (const int filter : seeing.layersWith<FilterSettings>())
        seeing.of<FilterSettings>(filter).colour = 1; // A candidate may turn colour on.
    std::vector<std::string> pictures(data.labels.size());
    parallelFor(int(pictures.size()), job, [&](int image) {
        pictures[image] =
            naming(data.images->names[image], [&] { return hashAsSeen(*data.images->load(image), seeing); });
    });
    Hash key;
    key.add(buildKey()).add(arithmeticName()).add(toJsonText(request.start)).add(joined(pictures, ""));
    key.addValues<int>(data.labels).addValues<int>(data.images->takes);
    key.add(std::to_string(request.train)).add(numberText(request.mostMilliseconds));
    for (const TunedRange& range : request.ranges)
        key.add(range.key);
    return key.digits();
}

/// The file holds a checksum, and then each candidate's accuracy, time and values.
std::vector<Candidate> recalled(const std::string& path, size_t ranges)
{
    const std::string bytes = isFile(path) ? readFile(path, 1 << 30) : "";
    const std::string_view body = std::string_view(bytes).substr(std::min(bytes.size(), size_t(Hash::length)));
    if (!bytes.starts_with(Hash().add(body).digits()))
        return {};
    std::vector<Candidate> candidates;
    std::vector<double> numbers(2 + ranges);
    const size_t recordBytes = numbers.size() * sizeof(double);
    for (size_t first = 0; first + recordBytes <= body.size(); first += recordBytes) {
        std::memcpy(numbers.data(), body.data() + first, recordBytes);
        candidates.push_back({{numbers.begin() + 2, numbers.end()}, numbers[0], numbers[1]});
    }
    return candidates;
}

void keep(const std::string& path, const std::vector<Candidate>& candidates)
{
    std::vector<double> numbers;
    for (const Candidate& candidate : candidates) {
        numbers.insert(numbers.end(), {candidate.accuracy, candidate.milliseconds});
        numbers.insert(numbers.end(), candidate.values.begin(), candidate.values.end());
    }
    const std::string_view body(reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(double));
    try {
        writeFile(path, Hash().add(body).digits() + std::string(body));
    } catch (const Error&) {
        // Without a cache folder the search only cannot be resumed.
    }
}

} // namespace

Tuning tuneResumably(const LabelledImages& data, const TuningRequest& request,
                     const std::function<void(const Tuning&)>& show, const Job& job)
{
    const std::string path = pathIn(cacheFolder(), keyOf(data, request, job) + ".search");
    const auto keepAndShow = [&](const Tuning& soFar) {
        keep(path, soFar.candidates);
        show(soFar);
    };
    return tune(data, request, recalled(path, request.ranges.size()), keepAndShow, openDistanceStore, job);
}

} // namespace hmax
