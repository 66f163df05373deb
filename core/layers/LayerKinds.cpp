#include "core/layers/LayerKind.h"

#include <algorithm>

namespace hmax {

// Each is a function that returns a LayerKind.
// clang-format off
#define HMAX_LAYER_KINDS(add) \
    add(filterKind) \
    add(motionKind) \
    add(poolKind) \
    add(matchKind) \
    add(globalPoolKind)
// clang-format on

#define HMAX_DECLARE(function) LayerKind function();
HMAX_LAYER_KINDS(HMAX_DECLARE)

std::span<const LayerKind> layerKinds()
{
#define HMAX_CALL(function) function(),
    static const std::vector<LayerKind> all{HMAX_LAYER_KINDS(HMAX_CALL)};
    return all;
}

const LayerKind* layerKindNamed(std::string_view name)
{
    const auto kind = std::ranges::find(layerKinds(), name, &LayerKind::name);
    return kind == layerKinds().end() ? nullptr : &*kind;
}

const LayerKind& inputKind()
{
    static const LayerKind input{.name = "input", .title = Text("Input"), .takes = {}};
    return input;
}

} // namespace hmax
