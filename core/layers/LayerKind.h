#pragma once

#include "core/layers/Layer.h"
#include "core/layers/Learnt.h"
#include "core/settings/Row.h"

#include <any>

namespace hmax {

class Backend;

/// What a layer is built from, besides its settings.
struct Materials {
    std::shared_ptr<const Backend> backend;
    int64_t seed = 0;
    Learnt learnt{}; ///< A calibration is missing while it is being measured, and if the settings do not use it.
    const Job& job;
};

/// A kind of layer, with the type of its settings erased. kindOf() makes one from a class.
struct LayerKind {
    std::string_view name;
    Text title;                            ///< Follows a layer's name in the form's headings.
    std::vector<Form> takes{Form::Stored}; ///< What it can read. A network that gives it another form is refused.
    Form gives = Form::Stored;             ///< Only matches and global pools give the other forms.
    Learns learns = Learns::Nothing;       ///< What Materials::learnt holds for it.

    std::any defaults{};
    std::vector<Row> rows{};
    bool (*equal)(const std::any&, const std::any&) = nullptr;
    bool (*usesLearnt)(const std::any&) = nullptr;
    Shape (*outline)(const std::any&, const Shape& from) = nullptr;
    void (*check)(const std::any&, const Shape& from, const std::string& layer) = nullptr;
    std::shared_ptr<const Layer> (*build)(const std::any&, const Materials&) = nullptr;
};

/// Completes `kind` from a subclass of Layer, which declares:
///
///     using Settings = ...;                                      // Has defaults, and ==.
///     static std::vector<Row> rows();                            // Keys lack the layer's name.
///     static Shape outline(const Settings&, const Shape& from);  // The shape that run() gives.
///     Subclass(const Settings&, const Materials&);
///
/// and, if it needs them:
///
///     static void check(const Settings&, const Shape& from, const std::string& layer);  // Through require().
///     static bool usesLearnt(const Settings&);
template <class Subclass>
LayerKind kindOf(LayerKind kind)
{
    using Settings = typename Subclass::Settings;
    static constexpr auto own = [](auto& settings) -> auto&
    {
        return *std::any_cast<Settings>(&settings);
    };
    kind.defaults = Settings();
    for (const Row& row : Subclass::rows())
        kind.rows.push_back(rowWithin<std::any>(row, own));
    kind.equal = [](const std::any& a, const std::any& b) { return own(a) == own(b); };
    kind.outline = [](const std::any& settings, const Shape& from) { return Subclass::outline(own(settings), from); };
    kind.build = [](const std::any& settings, const Materials& materials) -> std::shared_ptr<const Layer> {
        return std::make_shared<const Subclass>(own(settings), materials);
    };
    if constexpr (requires { &Subclass::check; })
        kind.check = [](const std::any& settings, const Shape& from, const std::string& layer) {
            Subclass::check(own(settings), from, layer);
        };
    if constexpr (requires { &Subclass::usesLearnt; })
        kind.usesLearnt = [](const std::any& settings) { return Subclass::usesLearnt(own(settings)); };
    return kind;
}

/// Those that a network may list. Its input is not among them.
std::span<const LayerKind> layerKinds();
/// Null if there is none of this name.
const LayerKind* layerKindNamed(std::string_view name);
/// Of every network's first layer. It is made from the picture, and its settings are the network's own.
const LayerKind& inputKind();

} // namespace hmax
