#include "app/python/Arrays.h"
#include "app/python/Bindings.h"
#include "app/python/Interruptible.h"
#include "core/base/Hash.h"
#include "core/base/Naming.h"
#include "core/base/Parallel.h"
#include "core/gpu/Processor.h"
#include "core/io/Bundled.h"
#include "core/io/ClassFolder.h"
#include "core/io/Files.h"
#include "core/io/Json.h"
#include "core/io/Record.h"
#include "core/io/StimulusList.h"
#include "core/network/Presets.h"

#include <pybind11/stl.h>

namespace hmax::python {
namespace {

namespace py = pybind11;

py::list skippedIn(const ImageList& images)
{
    py::list skipped;
    for (const SkippedFile& file : images.skipped)
        skipped.append(py::make_tuple(decoded(file.path), decoded(file.reason.english()), file.damaged));
    return skipped;
}

py::tuple listed(const std::vector<std::string>& paths, const std::optional<std::string>& order)
{
    ImageList images = interruptibly([&](const Job& job) {
        ImageList found = listImages(paths, job);
        return order ? inListedOrder(std::move(found), *order) : found;
    });
    py::list rows;
    for (const std::string& path : images.paths)
        rows.append(py::make_tuple(decoded(path), decoded(images.labels[path]), decoded(images.groups[path])));
    return py::make_tuple(rows, skippedIn(images));
}

py::tuple listedClasses(const std::string& path)
{
    const ClassFolder folder = interruptibly([&](const Job& job) { return readClassFolder(path, job); });
    py::list rows;
    for (size_t i = 0; i < folder.images.paths.size(); ++i)
        rows.append(
            py::make_tuple(decoded(folder.images.paths[i]), decoded(folder.data.classes[folder.data.labels[i]])));
    return py::make_tuple(rows, skippedIn(folder.images));
}

void raiseValueError(std::exception_ptr thrown) // NOLINT(performance-unnecessary-value-param): pybind11's signature.
{
    try {
        std::rethrow_exception(std::move(thrown));
    } catch (const Error& failure) {
        PyErr_SetObject(PyExc_ValueError, decoded(failure.what()).ptr());
    }
}

void bindFunctions(py::module_& module)
{
    module.attr("version") = std::string(productVersion());
    py::class_<Array>(module, "Array", py::buffer_protocol()).def_buffer(&Array::buffer);
    module.def("set_threads", &configureRuntime);
    module.def("set_backend", &useBackend);
    module.def("presets", [] {
        std::vector<std::string> names;
        for (const Preset& preset : presets())
            names.emplace_back(preset.name);
        return names;
    });
    module.def("sample_paths", &samplePaths);
    module.def("list_images", &listed);
    module.def("list_classes", &listedClasses);
    module.def("read_settings", [](const std::string& path) {
        const std::string bytes = readFile(path, 64 << 20);
        return naming(path, [&] { return checkedJsonText(bytes); });
    });
    module.def("record_needs_model", [](const std::string& text) { return recordNeedsModel(text); });
}

} // namespace
} // namespace hmax::python

PYBIND11_MODULE(_core, module)
{
    using namespace hmax::python;
    pybind11::register_local_exception_translator(raiseValueError);
    bindFunctions(module);
    bindModel(module);
    bindSimilarity(module);
}
