#pragma once

#include <QStringList>

#include <string>
#include <vector>

// Between Qt's strings and the UTF-8 of core.
namespace hmax {

inline QString toQt(std::string_view text)
{
    return QString::fromUtf8(text.data(), qsizetype(text.size()));
}

inline QStringList toQt(const std::vector<std::string>& texts)
{
    QStringList converted;
    for (const std::string& text : texts)
        converted.append(toQt(text));
    return converted;
}

inline std::string toStd(const QString& text)
{
    return text.toStdString();
}

inline std::vector<std::string> toStd(const QStringList& texts)
{
    std::vector<std::string> converted;
    converted.reserve(texts.size());
    for (const QString& text : texts)
        converted.push_back(toStd(text));
    return converted;
}

} // namespace hmax
