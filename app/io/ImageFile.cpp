#include "app/io/ImageFile.h"

#include "app/io/Files.h"
#include "core/data/Limits.h"
#include "core/layers/Input.h"
#include "widgets/Translation.h"

#include <QFileInfo>
#include <QImageReader>
#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <tiffio.h>

namespace hmax {
namespace {

/// Decoders report some damage only to the log. While this is set, it collects what the thread logs.
thread_local QStringList* decoderMessages = nullptr;
QtMessageHandler otherMessages = nullptr;

void routeMessage(QtMsgType type, const QMessageLogContext& context, const QString& message)
{
    if (decoderMessages)
        decoderMessages->append(message);
    else
        otherMessages(type, context, message);
}

struct DecoderLog {
    DecoderLog() { decoderMessages = &messages; }
    ~DecoderLog() { decoderMessages = nullptr; }
    DecoderLog(const DecoderLog&) = delete;
    DecoderLog& operator=(const DecoderLog&) = delete;

    /// libjpeg fills in what is missing. Its other warnings, such as stray bytes, leave the picture whole.
    bool reportsLostData() const
    {
        return std::ranges::any_of(messages, [](const QString& message) {
            return message.contains("premature end", Qt::CaseInsensitive) || message.contains("bad Huffman code") ||
                   message.contains("instead of RST");
        });
    }

