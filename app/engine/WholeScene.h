#pragma once

#include "app/engine/Processor.h"
#include "app/io/Document.h"

namespace hmax {

/// All that these views show of a document, with every long task done first. It is for files, where nothing can follow
/// later.
std::shared_ptr<const Scene> wholeScene(const Document& document, Frame frame, const QStringList& views,
                                        const Job& job);

} // namespace hmax
