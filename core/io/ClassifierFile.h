#pragma once

#include "core/io/Mat.h"
#include "core/recognition/Classifier.h"

namespace hmax {

// The classifier's variables in a model file.

/// Null if the file has none. Throws an Error if they do not agree with each other or with `featureCount`.
std::shared_ptr<const Classifier> readClassifier(const MatReader& file, int featureCount);
void writeClassifier(MatWriter& file, const Classifier& classifier);

} // namespace hmax
