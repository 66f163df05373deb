#pragma once

#include "core/analysis/FeatureRows.h"

namespace hmax {

/// The dissimilarities of the images at some layers, side by side, under the network's `rdm` settings. `values` has a
/// row and a column for each image that could be used.
///
/// Maps that do not fit into memory together are computed again for each block of their units.
FeatureRows layerMatrix(const ImageSet& images, const Network& network, const LayerNames& layers, const Job& job = {});

struct StudyRemarks {
    /// Maps of different shapes have no units in common, so such images are stretched to squares.
    bool stretched = false;
    int unknownUnits = 0; ///< Over all the layers.
};

/// The same for a study, which compares every layer on the same images, so an image that cannot be used is a FileError.
Matrix studiedMatrix(const ImageSet& images, Network network, const std::string& layer, StudyRemarks& remarks,
                     const Job& job = {});

Text stretchingNote();

} // namespace hmax
