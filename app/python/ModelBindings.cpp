#include "app/python/Arrays.h"
#include "app/python/Bindings.h"
#include "app/python/Interruptible.h"
#include "app/python/Recogniser.h"
#include "core/base/Naming.h"
#include "core/io/Methods.h"
#include "core/io/SettingsFile.h"
#include "core/network/Parameter.h"
#include "core/recognition/Classifier.h"
#include "core/recognition/Clips.h"

#include <pybind11/stl.h>

namespace hmax::python {
namespace {

namespace py = pybind11;

/// One image through a network that is ready takes milliseconds.
template <class Work>
auto onImages(const Recogniser& model, const Images& images, const Work& work)
{
    return model.isBuilt() && images.set()->count() == 1 ? briefly(work) : interruptibly(work);
}

const Network& networkOf(const Recogniser& model)
{
    return *interruptibly([&](const Job& job) { return &model.network(job); });
}

py::tuple features(const Recogniser& model, const py::list& items, const std::string& layers, bool named)
{
    const Images images(items);
    const RowRequest request{.layers = model.layersNamed(layers), .nameColumns = named};
    FeatureRows rows =
        onImages(model, images, [&](const Job& job) { return model.features(*images.set(), request, job); });
    const Array values = rows.exact.empty()
                             ? Array::of(rows.values)
                             : Array::of(std::move(rows.exact), {rows.values.rows(), rows.values.cols()});
    return py::make_tuple(values, rows.columns);
}

py::dict layers(const Recogniser& model, const py::list& items)
{
    const Images images(items);
    const Result result = onImages(model, images, [&](const Job& job) {
        const Frame frame{images.set()->load(0)};
        const Network& network = model.network(job);
        return naming(images.set()->names[0], [&] { return runOnce(frame, network, {}, job); });
    });
    py::dict byName;
    for (const std::string& name : keptLayers(model.settings())) {
        const Activity& activity = result.at(name);
        py::list scales;
        for (size_t scale = 0; activity.maps && scale < activity.maps->size(); ++scale)
            scales.append(Array::of(activity.maps, scale));
        if (activity.maps)
            byName[name.c_str()] = scales;
        else if (const std::vector<double> exact = exactValuesOf(result, name); !exact.empty())
            byName[name.c_str()] = Array::of(exact, {std::ssize(exact)});
        else
            byName[name.c_str()] = Array::of(activity.values, {std::ssize(activity.values)});
    }
    return byName;
}

py::list prototypes(const Recogniser& model, const std::string& name)
{
    const int layer = model.settings().indexOf(name);
    if (layer < 0 || !model.settings().layers[layer].find<MatchSettings>())
        throw Error(Text::verbatim("There is no layer of prototypes named " + name + '.'));
    py::list bySize;
    for (const PrototypeSet& set : networkOf(model).dictionaryOf(layer).sets) {
        checkFeatureCount(set.count(), size_t(set.planes) * set.side * set.side);
        std::vector<float> values;
        for (int index = 0; index < set.count(); ++index) {
            const Stack prototype = set.asStack(index);
            values.insert(values.end(), prototype.values().begin(), prototype.values().end());
        }
        bySize.append(Array::of(std::move(values), {set.count(), set.planes, set.side, set.side}));
    }
    return bySize;
}

Array matrix(const Recogniser& model, const py::list& items, const std::string& layers, const std::string& method)
{
    const Images images(items);
    Settings settings = model.settings();
    applyJsonText(settings, method);
    return Array::of(interruptibly(
        [&](const Job& job) { return model.matrix(*images.set(), model.layersNamed(layers), settings.rdm, job); }));
}

Array scores(const Recogniser& model, const py::list& items)
{
    const Images images(items);
    std::vector<double> values =
        onImages(model, images, [&](const Job& job) { return model.scores(*images.set(), job); });
    return Array::of(std::move(values), {images.set()->count(), std::ssize(model.classifier()->classes)});
}

/// The scores of each clip, and a warning for each that runs at another rate than the training clips did.
py::tuple clipScores(const Recogniser& model, const py::list& items)
{
    const Images images(items);
    const ImageSet& frames = *images.set();
    std::vector<std::string> misfits;
    std::vector<double> values;
    const size_t clips = interruptibly([&](const Job& job) {
        const std::vector<ClipVerdict> verdicts = clipVerdicts(model.scores(frames, job), frames.takes);
        for (const ClipVerdict& clip : verdicts) {
            values.insert(values.end(), clip.scores.begin(), clip.scores.end());
            if (const std::optional<Text> misfit = rateMisfit(*model.classifier(), *frames.load(clip.firstRow)))
                misfits.push_back(frames.names[clip.firstRow] + ": " + misfit->english());
        }
        return verdicts.size();
    });
    py::list texts;
    for (const std::string& misfit : misfits)
        texts.append(decoded(misfit));
    return py::make_tuple(Array::of(std::move(values), {ssize_t(clips), std::ssize(model.classifier()->classes)}),
                          texts);
}

py::list detections(const Recogniser& model, const py::list& items, double threshold, const std::string& scales)
{
    const Images images(items);
    const ScaleRange range = ScaleRange::parse(scales);
    const std::vector<Detection> found = interruptibly([&](const Job& job) {
        const Detector detector = model.detector(job);
        const std::shared_ptr<const Picture> scene = images.set()->load(0);
        return naming(images.set()->names[0], [&] { return detector.scan(*scene, range, job).detections(threshold); });
    });
    py::list rows;
    for (const auto& [label, box, score] : found)
        rows.append(py::make_tuple(label, box.top, box.left, box.height, box.width, score));
    return rows;
}

std::shared_ptr<Recogniser> learnt(const Recogniser& model, const py::list& items)
{
    const Images images(items);
    return interruptibly([&](const Job& job) { return model.learntFrom(images.set(), job); });
}

std::shared_ptr<Recogniser> trained(const Recogniser& model, const py::list& items, const std::vector<int>& labels,
                                    const std::vector<std::string>& classes)
{
    const Images images(items);
    return interruptibly([&](const Job& job) { return model.trainedOn({images.set(), labels, classes}, job); });
}

std::vector<Phase> laterPhasesOf(const Recogniser& model, bool similarity)
{
    std::vector<Phase> phases;
    if (model.classifier())
        phases.push_back(Phase::Classifier);
    if (similarity)
        phases.push_back(Phase::Similarity);
    return phases;
}

std::string record(const Recogniser& model, const std::vector<std::string>& inputs)
{
    const Recorded recorded{.settings = model.settings(),
                            .laterPhases = laterPhasesOf(model, true),
                            .network = networkOf(model),
                            .inputs = inputs};
    return interruptibly([&](const Job& job) { return recordText(recorded, job); });
}

std::pair<std::string, std::string> methods(const Recogniser& model, bool similarity)
{
    const Methods found = methodsOf(networkOf(model), laterPhasesOf(model, similarity));
    return {found.paragraph, found.bibtex};
}

py::list warnings(const Recogniser& model)
{
    py::list texts;
    for (const Text& warning : networkOf(model).warnings)
        texts.append(decoded(warning.english()));
    return texts;
}

py::list classes(const Recogniser& model)
{
    py::list names;
    for (const std::string& name : model.classifier() ? model.classifier()->classes : std::vector<std::string>())
        names.append(decoded(name));
    return names;
}

void save(const Recogniser& model, const std::string& path, bool calibrated)
{
    interruptibly([&](const Job& job) { model.save(path, calibrated, job); });
}

std::shared_ptr<Recogniser> fromFile(const std::string& path, const std::vector<std::string>& changes)
{
    return interruptibly([&](const Job&) { return Recogniser::fromFile(path, changes); });
}

} // namespace

void bindModel(py::module_& module)
{
    py::class_<Recogniser, std::shared_ptr<Recogniser>>(module, "Recogniser")
        .def_static("from_preset", &Recogniser::fromPreset)
        .def_static("from_file", &fromFile)
        .def_static("takes", [](const py::list& items) { return Images(items).set()->takes; })
        .def("settings", [](const Recogniser& model) { return toJsonText(model.settings()); })
        .def("kept_layers", [](const Recogniser& model) { return keptLayers(model.settings()); })
        .def("classes", &classes)
        .def("warnings", &warnings)
        .def("features", &features)
        .def("layers", &layers)
        .def("prototypes", &prototypes)
        .def("matrix", &matrix)
        .def("scores", &scores)
        .def("clip_scores", &clipScores)
        .def("detections", &detections)
        .def("learnt", &learnt)
        .def("trained", &trained)
        .def("save", &save)
        .def("record", &record)
        .def("methods", &methods);
}

} // namespace hmax::python
