#pragma once

#include "core/io/ImageList.h"
#include "core/similarity/Measured.h"

// Dissimilarities from other experiments. docs/similarity.md lists the layouts. Functions here throw a FileError.
namespace hmax {

/// A file holds several things, of which FILE#NAME must choose one.
class MustChoose : public Error {
public:
    MustChoose(const std::string& path, std::vector<std::string> names);

    std::vector<std::string> names;
};

/// A .npy, .mat, .csv, .tsv or .txt file. Of a MAT file that holds several things, FILE#NAME chooses one.
std::shared_ptr<const Measured> readMeasured(const std::string& path);

/// The file itself, without any "#NAME".
std::string fileOfMeasured(const std::string& path);

/// In the order of the images, which must be as many. With labels, each must name one image: by its file, or by its
/// label in a stimulus list. Without any, the order is taken to be the same.
Measured inOrderOf(const Measured& measured, const ImageList& images);

} // namespace hmax
