#pragma once

#include "app/workspace/Workspace.h"

namespace hmax {

/// A guided lesson, from resources/lessons. Its texts are English, and are translated when shown.
struct Lesson {
    /// Each step stands alone: it sets up everything, whatever the learner did in the one before.
    struct Step {
        QByteArray text;
        QByteArray task;
        QString image;
        Settings settings;
        std::optional<Settings> pinned;
        Selection selection;
        QString panel;
        QString side;    ///< The dock that holds the controls of the task.
        QString block;   ///< What to look at.
        QString control; ///< A setting that is scrolled into sight.
    };

    QByteArray title;
    std::vector<Step> steps;
};

const std::vector<Lesson>& lessons();

} // namespace hmax
