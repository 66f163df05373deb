#pragma once

#include "app/io/Document.h"
#include "widgets/figure/Figure.h"

class QTemporaryDir;

namespace hmax {

/// A row of views with words for each. All its text is plain, and is never read as markup.
struct Lesson {
    static constexpr int mostSteps = 200;
    static constexpr auto suffix = "hmaxlesson";

    /// Each step stands alone: it sets up everything, whatever the learner did in the one before.
    struct Step {
        QString text{};
        QString task{}; ///< What to try.
        QString question{};
        QString answer{};

        Document document{};
        QString panel{};
        Viewport viewport{};
        bool fills = true;  ///< The panel takes the whole window.
        QString side{};     ///< The side tab that holds the controls of the task.
        QString block{};    ///< What to frame.
        QString control{};  ///< A setting that is scrolled into sight.
        bool plays = false; ///< The layer is played.
    };

    QString title{};
    QString summary{};
    std::vector<Step> steps{};
    QString path{};                            ///< Of its file, unless it is bundled or new.
    std::shared_ptr<QTemporaryDir> unpacked{}; ///< Holds the files that came inside it.
};

/// From resources/lessons, in English. The first is the tour.
const std::vector<Lesson>& lessons();
/// A bundled lesson in the window's language.
Lesson translatedLesson(Lesson lesson);

/// The file holds every picture and model that the steps use. These throw a FileError.
void writeLesson(const QString& path, const Lesson& lesson);
Lesson readLesson(const QString& path);

} // namespace hmax
