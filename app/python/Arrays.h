#pragma once

#include "core/algebra/Matrix.h"
#include "core/io/ImageList.h"

#include <pybind11/pybind11.h>

// Arrays cross by the buffer protocol, so one build serves NumPy 1 and NumPy 2.
namespace hmax::python {

/// Contiguous values that `numpy.asarray` takes without a copy.
struct Array {
    template <class Value>
    static Array of(std::vector<Value> values, std::vector<ssize_t> shape)
    {
        const auto owned = std::make_shared<std::vector<Value>>(std::move(values));
        return {{owned, owned->data()}, sizeof(Value), std::move(shape)};
    }
    static Array of(const Matrix& matrix);
    /// Shares the memory of maps that nothing else reads.
    static Array of(const std::shared_ptr<const Maps>& maps, size_t scale);

    pybind11::buffer_info buffer() const;

    std::shared_ptr<void> data;
    size_t valueBytes = 0; ///< Of a float or of a double.
    std::vector<ssize_t> shape;
};

/// Of a contiguous array of doubles.
struct Numbers {
    explicit Numbers(const pybind11::buffer& array);

    Matrix asMatrix() const;

    std::vector<size_t> shape;
    std::span<const double> values;
    pybind11::buffer_info held;
};

/// Files and arrays as one set of images. It is made and destroyed while the interpreter's lock is held, and in
/// between any thread may load from it.
class Images {
public:
    /// Each item is the path of one picture, as bytes, or a pair of an array laid out (frame, y, x, channel) and
    /// a frame. The frames of one array make one take.
    explicit Images(const pybind11::list& items);

    const std::shared_ptr<ImageSet>& set() const { return m_set; }

private:
    std::vector<pybind11::buffer_info> m_held;
    std::shared_ptr<ImageSet> m_set;
};

} // namespace hmax::python
