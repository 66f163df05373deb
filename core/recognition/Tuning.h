#pragma once

#include "core/recognition/Experiment.h"

namespace hmax {

/// A numeric setting, and the values to try. A range that spans a factor of 20 or more is searched by its logarithm.
struct TunedRange {
    std::string key;
    double low = 0;
    double high = 1;
    bool whole = false;

    /// Reads "KEY=LOW:HIGH". Throws a UsageError.
    static TunedRange parse(const Settings& settings, const std::string& text);

    bool isLogarithmic() const { return low > 0 && high >= 20 * low; }
    double valueAt(double share) const;
    double shareOf(double value) const;
};

struct Candidate {
    std::vector<double> values;    ///< One a range.
    double accuracy = unknown;     ///< On the validation images. Unknown if it is refused or too slow.
    double milliseconds = unknown; ///< For one image. It is measured only under a limit.
};

struct TuningRequest {
    Settings start;
    std::vector<TunedRange> ranges;
    int budget = 60;
    int train = 0; ///< Images a class, and as many for validation. 0 is a third of the least class, up to 15.
    double mostMilliseconds = 0; ///< 0 for no limit.

    Settings settingsOf(const Candidate& candidate) const;
};

struct Tuning {
    TuningRequest request;
    std::vector<Candidate>
        candidates{};                 ///< In the order of the search. The first is the start, held within the ranges.
    int best = -1;                    ///< The first of the most accurate.
    std::vector<Evaluation> onTest{}; ///< At the end: the start and the best, on images that the search never saw.
};

/// A third or so of the images train, as many score the candidates, and the rest test the winner. `known` candidates,
/// from a search that was stopped, are not measured again. `show` is called after every candidate that is.
Tuning tune(const LabelledImages& data, TuningRequest request, const std::vector<Candidate>& known,
            const std::function<void(const Tuning&)>& show, const StoreOpener& openStore, const Job& job);

} // namespace hmax
