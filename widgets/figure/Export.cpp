#include "widgets/figure/Export.h"

#include "core/base/Text.h"
#include "widgets/figure/Renderer.h"

#include <QBuffer>
#include <QFile>
#include <QImageReader>
#include <QPdfWriter>
#include <QSvgGenerator>
#include <QXmlStreamReader>

namespace hmax {
namespace {

constexpr double mmPerInch = 25.4;
/// Viewers smooth the images inside vector files, so maps go in at about 500 dpi to keep their cells sharp.
constexpr double vectorPixelRatio = 4;
constexpr auto recipeKey = "hmax-recipe";

QSizeF inchesOf(const Sheet& sheet)
{
    return sheet.size * (sheet.paper.widthMm / mmPerInch / sheet.size.width());
}

void draw(const Sheet& sheet, QPaintDevice& device, double dpi, double pixelRatio)
{
    Renderer().render(sheet.figure, device,
                      {sheet.size, inchesOf(sheet).width() * dpi / sheet.size.width(), pixelRatio, true},
                      sheet.paper.dark ? Theme::dark() : Theme::light(), sheet.viewport);
}

QByteArray toXmp(const QString& recipe)
{
    return R"(<?xpacket begin="" id="W5M0MpCehiHzreSzNTczkc9d"?><x:xmpmeta xmlns:x="adobe:ns:meta/">)"
           R"(<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">)"
           R"(<rdf:Description rdf:about="" xmlns:hmax="urn:hmax-explorer:"><hmax:recipe>)" +
           recipe.toHtmlEscaped().toUtf8() +
           R"(</hmax:recipe></rdf:Description></rdf:RDF></x:xmpmeta><?xpacket end="r"?>)";
}

/// The text of the first element of this name, if it is a recipe or a record.
QString textOfElement(const QByteArray& xml, QStringView name)
{
    for (QXmlStreamReader reader(xml); !reader.atEnd();) {
        if (reader.readNext() == QXmlStreamReader::StartElement && reader.name() == name) {
            const QString text = reader.readElementText();
            return text.contains("hmax_document") || text.contains("hmax_record") ? text : QString();
        }
    }
    return {};
}

} // namespace

double Paper::layoutWidth() const
{
    return widthMm / mmPerInch * 72 / textPoints * textPixels;
}

QImage renderSheet(const Sheet& sheet)
{
    const int dpi = sheet.paper.dpi;
    const QSize pixels = (inchesOf(sheet) * dpi).toSize();
    constexpr int64_t mostPixels = 200'000'000;
    if (int64_t(pixels.width()) * pixels.height() > mostPixels)
        throw Error(Text("The figure would be %1 × %2 pixels; the limit is %3 megapixels. Lower the dpi.")
                        .arg(pixels.width())
                        .arg(pixels.height())
                        .arg(mostPixels / 1'000'000));
    QImage image(pixels, QImage::Format_RGB32);
    draw(sheet, image, dpi, inchesOf(sheet).width() * dpi / sheet.size.width());
    image.setDotsPerMeterX(qRound(dpi / mmPerInch * 1000));
    image.setDotsPerMeterY(image.dotsPerMeterX());
    return image;
}

QByteArray encodePng(QImage image, const QString& recipe)
{
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    image.setText(recipeKey, recipe);
    image.save(&file, "png", 70);
    return file.data();
}

QByteArray encodeSheet(const Sheet& sheet, const QString& format, const QString& recipe)
{
    if (format == "png")
        return encodePng(renderSheet(sheet), recipe);
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    const QSizeF inches = inchesOf(sheet);
    if (format == "svg") {
        QSvgGenerator svg;
        svg.setOutputDevice(&file);
        svg.setResolution(96);
        svg.setSize((inches * 96).toSize());
        svg.setViewBox(QRectF({}, inches * 96));
        svg.setTitle("HMAX Explorer");
        // Qt 6.8 escapes a description and Qt 6.4 does not, so the recipe is put in afterwards.
        svg.setDescription("recipe");
        draw(sheet, svg, 96, vectorPixelRatio);
        file.buffer().replace("<desc>recipe</desc>", "<desc>" + recipe.toHtmlEscaped().toUtf8() + "</desc>");
    } else {
        QPdfWriter pdf(&file);
        pdf.setCreator("HMAX Explorer");
        if (!recipe.isEmpty())
            pdf.setDocumentXmpMetadata(toXmp(recipe));
        pdf.setPageSize(QPageSize(inches * mmPerInch, QPageSize::Millimeter, {}, QPageSize::ExactMatch));
        pdf.setPageMargins({});
        pdf.setResolution(96);
        draw(sheet, pdf, 96, vectorPixelRatio);
    }
    return file.data();
}

QString recipeIn(const QString& path)
{
    const bool isPdf = path.endsWith(".pdf", Qt::CaseInsensitive);
    if (!isPdf && !path.endsWith(".svg", Qt::CaseInsensitive))
        return QImageReader(path, "png").text(recipeKey);
    QFile file(path);
    const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.read(qint64(256) << 20) : QByteArray();
    if (!isPdf)
        return textOfElement(bytes, u"desc");
    const qsizetype start = bytes.indexOf("<x:xmpmeta"); // XMP is stored plainly, so that any tool can find it.
    return start < 0 ? QString()
                     : textOfElement(bytes.mid(start, bytes.indexOf("<?xpacket end", start) - start), u"recipe");
}

} // namespace hmax
