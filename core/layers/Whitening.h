#pragma once

#include "core/algebra/Matrix.h"
#include "core/data/Dictionary.h"

namespace hmax {

/// Evens out the windows' contrast, and gives their set the whitening of its leading principal components.
void learnWhitening(PrototypeSet& windows, int components, const Job& job);

/// The components of rows whose contrast is evened out already.
Matrix whitened(const Matrix& rows, const Whitening& whitening);

} // namespace hmax
