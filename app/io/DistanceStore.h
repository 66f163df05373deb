#pragma once

#include "core/recognition/Distances.h"

#include <QStringList>

namespace hmax {

/// Keeps the distances of these image files in the cache folder, so that a run that was stopped goes on where it was.
/// A row is found again only for the same file, network, program and vector target. An empty path is never stored.
StoreOpener distanceStore(const QStringList& paths);

} // namespace hmax
