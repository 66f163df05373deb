#include "core/similarity/LayerMatrix.h"

#include "core/similarity/Dissimilarity.h"

#include <algorithm>

namespace hmax {

FeatureRows layerMatrix(const ImageSet& images, const Network& network, const LayerNames& layers, const Job& job)
{
    constexpr size_t mostInputBytes = size_t(128) << 20;
    const Settings& settings = network.settings;
    const auto keepsMaps = [&](const std::string& layer) {
        return formOf(settings, settings.indexOf(layer)) == Form::Stored;
    };
    checkFeatureCount(images.count(), size_t(5) * images.count());

    // Inputs are small beside the maps, and keeping them saves decoding the files again.
    std::vector<Cached<Activity>> inputs(images.count());
    std::atomic<size_t> inputBytes = 0;
    RowRequest request{.layers = layers, .nameColumns = false};
    if (std::ranges::any_of(layers, keepsMaps)) {
        request.mostValues = valuesInBlock / 2;
        request.visit = [&](int image, const Result& result) {
            if ((inputBytes += byteSize(result.at(inputLayer))) <= mostInputBytes)
                inputs[image] = result.activities[inputLayer];
        };
    }
    FeatureRows rows = extractRows(images, network, request, job);
    rows.exact = {};
    if (rows.values.rows() == int(rows.images.size())) {
        rows.values = dissimilarities(rows.values, settings.rdm, job);
        return rows;
    }

    const auto recompute = [&](int row) {
        const int image = rows.images[row];
        if (!inputs[image].value)
            return rowOf(runOnce({images.load(image)}, network, layers, job), layers);
        Result result{network, {}, std::vector<Cached<Activity>>(settings.layers.size())};
        result.activities[inputLayer] = inputs[image];
        Cache nothingKept(0);
        runLayers(network, layersLeadingTo(settings, layers), result.activities, nothingKept, job);
        return rowOf(result, layers);
    };
    rows.values = dissimilarities({int(rows.images.size()), rows.width, recompute}, settings.rdm, job);
    return rows;
}

Matrix studiedMatrix(const ImageSet& images, Network network, const std::string& layer, StudyRemarks& remarks,
                     const Job& job)
{
    FeatureRows rows;
    try {
        rows = layerMatrix(images, network, {layer}, job);
    } catch (const ShapesDiffer&) {
        remarks.stretched = true;
        network.settings.input.resize = Resize::Square;
        rows = layerMatrix(images, network, {layer}, job);
    }
    if (!rows.failures.empty())
        throw FileError(images.names[rows.failures.front().first], rows.failures.front().second);
    remarks.unknownUnits += rows.unknownUnits;
    return std::move(rows.values);
}

Text stretchingNote()
{
    return Text("The images differ in shape, so for layers of maps they are stretched to squares.");
}

} // namespace hmax
