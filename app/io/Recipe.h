#pragma once

#include "app/figures/Views.h"
#include "app/io/Document.h"

namespace hmax {

/// What makes a figure again. It names files by name and hash alone, since figures get published.
struct Recipe {
    Document document;
    FigureSpec spec;
};

/// Leaves out the gallery and the classes unless the views show them.
QString toText(Recipe recipe, const Scene& scene);

/// Files are looked for in `hint` (a folder, or a file in it), beside the figure, in the current folder, and in the
/// folders that this user's figures were lately made from. Throws a FileError that names a missing or changed one.
Recipe readRecipe(const QString& figurePath, const QString& hint = {});

} // namespace hmax
