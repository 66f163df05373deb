#include "core/filters/SpaceTime.h"

#include "core/input/Film.h"

#include <array>
#include <cmath>
#include <numeric>

namespace hmax {
namespace {

struct Velocity {
    double across = 0; ///< With the next, a unit vector along the columns and the rows.
    double down = 0;
    double speed = 0; ///< Pixels a frame.
};

template <class TapAt>
std::vector<double> sampled(int side, const TapAt& tapAt)
{
    std::vector<double> taps;
    for (int t = -clipLength / 2; t <= clipLength / 2; ++t) {
        for (int y = -side / 2; y <= side / 2; ++y) {
            for (int x = -side / 2; x <= side / 2; ++x)
                taps.push_back(tapAt(t, y, x));
        }
    }
    return taps;
}

/// Jhuang's, of 2011: a Gabor patch that moves with its stripes. It has zero mean and unit norm.
SpaceTimeFilter movingGabor(int side, Velocity velocity)
{
    constexpr double rho = 0.3924;
    constexpr double tau = 2.75;
    const double lambda = (side - 1) * std::hypot(1, velocity.speed) / (4 * std::sqrt(1.04) * rho);
    const double sigma = rho * lambda;
    SpaceTimeFilter filter{side};
    filter.taps = sampled(side, [&](int t, int y, int x) {
        const double along = x * velocity.across + y * velocity.down - velocity.speed * t;
        const double aside = y * velocity.across - x * velocity.down;
        const double envelope = (along * along + aside * aside / 4) / (sigma * sigma) + t * t / (tau * tau);
        return std::exp(-envelope / 2) * std::cos(2 * M_PI * along / lambda);
    });
    filter.offset = std::accumulate(filter.taps.begin(), filter.taps.end(), 0.0) / double(filter.taps.size());
    const std::vector<double> centred = filter.kernel();
    const double norm = std::sqrt(std::inner_product(centred.begin(), centred.end(), centred.begin(), 0.0));
    for (double& tap : filter.taps)
        tap /= norm;
    filter.offset /= norm;
    return filter;
}

/// A Gaussian and its first three derivatives, each with unit L1 norm. σ is 1.5 for nine samples.
std::array<std::vector<double>, 4> gaussianDerivatives(int samples)
{
    const double sigma = samples / 6.0;
    std::array<std::vector<double>, 4> derivatives;
    for (int i = -samples / 2; i <= samples / 2; ++i) {
        const double z = i / sigma;
        const std::array hermite{1.0, -z, z * z - 1, 3 * z - z * z * z};
        for (size_t order = 0; order < hermite.size(); ++order)
            derivatives[order].push_back(hermite[order] * std::exp(-z * z / 2));
    }
    for (std::vector<double>& taps : derivatives) {
        double norm = 0;
        for (const double tap : taps)
            norm += std::abs(tap);
        for (double& tap : taps)
            tap /= norm;
    }
    return derivatives;
}

/// The paper's, of 2007: the third derivative of a Gaussian, across the planes that a moving edge sweeps out.
SpaceTimeFilter thirdDerivative(int side, Velocity velocity)
{
    constexpr std::array factorial{1, 1, 2, 6};
    const auto inSpace = gaussianDerivatives(side);
    const auto inTime = gaussianDerivatives(clipLength);
    const double tilt = std::atan(velocity.speed);
    const double alongRows = -std::cos(tilt) * velocity.down;
    const double alongColumns = -std::cos(tilt) * velocity.across;
    const double alongTime = std::sin(tilt);
    const auto tapAt = [&](int t, int y, int x) {
        double tap = 0;
        for (int i = 0; i <= 3; ++i) {
            for (int j = 0; i + j <= 3; ++j) {
                const int k = 3 - i - j;
                const double ways = 6.0 / (factorial[i] * factorial[j] * factorial[k]);
                const double steering = std::pow(alongRows, i) * std::pow(alongColumns, j) * std::pow(alongTime, k);
                const double volume =
                    inSpace[i][y + side / 2] * inSpace[j][x + side / 2] * inTime[k][t + clipLength / 2];
                tap += ways * steering * volume;
            }
        }
        return tap;
    };
    return {side, sampled(side, tapAt)};
}

} // namespace

std::vector<double> SpaceTimeFilter::kernel() const
{
    std::vector<double> effective = taps;
    for (double& tap : effective)
        tap -= offset;
    return effective;
}

SpaceTimeFilter spaceTimeFilter(const MotionSettings& settings, int side, int plane)
{
    const double angle = 2 * M_PI * (plane % settings.directions) / settings.directions;
    const Velocity velocity{.across = std::cos(angle),
                            .down = -std::sin(angle),
                            .speed = double(settings.speeds[plane / settings.directions])};
    return settings.form == MotionForm::Gabor ? movingGabor(side, velocity) : thirdDerivative(side, velocity);
}

} // namespace hmax
