#pragma once

#include "core/data/Box.h"
#include "core/network/Network.h"

namespace hmax {

/// The sizes of window that are tried, as multiples of the training size. They rise by 2^(1/4) from the least.
struct ScaleRange {
    double least = 1;
    double most = 1;

    static constexpr double smallest = 0.1;
    static constexpr double largest = 50;

    /// Reads "MIN:MAX". Throws a UsageError.
    static ScaleRange parse(const std::string& text);
    int count() const;
    bool operator==(const ScaleRange&) const = default;
};

struct Detection {
    int label = 0; ///< One of the classifier's classes.
    Box box;
    double score = 0; ///< Half the class's lead over the background. Above 0, the classifier names the class.
};

/// The score of every window.
struct SceneScores {
    PixelSize scene;
    PixelSize window;
    std::vector<int> labels{};    ///< The class of each plane.
    std::vector<double> scales{}; ///< Of each stack.
    Maps maps{};                  ///< Their axes give the windows' centres, from the middle of the scene.

    /// From the best down to the threshold. Each suppresses the weaker windows of its class around it.
    std::vector<Detection> detections(double threshold) const;
};

/// Mutch and Lowe's sliding window: one class is the background, and the others are sought.
class Detector {
public:
    static bool hasBackground(const Classifier& classifier);
    static bool canSlide(const Settings& settings);
    /// Why this classifier on this network cannot slide, if it cannot.
    static std::optional<Text> obstacle(const Settings& settings, const Classifier& classifier);

    /// Throws an Error that names any obstacle.
    Detector(Network network, std::shared_ptr<const Classifier> classifier);

    const Network& network() const { return m_network; }
    const Classifier& classifier() const { return *m_classifier; }
    /// The prototypes that have a weight. No others are computed.
    const std::vector<int>& usedUnits() const { return m_units; }

    SceneScores scan(const Picture& scene, ScaleRange scales, const Job& job = {}) const;

private:
    void addScores(SceneScores& scores, const Picture& scene, double firstScale, int scaleCount, const Job& job) const;

    Network m_network;
    std::shared_ptr<const Classifier> m_classifier;
    int m_background = 0;
    std::vector<int> m_units;
};

} // namespace hmax
