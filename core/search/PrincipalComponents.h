#pragma once

#include "core/data/Dictionary.h"
#include "core/settings/Options.h"

namespace hmax {

/// Prototypes written on K shared filters: P ~ sum of a_j Q_j (Chikkerur and Poggio, eq. 22).
/// With P' for that sum, their eq. 24 is ||C - P'||^2 + ||P - P'||^2.
struct PrincipalComponents {
    int count = 0;
    std::vector<float> filters; ///< The orthonormal Q_j.
    PrototypeSet projected;     ///< P'
    std::vector<float> lost;    ///< ||P - P'||^2
    double varianceKept = 0;    ///< Percent.
};

PrincipalComponents principalComponents(const PrototypeSet& prototypes, const MatchSettings& settings);

} // namespace hmax
