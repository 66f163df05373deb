#pragma once

#include "core/layers/LayerKind.h"
#include "core/settings/Options.h"

namespace hmax {

class SpikePooling;

/// Complex cells: the maximum of each plane over nearby places and two scales.
class PoolLayer : public Layer {
public:
    using Settings = PoolSettings;
    static std::vector<Row> rows();
    static Shape outline(const Settings& settings, const Shape& from);
    static void check(const Settings& settings, const Shape& from, const std::string& layer);
    static bool usesLearnt(const Settings& settings) { return settings.levels > 0; }

    PoolLayer(const Settings& settings, const Materials& materials);

    /// Empty unless it is quantized.
    const PerMap<Quantizer>& quantizers() const { return m_quantizers; }

    /// Null unless it pools by spikes.
    const SpikePooling* spikes() const { return m_spikes.get(); }

    Activity run(const Activity& from, const RunContext& context) const override;
    Explanation explain(const Activity& from, const Activity& own, Cell cell) const override;
    size_t scalesNeededFor(size_t scales) const override { return scales == SIZE_MAX ? scales : 2 * scales; }

private:
    /// What comes between the maximum and the stored value. Empty if nothing does.
    std::optional<Text> laterSteps() const;

    Settings m_settings;
    std::shared_ptr<const Backend> m_backend;
    PerMap<Quantizer> m_quantizers;
    std::shared_ptr<const SpikePooling> m_spikes;
};

} // namespace hmax
