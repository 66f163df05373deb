#include "app/figures/Scene.h"

#include <algorithm>

namespace hmax {

Scene::Scene(Frame frame, Result result, std::optional<Result> pinned, const Selection& selection)
    : frame(std::move(frame)), result(std::move(result)), pinned(std::move(pinned)),
      selection(limitedTo(selection, this->result))
{
}

Selection limitedTo(Selection selection, const Result& result)
{
    selection.scale = std::clamp(selection.scale, 0, int(result.s1->size()) - 1);
    selection.plane = std::clamp(selection.plane, 0, result.settings().s1.orientations - 1);
    selection.unit = std::clamp(selection.unit, 0, int(result.c2->size()) - 1);
    return selection;
}

int bandOfScale(const Result& result, int scale)
{
    return std::min(result.settings().input.pyramid ? scale : scale / 2, int(result.c1->size()) - 1);
}

Selection picking(Selection selection, Target target, const Result& result)
{
    const bool pyramid = result.settings().input.pyramid;
    if (target.kind == S2Unit)
        selection.unit = target.first;
    else if (target.kind != InputMap)
        selection.plane = target.second;
    if (target.kind == S1Map || (target.kind == FilterOfSize && !pyramid))
        selection.scale = target.first;
    if (target.kind == C1Map && bandOfScale(result, selection.scale) != target.first)
        selection.scale = pyramid ? target.first : 2 * target.first;
    selection.enlarged = target.kind == FilterOfSize ? S1Map : TargetKind(target.kind);
    return limitedTo(selection, result);
}

} // namespace hmax
