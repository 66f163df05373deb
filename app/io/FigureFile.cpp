#include "app/io/FigureFile.h"

#include "core/io/Csv.h"
#include "core/io/Files.h"
#include "widgets/Strings.h"
#include "widgets/figure/Numbers.h"

#include <QImage>

namespace hmax {

std::vector<std::string> figureFormats()
{
    return {"png", "svg", "pdf", "csv"};
}

std::string toCsv(const QList<QStringList>& rows)
{
    std::vector<CsvRow> converted;
    converted.reserve(rows.size());
    for (const QStringList& row : rows)
        converted.push_back(toStd(row));
    return toCsv(converted);
}

void writeFigure(const QString& file, const Scene& scene, const FigureSpec& spec, const QString& recipe,
                 const Runner& run)
{
    const std::string path = toStd(file);
    const QString format = toQt(formatOf(path, figureFormats()));
    const Sheet sheet = sheetOf(scene, spec);
    if (format == "csv")
        return run([&] { writeFile(path, toCsv(numbersOf(sheet.figure.root))); });
    if (format == "png") {
        QImage image = renderSheet(sheet);
        return run([&] { writeFile(path, encodePng(std::move(image), recipe).toStdString()); });
    }
    const QByteArray bytes = encodeSheet(sheet, format, recipe);
    run([&] { writeFile(path, bytes.toStdString()); });
}

} // namespace hmax
