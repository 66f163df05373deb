#pragma once

#include "core/backends/Matcher.h"
#include "core/data/Shape.h"

namespace hmax {

/// The windows of one image's maps at which a matcher's prototypes are compared. Both must outlive it.
class SearchSpace {
public:
    SearchSpace(const Matcher& matcher, const Maps& maps, Retina retina, Canvas::Use use);

    const Matcher& matcher() const { return m_matcher; }
    const Canvas& canvas() const { return m_canvas; }
    Retina retina() const { return m_retina; }

    /// For the prototypes of one size, in rising order.
    const std::vector<int>& windows(int set) const { return m_windows[set]; }
    /// Of those, the ones whose centres lie near where the prototype was cut.
    std::vector<int> windowsNearOrigin(Dictionary::Place prototype, const SearchScope& scope) const;

private:
    const Matcher& m_matcher;
    Canvas m_canvas;
    Retina m_retina;
    std::vector<std::vector<int>> m_windows;
};

} // namespace hmax
