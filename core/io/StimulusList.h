#pragma once

#include "core/io/ImageList.h"

namespace hmax {

/// The images that a stimulus list names, in its order. The list is text as a spreadsheet saves it, and its column
/// that names the most images is used. A name may lack its folder or its suffix, or differ in letter case.
/// Throws a FileError that gives the line of a name that matches no image, or several.
ImageList inListedOrder(ImageList images, const std::string& listPath);

} // namespace hmax
