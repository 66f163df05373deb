#pragma once

#include "core/data/Shape.h"
#include "core/io/Mat.h"
#include "core/layers/Learnt.h"

// What one layer has learnt, as variables of a model file. All functions throw an Error with the cause.
namespace hmax {

/// The variables of layers s2, c1 and c2 have plain names. Any other layer adds "_NAME" to them.
class VariableNames {
public:
    VariableNames(const std::string& layer, Learns learns);
    std::string operator()(const std::string& plain) const { return plain + m_suffix; }

private:
    std::string m_suffix;
};

/// `planes` serves where the file does not say.
Dictionary readDictionary(const MatReader& file, const VariableNames& names, int planes);
void writeDictionary(MatWriter& file, const VariableNames& names, const Dictionary& dictionary);

/// Null if the file has none, like the next.
std::shared_ptr<const MapCalibration> readHistograms(const MatReader& file, const VariableNames& names,
                                                     const Shape& shape);
std::shared_ptr<const DistanceCalibration> readDistances(const MatReader& file, const VariableNames& names, int units);
void writeCalibration(MatWriter& file, const VariableNames& names, const MapCalibration& calibration);
void writeCalibration(MatWriter& file, const VariableNames& names, const DistanceCalibration& calibration);

} // namespace hmax
