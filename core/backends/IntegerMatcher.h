#pragma once

#include "core/backends/Matcher.h"
#include "core/fixed/FixedPoint.h"

namespace hmax {

/// Matching in fixed point, bit for bit as docs/datapath.md specifies it.
class IntegerMatcher : public Matcher {
public:
    IntegerMatcher(std::shared_ptr<const Dictionary> dictionary, const MatchSettings& settings, int64_t seed,
                   const DatapathSettings& datapath, const Job& job);

    Format distanceFormat() const { return m_format; }

    /// Calls `visit` with each unit, and its distance before overflow at each of the places. From any thread.
    using SumsVisitor = std::function<void(int unit, std::span<const WindowPlace>, std::span<const double>)>;
    void visitSums(const Maps& maps, const SumsVisitor& visit, const Job& job = {}) const;

    Match confirmed(const Canvas& canvas, Dictionary::Place prototype, const Nearest& nearest,
                    std::span<const int> windows) const override;
    std::span<const float> sums(Sweep& sweep, std::vector<float>& spare) const override;

private:
    /// One a window, before overflow.
    std::vector<double> codes(const Sweep& sweep) const;
    std::vector<double> codes(const Canvas& canvas, Dictionary::Place prototype, std::span<const int> windows) const;
    /// After overflow, in the units of the floating-point model.
    float distanceOf(double code) const { return float(double(m_format.fitted(int64_t(code))) / m_codesPerUnit); }

    DatapathSettings m_datapath;
    Format m_format;
    double m_codesPerUnit;
};

} // namespace hmax
