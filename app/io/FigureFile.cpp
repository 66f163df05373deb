#include "app/io/FigureFile.h"

#include "app/io/Csv.h"
#include "app/io/Files.h"
#include "widgets/figure/Numbers.h"

namespace hmax {

void writeFigure(const QString& path, const Scene& scene, const FigureSpec& spec, const QString& recipe)
{
    const QString format = formatOf(path, {"png", "svg", "pdf", "csv"});
    const Sheet sheet = sheetOf(scene, spec);
    writeFile(path, format == "csv" ? toCsv(numbersOf(sheet.figure.root)) : encodeSheet(sheet, format, recipe));
}

} // namespace hmax
