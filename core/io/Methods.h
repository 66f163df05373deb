#pragma once

#include "core/io/Record.h"

namespace hmax {

/// For a paper, and so in English. It cites by author and year.
struct Methods {
    std::string paragraph;
    std::string bibtex; ///< Of all that the paragraph cites.
};

/// `laterPhases` adds the classifier, or the dissimilarities and their comparison with measured ones.
Methods methodsOf(const Network& network, const std::vector<Phase>& laterPhases = {});

} // namespace hmax
