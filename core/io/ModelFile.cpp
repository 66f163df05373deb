#include "core/io/ModelFile.h"

#include "core/io/ClassifierFile.h"
#include "core/io/Files.h"
#include "core/io/LayerVariables.h"
#include "core/io/SettingsFile.h"
#include "core/layers/LayerKind.h"
#include "core/network/Topology.h"
#include "core/network/Validation.h"

namespace hmax {
namespace {

constexpr int formatVersion = 3;

Settings settingsIn(const MatReader& file, const char* name)
{
    Settings settings;
    applyJsonText(settings, file.text(name));
    validate(settings);
    return settings;
}

int versionOf(const MatReader& file)
{
    const MatArray version = file.array("hmax_format_version");
    requireAgreement(version.values.size() == 1 && version.values[0] >= 0, "hmax_format_version");
    if (version.values[0] > formatVersion)
        throw Error(Text("It has format version %1, from a newer HMAX Explorer; this one reads up to %2.")
                        .arg(version.values[0])
                        .arg(formatVersion));
    return int(version.values[0]);
}

Provenance provenanceIn(const MatReader& file, int version, const Settings& settings)
{
    if (version < 3) {
        requireAgreement(isPlainChain(settings), "hmax_settings");
        return {settings, settings.first<FilterSettings>().method == FilterMethod::Box};
    }
    Provenance provenance{.offCentreBoxes = file.has("hmax_off_centre_boxes")};
    if (file.has("hmax_dictionary_settings"))
        provenance.settings = settingsIn(file, "hmax_dictionary_settings");
    requireAgreement(sameLayers(provenance.settings.value_or(Settings()), settings), "hmax_dictionary_settings");
    return provenance;
}

/// Returns the number of features.
int readLayers(const MatReader& file, const Settings& settings, Model& model)
{
    const std::vector<Shape> shapes = outlines(settings);
    int features = 0;
    for (int layer = 1; layer < int(shapes.size()); ++layer) {
        const LayerSpec& spec = settings.layers[layer];
        const VariableNames names(spec.name, spec.kind->learns);
        Learnt& learnt = model.layers[spec.name];
        if (spec.kind->learns == Learns::Dictionary) {
            const int planes = shapes[sourceOf(settings, layer)].planes;
            learnt.dictionary = std::make_shared<const Dictionary>(readDictionary(file, names, planes));
        } else if (spec.kind->learns == Learns::Histograms) {
            learnt.histograms = readHistograms(file, names, shapes[layer]);
        } else if (spec.kind->learns == Learns::Distances) {
            const int regions = settings.of<GlobalPoolSettings>(layer).scope.regionCount();
            const int units = model.of(spec.from).dictionary->count() * regions;
            learnt.distances = readDistances(file, names, units);
            features += units;
        }
    }
    return features;
}

Model parseModel(const MatReader& file, int orientations)
{
    Model model;
    if (!file.has("hmax_format_version")) {
        const VariableNames plain("s2", Learns::Dictionary);
        model.layers["s2"].dictionary = std::make_shared<const Dictionary>(readDictionary(file, plain, orientations));
        return model;
    }
    const int version = versionOf(file);
    file.array("hmax_complete");
    const Settings settings = settingsIn(file, "hmax_settings");
    model.settings = settings;
    model.provenance = provenanceIn(file, version, settings);
    model.classifier = readClassifier(file, readLayers(file, settings, model));
    model.cutFromExamples = model.classifier && !file.has("hmax_given_dictionary");
    return model;
}

void writeVariables(MatWriter& file, const Model& model)
{
    const MatArray present{{1, 1}, {1}};
    // The version comes first, so that a file that is cut short is never taken for a bare dictionary.
    file.add("hmax_format_version", MatArray{{1, 1}, {formatVersion}});
    file.add("hmax_settings", toJsonText(*model.settings));
    if (model.provenance.settings)
        file.add("hmax_dictionary_settings", toJsonText(*model.provenance.settings));
    if (model.provenance.offCentreBoxes)
        file.add("hmax_off_centre_boxes", present);
    for (const LayerSpec& layer : model.settings->layers) {
        const VariableNames names(layer.name, layer.kind->learns);
        const Learnt learnt = model.of(layer.name);
        if (learnt.dictionary)
            writeDictionary(file, names, *learnt.dictionary);
        if (learnt.histograms)
            writeCalibration(file, names, *learnt.histograms);
        if (learnt.distances)
            writeCalibration(file, names, *learnt.distances);
    }
    if (model.classifier)
        writeClassifier(file, *model.classifier);
    if (model.classifier && !model.cutFromExamples)
        file.add("hmax_given_dictionary", present);
}

} // namespace

std::shared_ptr<const Model> readModel(const std::string& path, int orientations)
{
    Model model = naming(path, [&] { return parseModel(MatReader(path), orientations); });
    model.title = Text::verbatim(fileNameOf(path));
    model.path = absolutePath(path);
    return std::make_shared<const Model>(std::move(model));
}

std::shared_ptr<const Model> readModelUnder(const std::string& path, const std::function<Settings()>& asked)
{
    int orientations = FilterSettings().orientations; // Only a bare dictionary needs it.
    try {
        orientations = orientationsOf(asked());
    } catch (const UsageError&) {
        // They may name layers of the model, and are checked against those later.
    }
    return readModel(path, orientations);
}

Settings withDictionarySettings(Settings settings, const Model& model)
{
    const std::optional<Settings>& cutUnder = model.provenance.settings;
    if (!cutUnder || !sameLayers(*cutUnder, settings))
        return settings;
    settings.seed = cutUnder->seed;
    for (const int match : settings.layersWith<MatchSettings>())
        settings.of<MatchSettings>(match).dictionary = cutUnder->of<MatchSettings>(match).dictionary;
    return settings;
}

void writeModel(const std::string& path, const Model& model)
{
    OutputFile output(path);
    MatWriter::write(output, [&](MatWriter& file) { writeVariables(file, model); });
    output.commit();
}

int orientationsOf(const Settings& settings)
{
    return (isPlainChain(settings) ? settings : Settings()).first<FilterSettings>().orientations;
}

} // namespace hmax
