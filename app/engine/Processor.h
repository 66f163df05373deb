#pragma once

#include "app/figures/Views.h"
#include "app/workspace/Workspace.h"

#include <map>

namespace hmax {

/// A and B travel together, on one frame, with the figures that are wanted of them.
struct Request {
    Frame frame;
    Setup setup;
    Selection selection;
    std::map<const View*, QSizeF> rooms;
    uint64_t number = 0;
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

private:
    struct KeptFigure {
        std::string key;
        QSizeF room;
        std::shared_ptr<const Figure> figure;
    };

    std::shared_ptr<const Scene> compute(const Request& request, const Job& job);
    std::shared_ptr<const Figure> draw(const View& view, const Scene& scene, QSizeF room);

    Learner m_learner{size_t(384) << 20};
    Pipeline m_pipeline{size_t(384) << 20};
    std::map<const View*, KeptFigure> m_kept;
    bool m_recalled = false;
};

} // namespace hmax
