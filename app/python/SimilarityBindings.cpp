#include "app/python/Arrays.h"
#include "app/python/Bindings.h"
#include "app/python/Interruptible.h"
#include "core/base/Naming.h"
#include "core/io/MeasuredFile.h"
#include "core/io/SettingsFile.h"
#include "core/similarity/Dissimilarity.h"
#include "core/similarity/Fit.h"
#include "core/similarity/Scaling.h"

#include <pybind11/stl.h>

namespace hmax::python {
namespace {

namespace py = pybind11;

py::tuple endsOf(const AgreementRange& range, double RankAgreement::*measure)
{
    return py::make_tuple(range.low.*measure, range.high.*measure);
}

Array matrixOf(const py::buffer& features, const std::string& method)
{
    Settings settings;
    applyJsonText(settings, method);
    const Matrix rows = Numbers(features).asMatrix();
    return Array::of(interruptibly([&](const Job& job) { return dissimilarities(rows, settings.rdm, job); }));
}

Measured measuredOf(const py::buffer& array, const std::vector<std::string>& labels)
{
    const Numbers numbers(array);
    Measured measured = naming("target", [&] { return measuredFrom(numbers.shape, numbers.values); });
    if (!labels.empty() && int(labels.size()) != measured.stimuli)
        throw Error(Text("It has %1 labels for %2 stimuli.").arg(labels.size()).arg(measured.stimuli));
    measured.labels = labels;
    return measured;
}

Measured measuredIn(const std::string& path)
{
    return *interruptibly([&](const Job&) { return readMeasured(path); });
}

Measured ordered(const Measured& measured, const std::vector<std::string>& paths,
                 const std::vector<std::string>& labels)
{
    ImageList images{paths};
    for (size_t i = 0; i < labels.size(); ++i)
        images.labels[paths.at(i)] = labels[i];
    return inOrderOf(measured, images);
}

Array squaresOf(const Measured& measured)
{
    std::vector<float> values;
    for (const std::vector<float>& subject : measured.subjects) {
        const Matrix square = squareOf(subject, measured.stimuli);
        for (int row = 0; row < square.rows(); ++row)
            values.insert(values.end(), square[row].begin(), square[row].end());
    }
    return Array::of(std::move(values), {std::ssize(measured.subjects), measured.stimuli, measured.stimuli});
}

py::list labelsOf(const Measured& measured)
{
    py::list labels;
    for (const std::string& label : measured.labels)
        labels.append(decoded(label));
    return labels;
}

py::tuple fit(const Measured& measured, const py::buffer& square, int64_t seed)
{
    const Matrix model = Numbers(square).asMatrix();
    if (model.rows() != measured.stimuli)
        throw Error(Text("It has %1 stimuli, and there are %2 images.").arg(measured.stimuli).arg(model.rows()));
    const Fit found = interruptibly([&](const Job& job) { return fitOf(model, measured, seed, job); });
    return py::make_tuple(found.value.tauA, endsOf(found.interval, &RankAgreement::tauA),
                          endsOf(found.shuffled, &RankAgreement::tauA), found.value.spearman,
                          endsOf(found.interval, &RankAgreement::spearman));
}

py::object ceilings(const Measured& measured)
{
    const std::optional<AgreementRange> ceiling = interruptibly([&](const Job&) { return noiseCeilingOf(measured); });
    if (!ceiling)
        return py::none();
    return py::make_tuple(endsOf(*ceiling, &RankAgreement::tauA), endsOf(*ceiling, &RankAgreement::spearman));
}

Array scaling(const py::buffer& square)
{
    const Matrix matrix = Numbers(square).asMatrix();
    std::vector<double> values;
    for (const auto& point : interruptibly([&](const Job&) { return classicalScaling(matrix).points; }))
        values.insert(values.end(), point.begin(), point.end());
    return Array::of(std::move(values), {matrix.rows(), 2});
}

} // namespace

void bindSimilarity(py::module_& module)
{
    py::class_<Measured>(module, "Measured")
        .def_static("from_array", &measuredOf)
        .def_static("from_file", &measuredIn)
        .def("ordered", &ordered)
        .def("squares", &squaresOf)
        .def("labels", &labelsOf)
        .def("fit", &fit)
        .def("ceilings", &ceilings);
    module.def("matrix", &matrixOf);
    module.def("scaling", &scaling);
}

} // namespace hmax::python
