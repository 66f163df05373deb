#include "core/io/RtlFiles.h"

#include "core/base/Parallel.h"
#include "core/hardware/Memories.h"
#include "core/hardware/RtlRange.h"
#include "core/io/Bundled.h"
#include "core/io/HexFile.h"
#include "core/io/ImageFile.h"
#include "core/io/RtlMemories.h"
#include "core/io/RtlParameters.h"
#include "core/io/SettingsFile.h"
#include "core/recognition/Classifier.h"

namespace hmax {
namespace {

/// A bench that saw one picture again and again would miss whatever one image leaves behind for the next.
constexpr std::array furtherPictures{":/samples/coins.png", ":/samples/text.png"};

void append(Memory& all, const Memory& ofImage, int image)
{
    all.format = ofImage.format;
    all.maps.push_back({"image " + std::to_string(image), ofImage.maps[0].rows, ofImage.maps[0].cols});
    all.codes.insert(all.codes.end(), ofImage.codes.begin(), ofImage.codes.end());
}

std::string deviceRules(const Device& device)
{
    const std::array commands{"synth_xilinx -family xc6v -noiopad", "synth_xilinx -family xc7 -noiopad",
                              "synth_ecp5 -noflatten"};
    return "# For the " + std::string(device.title) + ".\nSYNTHESIS = " + commands[size_t(device.family)] + '\n';
}

std::optional<IntegerClassifier> classifierOf(const Model* model, const Settings& settings, const Design& design)
{
    if (!model || !model->classifier)
        return {};
    if (const std::optional<Text> misfit = classifierMisfit(*model, settings))
        throw UsageError(*misfit);
    return IntegerClassifier(*model->classifier, settings, design.circuit.c2Bits);
}

} // namespace

RtlProject writeRtl(const std::string& folder, const Network& network, const Model* model, const BenchFrames& frames,
                    const InputFiles& inputs, const Job& job)
{
    Model built = network.model();
    built.classifier = model ? model->classifier : nullptr;
    const Design design(network.settings, &built);
    requireRtl(network.settings, design);
    const std::optional<IntegerClassifier> classifier = classifierOf(model, network.settings, design);

    const int count = std::max(frames.count, 1 + int(furtherPictures.size()));
    std::vector<std::pair<Memory, Memory>> ends(count);
    parallelFor(count, job, [&](int i) {
        const Frame frame = i < frames.count ? frames.read(i) : readImage(furtherPictures[i - 1]).frame;
        const Result result = naming(frame.name, [&] { return runOnce(frame, network, {}, {job.cancelled, {}}); });
        ends[i] = {pixelVector(result), c2Vector(result)};
    });

    RtlProject project;
    Memory pixels{"pixels", {}};
    Memory c2{"expected_c2", {}};
    Memory scores{"expected_scores", {}};
    Memory labels{"expected_labels", {}};
    for (int i = 0; i < count; ++i) {
        append(pixels, ends[i].first, i);
        append(c2, ends[i].second, i);
        if (!classifier)
            continue;
        const std::vector<int64_t> ofImage = classifier->scores(ends[i].second.codes);
        const int64_t label = std::ranges::max_element(ofImage) - ofImage.begin();
        append(scores, {"", {classifier->scoreBits, true}, {{"", 1, int(ofImage.size())}}, ofImage}, i);
        append(labels, {"", {bitsToCount(int64_t(ofImage.size()))}, {{"", 1, 1}}, {label}}, i);
        if (i < frames.count)
            project.labels.push_back(int(label));
    }

    const IntegerClassifier* trained = classifier ? &*classifier : nullptr;
    std::vector<NamedBytes> files = rtlMemories(network, design.circuit, trained);
    for (const Memory* vector : {&pixels, &c2, &scores, &labels}) {
        if (!vector->codes.empty())
            files.push_back({vector->name + ".hex", toHex(*vector)});
    }
    if (trained)
        files.push_back({"classes.txt", joined(model->classifier->classes, "\n") + '\n'});
    files.push_back({"hmax_parameters.svh", rtlParameters(network, design, trained, count)});
    files.push_back({"settings.json", toJsonText(network.settings)});
    files.push_back({"device.mk", deviceRules(design.device())});
    for (const std::string& path : rtlPaths())
        files.push_back({fileNameOf(path), std::string(bundledBytes(path))});

    // Only a folder that holds an earlier design has files of that design to remove.
    const std::vector<std::string> ofSomeDesigns{"thresholds.hex", "levels.hex",          "weights.hex",
                                                 "biases.hex",     "standardisation.hex", "classes.txt",
                                                 "simulated.vcd",  "expected_scores.hex", "expected_labels.hex"};
    const bool isEarlierDesign = isFile(pathIn(folder, "hmax_parameters.svh"));
    if (!isEarlierDesign && isFile(pathIn(folder, "Makefile")))
        throw FileError(folder, Text("It holds the Makefile of another project. Choose a folder of its own."));
    writeFileSet(folder, files, inputs, isEarlierDesign ? ofSomeDesigns : std::vector<std::string>());
    for (const NamedBytes& file : files)
        project.paths.push_back(pathIn(folder, file.name));
    return project;
}

} // namespace hmax
