#include "core/io/LayerFiles.h"

#include "core/analysis/FeatureRows.h"
#include "core/backends/BestMatches.h"
#include "core/input/Film.h"
#include "core/io/Npy.h"
#include "core/io/Record.h"
#include "core/io/SettingsFile.h"
#include "core/layers/FilterLayer.h"
#include "core/layers/MatchLayer.h"
#include "core/layers/MotionLayer.h"
#include "core/search/PreparedSet.h"

#include <algorithm>

namespace hmax {
namespace {

Maps kernelsOf(const FilterBank& bank)
{
    Maps kernels;
    for (int s = 0; s < int(bank.sizes.size()); ++s) {
        Stack& stack = kernels.emplace_back(Stack::image(bank.sizes[s], bank.sizes[s], bank.orientations));
        for (int plane = 0; plane < bank.orientations; ++plane)
            std::ranges::copy(bank.at(s, plane).taps, stack.plane(plane).begin());
    }
    return kernels;
}

std::string fileName(const std::string& layer, size_t scale)
{
    return layer + (scale < 10 ? "_0" : "_") + std::to_string(scale) + ".npy";
}

std::string placesOf(const Matches& matches)
{
    std::vector<float> places;
    for (const Match& match : matches.units) {
        for (const int index : {match.place.band, match.place.top, match.place.left})
            places.push_back(match.found() ? float(index) : unknown);
    }
    return toNpy({matches.units.size(), 3}, places);
}

class LayerFiles {
public:
    LayerFiles(const std::string& folder, const Result& result) : m_folder(folder), m_result(result)
    {
        const Settings& settings = result.settings();
        for (int layer = 0; layer < int(settings.layers.size()); ++layer)
            addLayer(layer, settings.layers[layer].name);
        files.push_back({"settings.json", toJsonText(settings)});
    }

    std::vector<NamedBytes> files;
    std::vector<std::string> outdated; ///< Further scales, of an earlier run.

private:
    /// The first layer of a kind gives a file its plain name, and any other puts its own name in front.
    template <class Group>
    std::string nameFor(int layer, const std::string& plain) const
    {
        const Settings& settings = m_result.settings();
        return settings.layersWith<Group>().front() == layer ? plain : settings.layers[layer].name + '_' + plain;
    }

    void addLayer(int layer, const std::string& name)
    {
        const Activity& activity = m_result.at(layer);
        if (m_result.settings().layers[layer].find<FilterSettings>())
            addMaps(nameFor<FilterSettings>(layer, "kernel"),
                    kernelsOf(m_result.network.layer<FilterLayer>(layer).filtering().bank()));
        if (m_result.settings().layers[layer].find<MotionSettings>())
            addSpaceTimeKernels(layer);
        if (const Stack* clip = activity.clip.get())
            files.push_back({"clip.npy", toNpy({size_t(clip->planes()), size_t(clip->rows()), size_t(clip->cols())},
                                               clip->values())});
        switch (activity.shape.form) {
        case Form::Stored: addMaps(name, *activity.maps); break;
        case Form::Matches: addSparsePrototypes(name, m_result.network.layer<MatchLayer>(layer).matcher()); break;
        case Form::Values:
            files.push_back({name + ".npy", valuesFile(name)});
            files.push_back({nameFor<GlobalPoolSettings>(layer, "places.npy"), placesOf(*activity.best)});
        }
    }

    std::string valuesFile(const std::string& layer) const
    {
        const std::vector<float>& values = m_result.at(layer).values;
        const std::vector<double> exact = exactValuesOf(m_result, layer);
        return exact.empty() ? toNpy({values.size()}, values) : toNpy({exact.size()}, exact);
    }

    void addMaps(const std::string& name, const Maps& layer)
    {
        for (size_t scale = 0; scale < layer.size(); ++scale) {
            const Stack& maps = layer[scale];
            std::vector<size_t> shape{size_t(maps.rows()), size_t(maps.cols())};
            if (name != "input")
                shape.insert(shape.begin(), maps.planes());
            files.push_back({fileName(name, scale), toNpy(shape, maps.values())});
        }
        noteFurtherScales(name, layer.size());
    }

    void addSpaceTimeKernels(int layer)
    {
        const Settings& settings = m_result.settings();
        const std::string name = settings.layersWith<FilterSettings>().empty()
                                     ? nameFor<MotionSettings>(layer, "kernel")
                                     : settings.layers[layer].name + "_kernel";
        const Shape& shape = m_result.at(layer).shape;
        for (int scale = 0; scale < int(shape.scales.size()); ++scale) {
            std::vector<float> taps;
            for (int plane = 0; plane < shape.planes; ++plane) {
                const Stack kernel = m_result.network.layer<MotionLayer>(layer).kernel(scale, plane);
                taps.insert(taps.end(), kernel.values().begin(), kernel.values().end());
            }
            const size_t side = shape.scales[scale].filterSide;
            files.push_back({fileName(name, scale), toNpy({size_t(shape.planes), clipLength, side, side}, taps)});
        }
        noteFurtherScales(name, shape.scales.size());
    }

    void noteFurtherScales(const std::string& name, size_t first)
    {
        for (size_t scale = first; isFile(pathIn(m_folder, fileName(name, scale))); ++scale)
            outdated.push_back(fileName(name, scale));
    }

    void addSparsePrototypes(const std::string& name, const Matcher& matcher)
    {
        for (int s = 0; s < int(matcher.dictionary().sets.size()) && matcher.settings().sparse; ++s) {
            const PrototypeSet& set = matcher.set(s).prototypes;
            const std::vector<size_t> shape{size_t(set.count()), size_t(set.side), size_t(set.side)};
            const std::string side = std::to_string(set.side);
            files.push_back({joined({name, "weights", side}, "_") + ".npy", toNpy(shape, set.values)});
            files.push_back({joined({name, "afferents", side}, "_") + ".npy", toNpy(shape, set.afferents)});
        }
    }

    const std::string& m_folder;
    const Result& m_result;
};

} // namespace

std::vector<std::string> writeLayerFiles(const std::string& folder, const Result& result, const InputFiles& inputs)
{
    LayerFiles layers(folder, result);
    const Recorded recorded{.settings = result.settings(),
                            .network = result.network,
                            .inputs = inputs.paths(),
                            .unknownUnits = unknownFeatures(result)};
    layers.files.push_back({"record.json", recordText(recorded)});
    writeFileSet(folder, layers.files, inputs, layers.outdated);
    std::vector<std::string> names(layers.files.size());
    std::ranges::transform(layers.files, names.begin(), &NamedBytes::name);
    return names;
}

} // namespace hmax
