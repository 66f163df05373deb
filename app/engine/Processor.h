#pragma once

#include "app/engine/Recognition.h"
#include "app/figures/Views.h"
#include "core/network/Learner.h"

#include <map>

namespace hmax {

/// A and B travel together, on one frame, with the figures that are wanted of them.
struct Request {
    Frame frame;
    Setup setup;
    Selection selection;
    std::map<const View*, QSizeF> rooms;
    uint64_t number = 0;
    StudyResults studyResults{};
    QStringList needed{}; ///< The views that the scene must serve: those with a room, and any being exported.
};

struct Response {
    uint64_t number = 0;                ///< Of the request.
    Setup setup;                        ///< Of the request.
    std::shared_ptr<const Scene> scene; ///< Null after a failure.
    std::map<const View*, std::shared_ptr<const Figure>> figures;
    QString failure;
};

/// Turns requests into figures, redoing only what a request changes. For one thread at a time.
class Processor {
public:
    /// Throws only Cancelled.
    Response operator()(const Request& request, const Job& job);
    std::shared_ptr<const Scene> compute(const Request& request, const Job& job);

private:
    /// The latest value, for as long as its key stays the same.
    template <class T>
    class Latest {
    public:
        template <class Compute>
        std::shared_ptr<const T> get(std::string key, const Compute& compute)
        {
            if (key != m_key || !m_value)
                m_value = std::make_shared<const T>(compute());
            m_key = std::move(key);
            return m_value;
        }

    private:
        std::string m_key;
        std::shared_ptr<const T> m_value;
    };

    void addAnalyses(Scene& scene, const Request& request, const Job& job);
    std::shared_ptr<const Figure> draw(const View& view, const Scene& scene, QSizeF room);

    Learner m_learner{size_t(288) << 20};
    Pipeline m_pipeline{size_t(256) << 20};
    std::map<const View*, Latest<Figure>> m_figures;
    Latest<std::vector<SignalReport>> m_signals;
    std::array<Latest<InvarianceCurve>, 2> m_curves;
    Latest<Misjudged> m_misjudged;
    Latest<ClassPictures> m_classPictures;
    Latest<ScannedScene> m_scans;
    VerdictKeeper m_verdicts;
    std::string m_traced;
    std::string m_lastSample;
    std::vector<float> m_trace;
};

} // namespace hmax
