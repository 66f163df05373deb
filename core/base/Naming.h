#pragma once

#include "core/base/Job.h"
#include "core/base/Text.h"

namespace hmax {

/// Runs `work`, and puts a file's name in front of any failure but a cancellation.
template <class Work>
auto naming(std::string_view name, const Work& work)
{
    try {
        return work();
    } catch (const Cancelled&) {
        throw;
    } catch (const std::exception& failure) {
        throw FileError(name, messageOf(failure));
    }
}

} // namespace hmax
