#include "app/python/Arrays.h"

#include "core/base/Naming.h"
#include "core/input/Input.h"
#include "core/io/Samples.h"

#include <algorithm>
#include <climits>

namespace hmax::python {
namespace {

namespace py = pybind11;

/// An array's pixels, wherever they lie.
struct View {
    Samples samples;
    ptrdiff_t pixelBytes = 0;
    ptrdiff_t channelBytes = 0;
};

View viewOf(const py::buffer_info& array)
{
    static const std::map<char, SampleType> types{
        {'?', SampleType::UInt8}, {'B', SampleType::UInt8}, {'b', SampleType::Int8},  {'H', SampleType::UInt16},
        {'h', SampleType::Int16}, {'f', SampleType::Float}, {'d', SampleType::Double}};
    const auto side = [&](int axis) { return int(std::min<ssize_t>(array.shape.at(axis), INT_MAX)); };
    const char code = array.format.back();
    return {.samples = {.data = array.ptr,
                        .type = types.at(code),
                        .rows = side(0),
                        .cols = side(1),
                        .channels = side(2),
                        .rowBytes = array.strides[0],
                        .white = code == '?' ? 1.0 : 0.0},
            .pixelBytes = array.strides[1],
            .channelBytes = array.strides[2]};
}

} // namespace

Array Array::of(const Matrix& matrix)
{
    std::vector<float> values;
    values.reserve(size_t(matrix.rows()) * matrix.cols());
    for (int row = 0; row < matrix.rows(); ++row)
        values.insert(values.end(), matrix[row].begin(), matrix[row].end());
    return of(std::move(values), {matrix.rows(), matrix.cols()});
}

Array Array::of(const std::shared_ptr<const Maps>& maps, size_t scale)
{
    const Stack& stack = (*maps)[scale];
    return {{std::const_pointer_cast<Maps>(maps), const_cast<float*>(stack.values().data())},
            sizeof(float),
            {stack.planes(), stack.rows(), stack.cols()}};
}

py::buffer_info Array::buffer() const
{
    std::vector<ssize_t> strides(shape.size(), ssize_t(valueBytes));
    for (size_t axis = shape.size() - 1; axis > 0; --axis)
        strides[axis - 1] = strides[axis] * shape[axis];
    return {data.get(), ssize_t(valueBytes), valueBytes == sizeof(float) ? "f" : "d", std::ssize(shape), shape,
            strides};
}

Numbers::Numbers(const py::buffer& array) : held(array.request())
{
    shape.assign(held.shape.begin(), held.shape.end());
    values = {static_cast<const double*>(held.ptr), size_t(held.size)};
}

Matrix Numbers::asMatrix() const
{
    checkFeatureCount(shape.at(0), shape.at(1));
    Matrix matrix{int(shape[0]), int(shape[1])};
    for (int row = 0; row < matrix.rows(); ++row)
        std::ranges::copy(values.subspan(row * shape[1], shape[1]), matrix[row].begin());
    return matrix;
}

Images::Images(const py::list& items)
{
    std::vector<std::string> names;
    std::vector<std::optional<View>> views;
    for (const py::handle item : items) {
        if (py::isinstance<py::bytes>(item)) {
            names.push_back(item.cast<std::string>());
            views.emplace_back();
        } else {
            names.push_back("images[" + std::to_string(names.size()) + ']');
            views.emplace_back(viewOf(m_held.emplace_back(item.cast<py::buffer>().request())));
        }
    }
    m_set = imageSet(names, Text::verbatim("the images"));
    m_set->names = names;
    m_set->load = [views, names, fromFile = m_set->load](int image) {
        const std::optional<View>& view = views[image];
        if (!view)
            return fromFile(image);
        return naming(names[image], [&] {
            checkImageSize(view->samples.cols, view->samples.rows);
            return std::make_shared<const Picture>(
                toPicture(packed(view->samples, view->pixelBytes, view->channelBytes)));
        });
    };
}

} // namespace hmax::python
