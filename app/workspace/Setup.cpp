#include "app/workspace/Setup.h"

namespace hmax {

LearningSource Setup::learningOfPinned() const
{
    LearningSource own = learning;
    if (own.model && misfitOf(*own.model, *pinned))
        own.model = nullptr;
    return own;
}

void Setup::adopt(const LearningSource& withModel)
{
    learning = withModel;
    if (const Model& model = *learning.model; model.settings && misfitOf(model, settings)) {
        const StimulusSettings stimulus = settings.stimulus;
        settings = *model.settings;
        settings.stimulus = stimulus;
    }
}

} // namespace hmax
