#include "widgets/Translation.h"

#include <QCoreApplication>
#include <cmath>

namespace hmax {

QString tr(const char* source)
{
    return QCoreApplication::translate("hmax", source);
}

QString translated(const Text& text)
{
    return toQt(text.filled([](const char* pattern) { return toStd(tr(pattern)); }));
}

QString describe(const std::exception& failure)
{
    return translated(messageOf(failure));
}

QString decimals(double value, int digits)
{
    if (std::isnan(value))
        return number(value);
    const QString magnitude = QString::number(std::abs(value), 'f', digits);
    return value < 0 && magnitude.toDouble() > 0 ? u'−' + magnitude : magnitude;
}

QString number(double value, int digits)
{
    if (std::isnan(value))
        return QStringLiteral("–");
    const QString text = std::abs(value) >= std::pow(10, digits - 1) && std::abs(value) < 1e15
                             ? grouped(std::llround(value))
                             : QString::number(value, 'g', digits);
    return value < 0 ? u'−' + text.mid(1) : text;
}

QString grouped(int64_t value)
{
    QString digits = QString::number(value);
    const qsizetype sign = value < 0 ? 1 : 0;
    if (digits.size() - sign > 4) {
        for (qsizetype gap = digits.size() - 3; gap > sign; gap -= 3)
            digits.insert(gap, u'\u202f');
    }
    return digits;
}

QString layerLabel(std::string_view name)
{
    const QString text = toQt(name);
    return name == "input" ? tr("Input") : text.left(1).toUpper() + text.mid(1);
}

} // namespace hmax
