#include "core/network/Network.h"

#include "core/base/Hash.h"
#include "core/layers/LayerKind.h"

namespace hmax {
namespace {

void addTo(Hash& hash, const Dictionary& dictionary)
{
    for (const PrototypeSet& set : dictionary.sets) {
        std::vector<double> places;
        for (const Origin& origin : set.origins)
            places.insert(places.end(), {double(origin.band), origin.centreY, origin.centreX});
        hash.add(std::to_string(set.side)).addValues<float>(set.values).addValues<int>(set.afferents);
        hash.addValues<double>(places);
        if (set.whitening)
            hash.addValues<float>(set.whitening->matrix)
                .addValues<float>(set.whitening->centre)
                .add(numberText(set.whitening->floor));
    }
}

void addTo(Hash& hash, const MapCalibration& calibration)
{
    for (const std::vector<Histogram>& scale : calibration.histograms) {
        for (const Histogram& histogram : scale)
            hash.addValues<double>(histogram.counts);
    }
}

} // namespace

const Dictionary& Network::dictionaryOf(int layer) const
{
    const int match = formOf(settings, layer) == Form::Values ? sourceOf(settings, layer) : layer;
    return *nodes[match].learnt.dictionary;
}

int Network::unitCount(int layer) const
{
    return dictionaryOf(layer).count() * settings.of<GlobalPoolSettings>(layer).scope.regionCount();
}

int Network::featureCount() const
{
    int count = 0;
    for (const int layer : settings.layersWith<GlobalPoolSettings>())
        count += unitCount(layer);
    return count;
}

int Network::prototypeCount() const
{
    int count = 0;
    for (const Node& node : nodes)
        count += node.learnt.dictionary ? node.learnt.dictionary->count() : 0;
    return count;
}

Model Network::model() const
{
    Model model{.provenance = provenance, .settings = withoutStimulus(settings)};
    for (size_t layer = 0; layer < nodes.size(); ++layer)
        model.layers[settings.layers[layer].name] = nodes[layer].learnt;
    return model;
}

std::string Network::learntHash() const
{
    Hash hash;
    hash.add("");
    for (size_t layer = 0; layer < nodes.size(); ++layer) {
        const LayerSpec& spec = settings.layers[layer];
        const Learnt& learnt = nodes[layer].learnt;
        if (!spec.kind->usesLearnt || !spec.kind->usesLearnt(spec.settings))
            continue;
        if (learnt.dictionary)
            addTo(hash, *learnt.dictionary);
        if (learnt.histograms)
            addTo(hash, *learnt.histograms);
        if (learnt.distances)
            hash.addValues<LogNormal>(learnt.distances->fits);
    }
    return hash.digits();
}

} // namespace hmax
