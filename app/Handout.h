#pragma once

#include "app/figures/Scene.h"
#include "app/io/Lesson.h"

class QTextDocument;

namespace hmax {

using StepScenes = std::vector<std::shared_ptr<const Scene>>;

/// What each step shows. It takes a while, and may run on any thread.
StepScenes scenesOf(const Lesson& lesson, const Job& job);

/// A lesson on paper: each step with its figure, and the answers at the end. For the GUI thread.
std::unique_ptr<QTextDocument> handoutOf(const Lesson& lesson, const StepScenes& scenes);

/// As A4 pages.
QByteArray toPdf(const QTextDocument& handout);

} // namespace hmax
