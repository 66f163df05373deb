#pragma once

#include "widgets/figure/Figure.h"

#include <QJsonObject>

namespace hmax {

QJsonObject toJson(const Viewport& viewport);
/// What the object does not name stays as usual. Throws an Error for a value out of range.
Viewport viewportFrom(const QJsonObject& object);

/// Throws an Error with the name, unless the value is a number in the range.
double within(const QJsonValue& value, const char* name, double least, double most);

} // namespace hmax
