#pragma once

#include "core/analysis/FeatureRows.h"
#include "core/detection/Detector.h"
#include "core/recognition/Splits.h"

#include <mutex>

namespace hmax::python {

/// What a Python `Model` stands for: settings, and what was learnt under them. It never changes, so threads share it.
class Recogniser {
public:
    /// Without a model, the bundled photographs are learnt from when the network is first needed.
    Recogniser(Settings settings, std::shared_ptr<const Model> model);

    /// `changes` are texts of settings files, applied in order.
    static std::shared_ptr<Recogniser> fromPreset(const std::string& name, const std::vector<std::string>& changes);
    static std::shared_ptr<Recogniser> fromFile(const std::string& path, const std::vector<std::string>& changes);

    const Settings& settings() const { return m_settings; }
    const Classifier* classifier() const { return m_model ? m_model->classifier.get() : nullptr; }
    bool isBuilt() const { return m_built; }
    const Network& network(const Job& job) const;
    /// An empty list stands for the features.
    LayerNames layersNamed(const std::string& list) const;

    std::shared_ptr<Recogniser> learntFrom(const std::shared_ptr<const ImageSet>& images, const Job& job) const;
    std::shared_ptr<Recogniser> trainedOn(const LabelledImages& data, const Job& job) const;
    /// With `calibrated`, it also gets the calibrations that these settings do not use.
    void save(const std::string& path, bool calibrated, const Job& job) const;

    /// One row for every image, or a FileError that names the first that cannot be used.
    FeatureRows features(const ImageSet& images, const RowRequest& request, const Job& job) const;
    Matrix matrix(const ImageSet& images, const LayerNames& layers, const RdmSettings& method, const Job& job) const;
    /// (image, class)
    std::vector<double> scores(const ImageSet& images, const Job& job) const;
    /// Throws an Error that says why, if the model cannot detect.
    Detector detector(const Job& job) const;

private:
    void requireClassifier() const;

    Settings m_settings;
    std::shared_ptr<const Model> m_model;
    mutable std::mutex m_building;
    mutable std::atomic<bool> m_built = false;
    mutable Network m_network;
};

} // namespace hmax::python
