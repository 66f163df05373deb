#include "app/io/StimulusList.h"

#include "app/io/Csv.h"
#include "app/io/Files.h"
#include "app/workspace/Selection.h"
#include "core/base/Spelling.h"
#include "widgets/Translation.h"

#include <QDir>
#include <QMimeDatabase>
#include <QMultiHash>
#include <QRegularExpression>
#include <QTextStream>

#include <cctype>

namespace hmax {
namespace {

QString normalised(const QString& name)
{
    return QDir::cleanPath(QString(name).replace(u'\\', u'/')).normalized(QString::NormalizationForm_C);
}

/// Knows each image by every ending of its path, with and without the suffix.
class Finder {
public:
    explicit Finder(const QStringList& paths)
    {
        for (const QString& path : paths) {
            const QStringList parts = normalised(QFileInfo(path).absoluteFilePath()).split(u'/');
            m_folders.insert(parts[parts.size() - 2].toCaseFolded());
            for (qsizetype first = 0; first < parts.size(); ++first) {
                const QString ending = parts.mid(first).join(u'/');
                const QString suffix = QFileInfo(ending).suffix();
                QStringList names{ending};
                if (!suffix.isEmpty())
                    names.append(ending.chopped(suffix.size() + 1));
                for (const QString& name : names) {
                    m_exact.insert(name, path);
                    m_folded.insert(name.toCaseFolded(), path);
                }
            }
        }
    }

    /// Folders that the images are not in, as in a list from another computer, are dropped from the front.
    QStringList find(const QString& cell) const
    {
        for (QString name = normalised(cell); !name.isEmpty(); name = name.section(u'/', 1)) {
            if (m_exact.contains(name))
                return m_exact.values(name);
            if (m_folded.contains(name.toCaseFolded()))
                return m_folded.values(name.toCaseFolded());
            if (name.count(u'/') == 1 && m_folders.contains(name.section(u'/', 0, 0).toCaseFolded()))
                break;
        }
        return {};
    }

private:
    QMultiHash<QString, QString> m_exact;
    QMultiHash<QString, QString> m_folded;
    QSet<QString> m_folders;
};

bool namesAnImage(const QString& cell)
{
    return QMimeDatabase().mimeTypeForFile(cell, QMimeDatabase::MatchExtension).name().startsWith("image/");
}

struct Column {
    QStringList cells;
    QList<QStringList> images; ///< That each cell could mean.
    int named = 0;
    int namedWithSuffix = 0;
    QChar separator;

