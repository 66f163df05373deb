#include "app/io/FigureFile.h"

#include "app/io/Csv.h"
#include "app/io/Files.h"
#include "widgets/figure/Numbers.h"

#include <QImage>

namespace hmax {

void writeFigure(const QString& path, const Scene& scene, const FigureSpec& spec, const QString& recipe,
                 const Runner& run)
{
    const QString format = formatOf(path, {"png", "svg", "pdf", "csv"});
    const Sheet sheet = sheetOf(scene, spec);
    if (format == "csv")
        return run([&] { writeFile(path, toCsv(numbersOf(sheet.figure.root))); });
    if (format == "png") {
        QImage image = renderSheet(sheet);
        return run([&] { writeFile(path, encodePng(std::move(image), recipe)); });
    }
    const QByteArray bytes = encodeSheet(sheet, format, recipe);
    run([&] { writeFile(path, bytes); });
}

} // namespace hmax
