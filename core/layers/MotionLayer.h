#pragma once

#include "core/backends/MotionFiltering.h"
#include "core/layers/LayerKind.h"

namespace hmax {

/// Simple cells that are tuned to direction and speed: filters over nine frames.
class MotionLayer : public Layer {
public:
    using Settings = MotionSettings;
    static std::vector<Row> rows();
    static Shape outline(const Settings& settings, const Shape& from);
    static void check(const Settings& settings, const Shape& from, const std::string& layer);

    MotionLayer(const Settings& settings, const Materials& materials);

    /// The effective kernel, with one plane a frame.
    Stack kernel(int scale, int plane) const;

    Activity run(const Activity& from, const RunContext& context) const override;
    Explanation explain(const Activity& from, const Activity& own, Cell cell) const override;

private:
    Settings m_settings;
    std::vector<MotionFiltering> m_filterings; ///< One a size.
};

} // namespace hmax