    bool contradicts(const Column& other) const
    {
        for (qsizetype row = 0; row < std::min(images.size(), other.images.size()); ++row) {
            if (!images[row].isEmpty() && !other.images[row].isEmpty() && images[row] != other.images[row])
                return true;
        }
        return false;
    }
};

std::vector<Column> columnsThatNameImages(const QString& text, const Finder& finder)
{
    std::vector<Column> columns;
    for (const QChar separator : {u',', u';', u'\t'}) {
        const QList<QStringList> rows = parseCsv(text, separator);
        const qsizetype width = std::ranges::max(rows, {}, &QStringList::size).size();
        for (qsizetype index = 0; index < std::min<qsizetype>(width, 200); ++index) {
            Column column;
            column.separator = separator;
            for (const QStringList& row : rows) {
                column.cells.append(row.value(index));
                if (column.images.emplace_back(finder.find(column.cells.last())).isEmpty())
                    continue;
                ++column.named;
                column.namedWithSuffix += int(namesAnImage(column.cells.last()));
            }
            if (column.named > 0)
                columns.push_back(std::move(column));
        }
    }
    return columns;
}

/// Trial numbers can match 1.png, 2.png, ... too. They lose to whole file names, and to nothing else.
Column bestColumn(const QString& text, const Finder& finder, const QString& path)
{
    const std::vector<Column> columns = columnsThatNameImages(text, finder);
    if (columns.empty())
        throw FileError(path, tr("No column of it names any of the images. It must be a CSV file, not a workbook."));
    const int mostNamed = std::ranges::max_element(columns, {}, &Column::named)->named;
    const auto standing = [&](const Column& column) {
        return 2 * column.named < mostNamed ? 0 : 2 * column.namedWithSuffix > column.named ? 2 : 1;
    };
    const Column& best = *std::ranges::max_element(
        columns, {}, [&](const Column& column) { return std::pair(standing(column), column.named); });
    if (std::ranges::any_of(
            columns, [&](const Column& other) { return standing(other) == standing(best) && other.contradicts(best); }))
        throw FileError(path, tr("Several of its columns name images. Keep only the one that gives the order."));
    return best;
}

/// By path, the cells of the first column that has one of these headings above the first image.
QHash<QString, QString> cellsUnder(const QStringList& headings, const QList<QStringList>& rows, const Column& names)
{
    QHash<QString, QString> cells;
    qsizetype index = -1;
    bool inHeading = true;
    for (qsizetype row = 0; row < rows.size(); ++row) {
        inHeading = inHeading && names.images[row].isEmpty();
        for (qsizetype i = 0; inHeading && index < 0 && i < rows[row].size(); ++i)
            index = headings.contains(rows[row][i], Qt::CaseInsensitive) ? i : -1;
        if (index >= 0 && !names.images[row].isEmpty())
            cells[names.images[row].first()] = rows[row].value(index);
    }
    return cells;
}

/// Whether what looks like a heading is rather the name of an image that the list lacks, with one slip in it.
bool isMisspelt(const QString& heading, const QStringList& unlisted)
{
    const std::string word = heading.toCaseFolded().toStdString();
    return std::ranges::any_of(unlisted, [&](const QString& path) {
        const std::string name = QFileInfo(path).completeBaseName().toCaseFolded().toStdString();
        const bool numbered = name.starts_with(word) && std::isdigit(uchar(name.back())); // "image" over image1.
        return word.size() > 2 && !numbered && editDistance(word, name) <= (word.size() > 5 ? 2 : 1);
    });
}

} // namespace

ImageList inListedOrder(ImageList images, const QString& listPath)
{
    const Finder finder(images.paths);
    const QString text = QTextStream(readFile(listPath, 64 << 20)).readAll();
    const Column column = bestColumn(text, finder, listPath);
    QSet<QString> listed;
    for (const QStringList& found : column.images)
        listed.insert(found.value(0));
    QStringList unlisted = images.paths;
    unlisted.removeIf([&](const QString& path) { return listed.contains(path); });

    QStringList ordered;
    QStringList faults;
    constexpr int mostHeadings = 4;
    static const QRegularExpression usualHeading("file|image|name|path|stim",
                                                 QRegularExpression::CaseInsensitiveOption);
    int headings = 0;
    for (qsizetype row = 0; row < column.cells.size(); ++row) {
        const QString& cell = column.cells[row];
        const QStringList& found = column.images[row];
        if (cell.isEmpty())
            continue;
        if (ordered.isEmpty() && found.isEmpty() && !namesAnImage(cell) && !isMisspelt(cell, unlisted) &&
            headings++ < mostHeadings) {
            if (!cell.contains(usualHeading)) // It could be an image that is missing.
                images.skipped.push_back(
                    {listPath, tr("Line %1, “%2”, is taken for a heading.").arg(QString::number(row + 1), cell)});
            continue;
        }
        if (found.size() == 1)
            ordered.append(found.first());
        else if (found.size() > 1)
            faults.append(tr("Line %1 names “%2”, which could be %3 or %4.")
                              .arg(QString::number(row + 1), cell, found[1], found[0]));
        else
            faults.append((cell.contains(QChar::ReplacementCharacter)
                               ? tr("Line %1, “%2”, is not in UTF-8. Save the list as “CSV UTF-8”.")
                               : tr("Line %1 names “%2”, which is not among the images."))
                              .arg(QString::number(row + 1), cell));
    }
    constexpr int mostTold = 5;
    if (!faults.isEmpty())
        throw FileError(listPath, faults.mid(0, mostTold).join(u' ') + (faults.size() > mostTold ? " …" : ""));

    images.paths = ordered;
    const QList<QStringList> rows = parseCsv(text, column.separator);
    images.labels = cellsUnder({"label"}, rows, column);
    images.groups = cellsUnder({"category", "class", "group", "condition"}, rows, column);
    for (const QString& path : unlisted)
        images.skipped.push_back({path, tr("It is not in the list.")});
    return images;
}

void caption(Selection& selection, const ImageList& images)
{
    const auto inOrder = [&](const QHash<QString, QString>& cells) {
        QStringList column;
        for (const QString& path : cells.isEmpty() ? QStringList() : images.paths)
            column.append(cells.value(path));
        return column;
    };
    selection.imageLabels = inOrder(images.labels);
    selection.imageGroups = inOrder(images.groups);
}

} // namespace hmax
