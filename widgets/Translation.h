#pragma once

#include "core/base/Text.h"
#include "widgets/Strings.h"

#include <QString>

namespace hmax {

/// For text outside QObjects. Its context is the namespace, as for hmax::Text.
QString tr(const char* source);

QString translated(const Text& text);

/// The message of any exception, translated if it is one of ours.
QString describe(const std::exception& failure);

/// With `digits` significant digits, in the C locale; a dash for an unknown value.
QString number(double value, int digits = 3);

/// With so many digits after the point; a dash for an unknown value.
QString decimals(double value, int digits);

/// A whole number with thin gaps between its thousands.
QString grouped(int64_t value);

/// A layer's name as the window prints it, such as "S2b".
QString layerLabel(std::string_view name);

} // namespace hmax
