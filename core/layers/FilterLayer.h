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

    Activity run(const Activity& from, const RunContext& context) const override;
    Explanation explain(const Activity& from, const Activity& own, Cell cell) const override;
    size_t byteSize() const override;

private:
    Settings m_settings;
    bool m_rounded;
    std::shared_ptr<const Filtering> m_filtering;
};

} // namespace hmax
