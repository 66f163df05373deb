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

void writeWithRecord(const std::string& path, std::string_view table, std::string_view record)
{
    OutputFile file(path);
    file.write(table);
    file.finish();
    writeFile(path + ".json", record);
    file.commit();
}

void writeSheet(const QString& file, const Sheet& sheet, const QString& recipe, const Runner& run)
{
    const std::string path = toStd(file);
    const QString format = toQt(formatOf(path, figureFormats()));
    if (format == "csv")
        return run([&] { writeWithRecord(path, toCsv(numbersOf(sheet.figure.root)), toStd(recipe)); });
    if (format == "png") {
        QImage image = renderSheet(sheet);
        return run([&] { writeFile(path, encodePng(std::move(image), recipe).toStdString()); });
    }
    const QByteArray bytes = encodeSheet(sheet, format, recipe);
    run([&] { writeFile(path, bytes.toStdString()); });
}

} // namespace hmax
