#include "core/io/DefaultModel.h"

#include "core/base/Hash.h"
#include "core/gpu/Processor.h"
#include "core/io/Bundled.h"
#include "core/io/Files.h"
#include "core/io/ModelFile.h"
#include "core/network/Keys.h"
#include "core/network/Presets.h"

namespace hmax {
namespace {

/// Another build or another vector target may round differently, and a damaged file may still be read.
std::string sealOf(const std::string& path)
{
    return Hash().add(buildKey()).add(arithmeticName()).add(readFile(path, 1 << 30)).digits();
}

std::shared_ptr<const Model> recalled(const std::string& path)
{
    try {
        if (firstBytes(path + ".seal", Hash::length) != sealOf(path))
            return nullptr;
        Model model = *readModel(path);
        model.title = bundledImages()->title;
        return std::make_shared<const Model>(std::move(model));
    } catch (const Error&) {
        return nullptr;
    }
}

void keep(const std::string& path, const Model& model)
{
    try {
        writeModel(path, model);
        writeFile(path + ".seal", sealOf(path));
    } catch (const Error&) {
        // Without a cache folder the next start only takes a little longer.
    }
}

} // namespace

Network fullyCalibrated(Learner& learner, const Settings& settings, const LearningSource& learning, const Job& job)
{
    const BuildRequest everything{.histograms = true, .distances = true};
    const Preset& preset = nearestPreset(settings);
    const auto learntBy = [](const Settings& any) { return phaseKey(any, Phase::Input, Phase::Search); };
    if (learning != LearningSource{bundledImages()} || learntBy(preset.settings) != learntBy(settings))
        return learner.network(settings, learning, everything, job);

    const std::string path = pathIn(cacheFolder(), std::string(preset.name) + ".mat");
    const std::shared_ptr<const Model> stored = recalled(path);
    Network network = learner.network(settings, {bundledImages(), stored}, everything, job);
    if (!stored)
        keep(path, network.model());
    return network;
}

} // namespace hmax
