#include "app/io/HexFile.h"

#include "app/io/Files.h"
#include "widgets/Translation.h"

#include <QRegularExpression>
#include <QTextStream>

namespace hmax {
namespace {

constexpr qint64 mostBytes = 1 << 30;

uint64_t wordOf(int64_t code, int bits)
{
    return uint64_t(code) & ((uint64_t(1) << bits) - 1);
}
QByteArray digitsOf(uint64_t word, int bits)
{
    return QByteArray::number(qulonglong(word), 16).rightJustified(divideUp(bits, 4), '0');
}

/// A word with an x or a z in it has no value.
using Words = std::vector<std::optional<int64_t>>;

Words wordsOf(QString text, int radix, const QString& path)
{
    static const QRegularExpression comment(R"(//[^\n]*|/\*[\s\S]*?\*/)");
    QTextStream tokens(&text.remove(comment).replace(u',', u' ').replace(u';', u' '));
    Words words;
    size_t address = 0;
    for (QString token; !(tokens >> token, token.isEmpty());) {
        const bool jump = token.startsWith(u'@');
        bool isNumber = false;
        const QString digits = QString(token).remove(u'_').mid(jump);
        const int base = jump ? 16 : radix;
        const qint64 value =
            digits.startsWith(u'-') ? digits.toLongLong(&isNumber, base) : qint64(digits.toULongLong(&isNumber, base));
        static const QRegularExpression undefined("^[0-9a-fxz_]*[xz][0-9a-fxz_]*$",
                                                  QRegularExpression::CaseInsensitiveOption);
        if (isNumber ? jump && (value < 0 || value > mostBytes / 16) : !undefined.match(token).hasMatch())
            throw FileError(path, tr("After word %1 it holds “%2”, which is not a number in base %3.")
                                      .arg(QString::number(address), token.left(40), QString::number(radix)));
        if (jump) {
            address = size_t(value);
            continue;
        }
        words.resize(std::max(words.size(), address + 1));
        words[address++] = isNumber ? std::optional(value) : std::nullopt;
    }
    return words;
}

QString cellName(const QString& text, qint64 address)
{
    for (const QRegularExpressionMatch& map : QRegularExpression(R"(// (.*): (\d+) x (\d+))").globalMatch(text)) {
        const qint64 cols = map.captured(3).toLongLong();
        const qint64 cells = map.captured(2).toLongLong() * cols;
        if (address < cells)
            return tr("%1, row %2, column %3").arg(map.captured(1)).arg(address / cols).arg(address % cols);
        address -= cells;
    }
    return tr("past the end");
}

} // namespace

QByteArray toHex(const Memory& memory)
{
    QByteArray text = QString("// HMAX Explorer format 1, %1, %2 bits, %3\n")
                          .arg(memory.name.c_str())
                          .arg(memory.format.bits)
                          .arg(memory.format.isSigned ? "signed" : "unsigned")
                          .toUtf8();
    auto code = memory.codes.begin();
    for (const Memory::Map& map : memory.maps) {
        text += QString("// %1: %2 x %3\n").arg(map.label.c_str()).arg(map.rows).arg(map.cols).toUtf8();
        for (int i = map.rows * map.cols; i > 0; --i)
            text += digitsOf(wordOf(*code++, memory.format.bits), memory.format.bits) + '\n';
    }
    return text;
}

QByteArray toCoe(const Memory& memory)
{
    QByteArrayList words;
    for (const int64_t code : memory.codes)
        words.append(digitsOf(wordOf(code, memory.format.bits), memory.format.bits));
    return "memory_initialization_radix=16;\nmemory_initialization_vector=\n" + words.join(",\n") + ";\n";
}

std::pair<qint64, std::optional<DumpDifference>> compareDump(const QString& expectedPath, const QString& dumpPath,
                                                             int radix)
{
    const QString text = QTextStream(readFile(expectedPath, mostBytes)).readAll();
    const QRegularExpressionMatch heading =
        QRegularExpression(R"(HMAX Explorer format 1, (\w+), (\d\d?) bits)").match(text.left(200));
    const int bits = heading.captured(2).toInt();
    if (bits < 1 || bits > 63)
        throw FileError(expectedPath,
                        tr("It is not a vector that hmax hardware wrote. That file comes first, and the dump second."));
    const Words expected = wordsOf(text, 16, expectedPath);
    const Words dumped = wordsOf(QTextStream(readFile(dumpPath, mostBytes)).readAll(), radix, dumpPath);

    // A register wider than the word may extend its sign.
    const auto same = [&](std::optional<int64_t> wanted, std::optional<int64_t> found) {
        if (!wanted || !found)
            return false;
        const int64_t above = *found >> (bits - 1);
        return wordOf(*found, bits) == uint64_t(*wanted) && (above & (above + 1)) == 0 &&
               (above == 0 || above == 1 || text.left(200).contains(" signed"));
    };
    const qint64 address = std::ranges::mismatch(expected, dumped, same).in1 - expected.begin();
    if (size_t(address) == expected.size() && expected.size() == dumped.size())
        return {address, std::nullopt};
    const auto shown = [&](const Words& words) {
        return size_t(address) >= words.size() ? tr("nothing")
               : words[address]                ? QString::number(*words[address], radix)
                                               : tr("an undefined value");
    };
    return {qint64(expected.size()),
            DumpDifference{address, tr("%1 first differs at word %2 (%3): expected %4, found %5.")
                                        .arg(heading.captured(1), QString::number(address), cellName(text, address),
                                             shown(expected), shown(dumped))}};
}

} // namespace hmax
