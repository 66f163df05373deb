#pragma once

#include "app/figures/Scene.h"
#include "core/base/Stopwatch.h"

namespace hmax {

/// Adds to each scene what the classifier says of its frame, and of the frames before. For one thread at a time.
class VerdictKeeper {
public:
    /// With `mayUseExample`, the bundled example stands in while the user has neither classes nor a classifier.
    void addTo(Scene& scene, bool mayUseExample);

private:
    uint64_t m_model = 0;
    uint64_t m_frame = 0;
    Stopwatch m_sinceFrame;
    std::deque<std::vector<double>> m_scores;
};

/// Whether the user has nothing of their own to recognise with.
bool needsExample(const Setup& setup, const StudyResults& studyResults);
/// The classes of the bundled photographs.
std::shared_ptr<const ClassSet> bundledClasses();
std::string exampleKey(const Setup& setup);
/// A classifier for the classes of the bundled photographs, on the features of this setup. It changes nothing else.
std::shared_ptr<const RecognitionExample> trainExample(const Setup& setup, const Job& job);

} // namespace hmax
