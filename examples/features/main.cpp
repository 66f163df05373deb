#include "core/backends/BestMatches.h"
#include "core/base/Parallel.h"
#include "core/network/Learner.h"
#include "core/network/Parameter.h"
#include "core/network/Pipeline.h"

#include <cmath>
#include <cstdio>

// Learns eight prototypes from one picture, and looks for them in a shifted copy.

namespace {

/// Grey levels lie in [0, 1].
std::shared_ptr<const hmax::Picture> rings(int centre)
{
    hmax::Stack picture = hmax::Stack::image(140, 140);
    for (int y = 0; y < picture.rows(); ++y) {
        for (int x = 0; x < picture.cols(); ++x)
            picture.at(0, y, x) = float(0.5 + 0.5 * std::cos(std::hypot(y - 70, x - centre)));
    }
    return std::make_shared<const hmax::Picture>(std::move(picture));
}

} // namespace

int main()
{
    hmax::configureRuntime();
    hmax::Settings settings;
    hmax::assign(settings, "s2.prototypes_per_size=2");
    const auto images = std::make_shared<const hmax::ImageSet>(hmax::ImageSet{
        .title = hmax::Text::verbatim("rings"), .names = {"rings"}, .load = [](int) { return rings(70); }});
    const hmax::Network network = hmax::Learner().network(settings, {images});

    const hmax::Result result = hmax::runOnce({rings(75)}, network);
    for (const hmax::Match& match : result.at("c2").best->units)
        std::printf("distance %.4f in band %d at (%d, %d)\n", match.distance, match.place.band, match.place.top,
                    match.place.left);
}
