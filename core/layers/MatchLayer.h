#pragma once

#include "core/backends/Matcher.h"
#include "core/layers/LayerKind.h"

namespace hmax {

/// Compares prototypes, which were cut from the layer below, with every window of it.
class MatchLayer : public Layer {
public:
    using Settings = MatchSettings;
    static std::vector<Row> rows();
    static Shape outline(const Settings& settings, const Shape& from);
    static void check(const Settings& settings, const Shape& from, const std::string& layer);
    static bool usesLearnt(const Settings& /*settings*/) { return true; }

    MatchLayer(const Settings& settings, const Materials& materials);

    const Matcher& matcher() const { return *m_matcher; }

    Activity run(const Activity& from, const RunContext& context) const override;
    /// The cell lies on the maps of its own prototype.
    Explanation explain(const Activity& from, const Activity& own, Cell cell) const override;
    size_t byteSize() const override { return 2 * m_matcher->dictionary().byteSize(); }

private:
    std::shared_ptr<const Matcher> m_matcher;
};

/// The shape of a match whose dictionary exists, and may not be the one that its settings would cut.
Shape shapeOfMatches(const Dictionary& dictionary, MatchBorder border, const Shape& from);

/// Whether prototypes are cut with one plane a cell. Those over a few angles keep them all, so that one dictionary
/// serves with and without `sparse`.
bool isCutSparse(const MatchSettings& settings, const Shape& from);

} // namespace hmax
