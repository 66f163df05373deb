#include "app/python/Arrays.h"

#include "core/base/Naming.h"
#include "core/input/Input.h"
#include "core/io/FilmFile.h"
#include "core/io/Samples.h"

#include <algorithm>
#include <climits>

namespace hmax::python {
namespace {

namespace py = pybind11;

/// An array that is laid out (frame, y, x, channel), with any strides.
class ArrayFrames : public FrameFile {
public:
    explicit ArrayFrames(const py::buffer_info& array) : m_strides(array.strides)
    {
        static const std::map<char, SampleType> types{
            {'?', SampleType::UInt8}, {'B', SampleType::UInt8}, {'b', SampleType::Int8},  {'H', SampleType::UInt16},
            {'h', SampleType::Int16}, {'f', SampleType::Float}, {'d', SampleType::Double}};
        const auto side = [&](int axis) { return int(std::min<ssize_t>(array.shape.at(axis), INT_MAX)); };
        const char code = array.format.back();
        m_count = side(0);
        m_first = {.data = array.ptr,
                   .type = types.at(code),
                   .rows = side(1),
                   .cols = side(2),
                   .channels = side(3),
                   .rowBytes = array.strides[1],
                   .white = code == '?' ? 1.0 : 0.0};
    }

    int frameCount() override { return m_count; }

    Samples read(int frame) override
    {
        checkImageSize(m_first.cols, m_first.rows);
        Samples scattered = m_first;
        scattered.data = static_cast<const char*>(m_first.data) + frame * m_strides[0];
        return packed(scattered, m_strides[2], m_strides[3]);
    }

private:
    std::vector<ssize_t> m_strides;
    int m_count = 0;
    Samples m_first;
};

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
    struct Place {
        std::shared_ptr<FilmFile> array; ///< Null for a file.
        int frame = 0;
    };

    std::vector<std::string> names;
    std::vector<Place> places;
    py::handle lastArray;
    for (const py::handle item : items) {
        if (py::isinstance<py::bytes>(item)) {
            names.push_back(item.cast<std::string>());
            places.emplace_back();
            lastArray = {};
            continue;
        }
        const auto [array, frame] = item.cast<std::pair<py::buffer, int>>();
        const bool goesOn = array.is(std::exchange(lastArray, array)) && frame > places.back().frame;
        names.push_back("images[" + std::to_string(names.size()) + ']');
        places.push_back(
            {goesOn ? places.back().array
                    : std::make_shared<FilmFile>(std::make_unique<ArrayFrames>(m_held.emplace_back(array.request()))),
             frame});
    }
    m_set = imageSet(names, Text::verbatim("the images"));
    m_set->names = names;
    for (size_t image = 1; image < places.size(); ++image) {
        if (places[image].array && places[image].array == places[image - 1].array)
            m_set->takes[image] = m_set->takes[image - 1];
    }
    m_set->load = [places, names, fromFile = m_set->load](int image) {
        const Place& place = places[image];
        return place.array ? naming(names[image], [&] { return place.array->read(place.frame); }) : fromFile(image);
    };
}

} // namespace hmax::python
