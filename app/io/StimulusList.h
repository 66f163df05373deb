#pragma once

#include "app/io/ImageList.h"

namespace hmax {

struct Selection;

/// The images that a stimulus list names, in its order. The list is text as a spreadsheet saves it, and its column
/// that names the most images is used. A name may lack its folder or its suffix, or differ in letter case.
/// Throws a FileError that gives the line of a name that matches no image, or several.
ImageList inListedOrder(ImageList images, const QString& listPath);

/// Gives the selection the labels and groups that the images have from a list, or takes those away that it had.
void caption(Selection& selection, const ImageList& images);

} // namespace hmax
