#include "widgets/figure/Export.h"

#include "core/base/Text.h"
#include "widgets/figure/Renderer.h"

#include <QBuffer>
#include <QPdfWriter>
#include <QSvgGenerator>

namespace hmax {
namespace {

constexpr double mmPerInch = 25.4;

/// Viewers smooth the images inside vector files, so maps go in at about 500 dpi to keep their cells sharp.
constexpr double vectorPixelRatio = 4;

} // namespace

double Paper::layoutWidth() const
{
    return widthMm / mmPerInch * 72 / textPoints * textPixels;
}

QByteArray encodeFigure(const Figure& figure, QSizeF size, const Paper& paper, const QString& format,
                        const Viewport& viewport)
{
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    const QSizeF inches = size * (paper.widthMm / mmPerInch / size.width());
    const auto draw = [&](QPaintDevice& device, double dpi, double pixelRatio) {
        Renderer().render(figure, device, {size, inches.width() * dpi / size.width(), pixelRatio, true}, Theme::light(),
                          viewport);
    };
    if (format == "png") {
        const QSize pixels = (inches * paper.dpi).toSize();
        constexpr int64_t mostPixels = 200'000'000;
        if (int64_t(pixels.width()) * pixels.height() > mostPixels)
            throw Error(Text("The figure would be %1 × %2 pixels; the limit is %3 megapixels. Lower the dpi.")
                            .arg(pixels.width())
                            .arg(pixels.height())
                            .arg(mostPixels / 1'000'000));
        QImage image(pixels, QImage::Format_RGB32);
        draw(image, paper.dpi, inches.width() * paper.dpi / size.width());
        image.setDotsPerMeterX(qRound(paper.dpi / mmPerInch * 1000));
        image.setDotsPerMeterY(image.dotsPerMeterX());
        image.save(&file, "png", 70);
    } else if (format == "svg") {
        QSvgGenerator svg;
        svg.setOutputDevice(&file);
        svg.setResolution(96);
        svg.setSize((inches * 96).toSize());
        svg.setViewBox(QRectF({}, inches * 96));
        svg.setTitle("HMAX Explorer");
        draw(svg, 96, vectorPixelRatio);
    } else {
        QPdfWriter pdf(&file);
        pdf.setCreator("HMAX Explorer");
        pdf.setPageSize(QPageSize(inches * mmPerInch, QPageSize::Millimeter, {}, QPageSize::ExactMatch));
        pdf.setPageMargins({});
        pdf.setResolution(96);
        draw(pdf, 96, vectorPixelRatio);
    }
    return file.data();
}

} // namespace hmax
