#pragma once

#include <pybind11/pybind11.h>

// hmax/_core.pyi declares what these add to the module.
namespace hmax::python {

void bindModel(pybind11::module_& module);
void bindSimilarity(pybind11::module_& module);

/// A name from the file system, or from a file, which need not be valid UTF-8.
inline pybind11::str decoded(const std::string& text)
{
    return pybind11::reinterpret_steal<pybind11::str>(
        PyUnicode_DecodeUTF8(text.data(), std::ssize(text), "surrogateescape"));
}

} // namespace hmax::python
