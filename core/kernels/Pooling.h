#pragma once

#include "core/data/Stack.h"

namespace hmax::kernels {

/// out[i] = max(out[i], the plane's values in `rows` and columns[i]), passing over unknown ones.
/// `scratch` holds a row of the stack and its slack.
void poolMaximum(const Stack& stack, int plane, Span rows, std::span<const Span> columns, float* scratch, float* out);

/// Replaces each value v by exp(v). Unknown stays unknown.
void exponentiate(std::span<float> values);

/// Replaces each value by its square root.
void takeRoots(std::span<float> values);

/// At each cell, planes below min + share * (max - min) become 0.
void inhibit(Stack& stack, float share);

} // namespace hmax::kernels
