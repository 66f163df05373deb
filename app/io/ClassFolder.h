#pragma once

#include "app/io/ImageList.h"
#include "app/workspace/Findings.h"
#include "core/recognition/Splits.h"

namespace hmax {

/// One folder a class, each read recursively.
struct ClassFolder {
    LabelledImages data;
    ImageList images; ///< The paths of `data`, and the files that were left out.
};

/// Reads every image once, so that a damaged one is known before the splits are drawn.
ClassFolder readClassFolder(const QString& folder, const Job& job = {});
std::shared_ptr<const ClassSet> classesIn(const ClassFolder& folder);

} // namespace hmax