    QStringList messages;
};

void configure(QImageReader& reader)
{
    reader.setDecideFormatFromContent(true);
    reader.setAutoTransform(true);
}

/// Written about green, so that a grey pixel keeps its value exactly.
float luma(float red, float green, float blue)
{
    return green + 0.299F * (red - green) + 0.114F * (blue - green);
}

template <class Pixel, class Level>
void fillPlane(const QImage& image, float fullScale, Stack& picture, int plane, const Level& levelOf)
{
    for (int y = 0; y < image.height(); ++y) {
        const std::span pixels(reinterpret_cast<const Pixel*>(image.constScanLine(y)), image.width());
        std::ranges::transform(pixels, picture.row(plane, y),
                               [&](const Pixel& pixel) { return float(levelOf(pixel)) / fullScale; });
    }
}

/// `channels` numbers a pixel, of which the first three are red, green and blue and the fourth is alpha.
template <class Sample, int channels>
Stack greyOf(const QImage& image, float fullScale, bool withAlpha)
{
    using Pixel = std::array<Sample, channels>;
    Stack picture = Stack::image(image.height(), image.width(), withAlpha ? 2 : 1);
    fillPlane<Pixel>(image, fullScale, picture, 0, [](const Pixel& pixel) {
        if constexpr (channels == 1)
            return pixel[0];
        else
            return luma(pixel[0], pixel[1], pixel[2]);
    });
    if (withAlpha)
        fillPlane<Pixel>(image, fullScale, picture, 1, [](const Pixel& pixel) { return pixel.back(); });
    return picture;
}

/// Cameras store 10, 12 or 14 bits in 16. S1 does not mind, but the picture would look black.
void stretchNarrowData(Stack& picture)
{
    const auto largest = unsigned(std::lround(std::ranges::max(picture.plane(0)) * 65535));
    const int bits = std::max(8, int(std::bit_width(largest) + 1) / 2 * 2);
    for (float& grey : picture.plane(0))
        grey *= 65535.0F / float((1 << bits) - 1);
}

/// Floating-point files have no fixed white. Scaling leaves S1 as it is; an offset would not.
void fitFloatData(Stack& picture)
{
    const std::span<float> greys = picture.plane(0);
    if (std::ranges::any_of(greys, [](float grey) { return !std::isfinite(grey) || grey < 0; }))
        throw Error(Text(
            "It holds floating-point samples that are negative or not numbers. Save it with 8 or 16 bits a sample."));
    const float white = std::max(1.0F, std::ranges::max(greys));
    for (float& grey : greys)
        grey /= white;
}

Stack toPicture(const QImage& image)
{
    const bool alpha = image.hasAlphaChannel();
    if (image.format() == QImage::Format_Grayscale8)
        return greyOf<uint8_t, 1>(image, 255, false);
    if (image.format() == QImage::Format_RGB32) {
        Stack picture = Stack::image(image.height(), image.width());
        fillPlane<QRgb>(image, 255, picture, 0,
                        [](QRgb pixel) { return luma(float(qRed(pixel)), float(qGreen(pixel)), float(qBlue(pixel))); });
        return picture;
    }
    if (image.format() == QImage::Format_RGB888)
        return greyOf<uint8_t, 3>(image, 255, false);
    if (image.pixelFormat().typeInterpretation() == QPixelFormat::FloatingPoint) {
        Stack picture = greyOf<float, 4>(image.convertToFormat(QImage::Format_RGBA32FPx4), 1, alpha);
        fitFloatData(picture);
        return picture;
    }
    const bool deepGrey = image.format() == QImage::Format_Grayscale16;
    if (!deepGrey && image.depth() <= 32)
        return greyOf<uint8_t, 4>(image.convertToFormat(QImage::Format_RGBA8888), 255, alpha);
    Stack picture = deepGrey ? greyOf<uint16_t, 1>(image, 65535, false)
                             : greyOf<uint16_t, 4>(image.convertToFormat(QImage::Format_RGBA64), 65535, alpha);
    stretchNarrowData(picture);
    return picture;
}

LoadedImage decode(const QString& path)
{
    const QFileInfo file(path);
    if (!file.isFile())
        throw Error(file.isDir() ? Text("It is a folder, not an image.") : Text("There is no such file."));
    if (!file.isReadable())
        throw Error(Text("You have no permission to read it."));
    if (file.size() == 0)
        throw Error(Text("The file is empty."));

    const DecoderLog log;
    QImageReader reader(path);
    configure(reader);
    if (!reader.canRead())
        throw Error(Text("It is not an image in a format that can be read, such as PNG, JPEG, TIFF, WebP or BMP."));
    const QByteArray format = reader.format();
    if (const QSize size = reader.size(); size.isValid())
        checkImageSize(size.width(), size.height());

    // Qt 6.4 miscounts the pages of a TIFF whose header the same reader has seen.
    const int pages = QImageReader(path, format).imageCount();
    const QImage image = reader.read();
    if (image.isNull() && !log.messages.filter("32-bit samples").isEmpty())
        throw Error(
            Text("It is a TIFF with 32-bit or floating-point grey samples. Save it with 8 or 16 bits a sample."));
    if (image.isNull() || log.reportsLostData())
        throw Error(Text("The %1 data is damaged or cut short.").arg(format.toUpper().toStdString()));
    return {toFrame(image, file.fileName()),
            pages > 1 ? tr("%1 has %2 pages; the first is used.").arg(file.fileName(), QString::number(pages))
                      : QString()};
}

} // namespace

void setUpImageReading()
{
    constexpr int widestPixelBytes = 16;
    QImageReader::setAllocationLimit(int(limits::imagePixels * widestPixelBytes >> 20) + 1);
    if (const QtMessageHandler previous = qInstallMessageHandler(routeMessage); previous != routeMessage)
        otherMessages = previous;
    TIFFSetWarningHandler(nullptr);
    TIFFSetErrorHandler([](const char*, const char* format, va_list values) {
        qWarning("%s", qUtf8Printable(QString::vasprintf(format, values)));
    });
}

Frame toFrame(const QImage& image, const QString& name)
{
    checkImageSize(image.width(), image.height());
    return {std::make_shared<const Stack>(toPicture(image)), name.toStdString()};
}

LoadedImage readImage(const QString& path)
{
    return naming(path, [&] { return decode(path); });
}

QImage readThumbnail(const QString& path, int side)
{
    const DecoderLog log;
    QImageReader reader(path);
    configure(reader);
    const QSize size = reader.size();
    if (!size.isValid() || int64_t(size.width()) * size.height() > limits::imagePixels)
        return {};
    reader.setScaledSize(size.scaled(side, side, Qt::KeepAspectRatio).expandedTo({1, 1}));
    return reader.read();
}

} // namespace hmax
