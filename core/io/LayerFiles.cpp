#include "core/io/LayerFiles.h"

#include "core/io/Npy.h"
#include "core/io/SettingsFile.h"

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

} // namespace

std::vector<std::string> writeLayerFiles(const std::string& folder, const Result& result, const InputFiles& inputs)
{
    std::vector<NamedBytes> files;
    std::vector<std::string> outdated;
    const auto addMaps = [&](const std::string& name, const Maps& layer) {
        for (size_t scale = 0; scale < layer.size(); ++scale) {
            const Stack& maps = layer[scale];
            std::vector<size_t> shape{size_t(maps.rows()), size_t(maps.cols())};
            if (name != "input")
                shape.insert(shape.begin(), maps.planes());
            files.push_back({fileName(name, scale), toNpy(shape, maps.values())});
        }
        for (size_t scale = layer.size(); isFile(pathIn(folder, fileName(name, scale))); ++scale)
            outdated.push_back(fileName(name, scale));
    };
    addMaps("input", *result.input);
    addMaps("kernel", kernelsOf(result.network.filters->bank()));
    addMaps("s1", *result.s1);
    addMaps("c1", *result.c1);
    files.push_back({"c2.npy", toNpy({result.c2->size()}, *result.c2)});
    files.push_back({"places.npy", placesOf(*result.matches)});
    files.push_back({"settings.json", toJsonText(result.settings())});
    writeFileSet(folder, files, inputs, outdated);

    std::vector<std::string> names(files.size());
    std::ranges::transform(files, names.begin(), &NamedBytes::name);
    return names;
}

} // namespace hmax
