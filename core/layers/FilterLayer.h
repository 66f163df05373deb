#pragma once

#include "core/backends/Filtering.h"
#include "core/layers/LayerKind.h"

namespace hmax {

/// Simple cells: a bank of Gabor filters, at each size and angle.
class FilterLayer : public Layer {
public:
    using Settings = FilterSettings;
    static std::vector<Row> rows();
    static Shape outline(const Settings& settings, const Shape& from);
    static void check(const Settings& settings, const Shape& from, const std::string& layer);

    FilterLayer(const Settings& settings, const Materials& materials);

    const Filtering& filtering() const { return *m_filtering; }
    const Filtering* spots() const { return m_spots.get(); }

    Activity run(const Activity& from, const RunContext& context) const override;
    Explanation explain(const Activity& from, const Activity& own, Cell cell) const override;
    size_t byteSize() const override;

private:
    /// With the spot and the colours after the angles.
    Maps withFurtherPlanes(const Maps& angles, const Activity& from, const RunContext& context) const;
    Explanation explainColour(const Activity& from, const Activity& own, Cell cell) const;

    Settings m_settings;
    bool m_rounded;
    std::shared_ptr<const Filtering> m_filtering;
    std::shared_ptr<const Filtering> m_spots; ///< Null without a spot filter.
};

} // namespace hmax
