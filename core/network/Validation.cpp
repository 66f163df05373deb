#include "core/network/Validation.h"

#include "core/fixed/FixedPoint.h"
#include "core/layers/LayerKind.h"
#include "core/network/Parameter.h"
#include "core/network/Topology.h"

#include <bit>

namespace hmax {
namespace {

void validateDatapath(const Settings& settings)
{
    require(isPlainChain(settings), Text("The hardware model and datapath.integer cover a chain of one filter, pool, "
                                         "match and global pool. They do not cover this network."));
    const auto& filter = settings.first<FilterSettings>();
    const auto& pool = settings.first<PoolSettings>();
    const auto& match = settings.first<MatchSettings>();
    const auto needs = [&](int layer, const std::string& row, bool supported) {
        if (supported)
            return;
        const std::string key = settings.layers[layer].name + '.' + row;
        throw UsageError(
            Text("The integer datapath has no circuit for %1=%2. It filters by separable or SVD passes, pools by "
                 "the maximum and matches by a distance. Change that, or turn datapath.integer off.")
                .arg(key)
                .arg(parameter(settings, key).get(settings)));
    };
    needs(chain::filter, "method", filter.method == FilterMethod::Separable || filter.method == FilterMethod::Svd);
    needs(chain::filter, "inhibition", filter.inhibition == 0);
    needs(chain::filter, "normalise", filter.normalise);
    needs(chain::filter, "spot", !filter.spot);
    needs(chain::filter, "colour", filter.colour == 0);
    needs(chain::pool, "across_scales", pool.acrossScales);
    needs(chain::globalPool, "unit_length", !settings.first<GlobalPoolSettings>().unitLength);
    needs(chain::pool, "inhibition", pool.inhibition == 0);
    needs(chain::pool, "operation", pool.operation == PoolOperation::Maximum);
    needs(chain::pool, "power", pool.power == 1);
    needs(chain::match, "metric", match.metric != Metric::Dot);
    needs(chain::match, "pca", match.pca == Pca::Off);
    needs(chain::match, "sparse", !match.sparse);
    needs(chain::match, "sigma", match.sigma == 0);
    needs(chain::globalPool, "limited", !settings.first<GlobalPoolSettings>().scope.limited);

    const DatapathSettings& widths = settings.datapath;
    const int windowBits = int(std::bit_width(unsigned(filter.sizes.back() * filter.sizes.back())));
    checkExactlyHeld("datapath.pixel_bits", 2 * widths.pixelBits + windowBits + 2 * normFractionBits);
    checkExactlyHeld("datapath.coefficient_bits", widths.pixelBits + 2 * widths.coefficientBits - 2 + windowBits);
    checkExactlyHeld("datapath.s1_bits",
                     widths.s1Bits + widths.s1Trim + widths.pixelBits + normFractionBits + windowBits / 2 + 3);
    const int side = match.dictionary.sizes.back();
    checkExactlyHeld("datapath.c1_bits, datapath.prototype_bits",
                     worstC2Bits(widths, match.metric, filter.orientations * side * side));
}

void validateLayers(const Settings& settings)
{
    const std::vector<Shape> shapes = outlines(settings);
    // A plain chain may be too small for the image on view and still learn from others, as stored workspaces do.
    const bool sizeIsKnown = settings.input.resize != Resize::None && !isPlainChain(settings);
    for (int layer = 1; layer < int(settings.layers.size()); ++layer) {
        const LayerSpec& spec = settings.layers[layer];
        const Shape& from = shapes[sourceOf(settings, layer)];
        if (spec.kind->check)
            spec.kind->check(spec.settings, from, spec.name);
        const auto* match = spec.find<MatchSettings>();
        const int side = from.scales.front().grid.x.count;
        const bool fits = shapes[layer].valueCount() > 0 && (!match || match->dictionary.sizes.back() <= side);
        require(fits || !sizeIsKnown, Text("Layer %1 does not fit into %2, whose largest maps have a side of %3. "
                                           "Raise input.size, or make the windows of %1 smaller.")
                                          .arg(spec.name)
                                          .arg(spec.from)
                                          .arg(side));
    }
    for (const int layer : settings.layersWith<GlobalPoolSettings>()) {
        const bool whitened = settings.of<MatchSettings>(sourceOf(settings, layer)).needsAllCosines();
        require(!whitened || !settings.of<GlobalPoolSettings>(layer).scope.limited,
                Text("Whitening and competition need %1.limited=false.").arg(settings.layers[layer].name));
    }
}

} // namespace

void validate(const Settings& settings)
{
    const InputSettings& input = settings.input;
    require(input.black < input.white || (input.black == 0 && input.white == 0),
            Text("input.white must be above input.black, unless both are 0."));
    for (const int layer : settings.layersWith<MotionSettings>())
        require(sourceOf(settings, layer) == inputLayer && !input.pyramid && !input.padding,
                Text("Layer %1 filters motion. It must read the input, with input.pyramid and input.padding off.")
                    .arg(settings.layers[layer].name));
    for (const int layer : settings.layersWith<FilterSettings>())
        require(sourceOf(settings, layer) == inputLayer || settings.of<FilterSettings>(layer).colour == 0,
                Text("Layer %1 has colour planes, so it must read the input.").arg(settings.layers[layer].name));
    validateLayers(settings);
    if (settings.datapath.integer)
        validateDatapath(settings);
}

} // namespace hmax
