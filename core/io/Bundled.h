#pragma once

#include "core/network/Model.h"

// The photographs and the Verilog that are built into the library. Their paths begin with ":/".
namespace hmax {

/// Empty for any other path.
std::string_view bundledBytes(std::string_view path);

/// The nine photographs of the gallery.
std::vector<std::string> samplePaths();
constexpr const char* firstPhotograph = ":/samples/astronaut.png";

/// The files of a Verilog project that are the same for every design.
std::vector<std::string> rtlPaths();

/// The 80 photographs that the default dictionary and calibration are learnt from. None of them is in the gallery.
std::shared_ptr<const ImageSet> bundledImages();
/// The gallery as images to learn from, as workspaces and recipes of version 1 did.
std::shared_ptr<const ImageSet> sampleImages();

/// What baselines are measured on: the user's calibration images or, if those are too few, the bundled photographs.
std::shared_ptr<const ImageSet> baselineImagesOf(const LearningSource& learning);

} // namespace hmax
