#include "app/io/StimulusList.h"

#include "app/io/Csv.h"
#include "app/io/Files.h"
#include "widgets/Translation.h"

#include <QDir>
#include <QMimeDatabase>
#include <QMultiHash>
#include <QTextStream>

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
        }
        return {};
    }

private:
    QMultiHash<QString, QString> m_exact;
    QMultiHash<QString, QString> m_folded;
};

bool namesAnImage(const QString& cell)
{
    return QMimeDatabase().mimeTypeForFile(cell, QMimeDatabase::MatchExtension).name().startsWith("image/");
}

/// One cell a row. Whole file names count double, since a column of trial numbers can match 1.png, 2.png, ... too.
QStringList bestColumn(const QString& text, const Finder& finder, const QString& path)
{
    QStringList best;
    int bestScore = 0;
    bool tied = false;
    for (const QChar separator : {u',', u';', u'\t'}) {
        const QList<QStringList> rows = parseCsv(text, separator);
        const qsizetype width = std::ranges::max(rows, {}, &QStringList::size).size();
        for (qsizetype column = 0; column < std::min<qsizetype>(width, 200); ++column) {
            QStringList cells;
            int score = 0;
            for (const QStringList& row : rows) {
                cells.append(row.value(column));
                if (!finder.find(cells.last()).isEmpty())
                    score += namesAnImage(cells.last()) ? 2 : 1;
            }
            const auto sameImages = [&] {
                return std::ranges::equal(
                    cells, best, [&](const QString& a, const QString& b) { return finder.find(a) == finder.find(b); });
            };
            tied = score > bestScore ? false : tied || (score == bestScore && !sameImages());
            if (score > bestScore) {
                best = cells;
                bestScore = score;
            }
        }
    }
    if (bestScore == 0)
        throw FileError(path, tr("No column of it names any of the images. It must be a CSV file, not a workbook."));
    if (tied)
        throw FileError(path, tr("Several of its columns name images. Keep only the one that gives the order."));
    return best;
}

} // namespace

ImageList inListedOrder(ImageList images, const QString& listPath)
{
    const Finder finder(images.paths);
    const QStringList cells = bestColumn(QTextStream(readFile(listPath, 64 << 20)).readAll(), finder, listPath);
    QStringList ordered;
    for (qsizetype row = 0; row < cells.size(); ++row) {
        const QString& cell = cells[row];
        const QStringList found = finder.find(cell);
        const bool heading = ordered.isEmpty() && found.isEmpty() && !namesAnImage(cell);
        if (cell.isEmpty() || heading)
            continue;
        if (found.isEmpty())
            throw FileError(listPath, (cell.contains(QChar::ReplacementCharacter)
                                           ? tr("Line %1, “%2”, is not in UTF-8. Save the list as “CSV UTF-8”.")
                                           : tr("Line %1 names “%2”, which is not among the images."))
                                          .arg(QString::number(row + 1), cell));
        if (found.size() > 1)
            throw FileError(listPath, tr("Line %1 names “%2”, which could be %3 or %4.")
                                          .arg(QString::number(row + 1), cell, found[1], found[0]));
        ordered.append(found.first());
    }
    const QSet<QString> listed(ordered.begin(), ordered.end());
    for (const QString& path : std::exchange(images.paths, ordered)) {
        if (!listed.contains(path))
            images.skipped.push_back({path, tr("It is not in the list.")});
    }
    return images;
}

} // namespace hmax
