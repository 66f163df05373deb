#include "widgets/figure/Theme.h"

#include <QPalette>
#include <opencv2/imgproc.hpp>

namespace hmax {
namespace {

ColorTable fromOpenCv(cv::ColormapTypes map, bool reversed)
{
    cv::Mat_<uint8_t> ramp(1, 256);
    for (int i = 0; i < ramp.cols; ++i)
        ramp(i) = uint8_t(reversed ? 255 - i : i);
    cv::Mat_<cv::Vec3b> colors;
    cv::applyColorMap(ramp, colors, map);
    ColorTable table{};
    for (int i = 0; i < ramp.cols; ++i)
        table[i] = qRgb(colors(i)[2], colors(i)[1], colors(i)[0]);
    return table;
}

ColorTable greys()
{
    ColorTable table{};
    for (int i = 0; i < 256; ++i)
        table[i] = qRgb(i, i, i);
    return table;
}

/// Blue through white to red, on straight lines in OKLab with the same lightness at both ends.
ColorTable diverging()
{
    ColorTable table{};
    for (int i = 0; i < 256; ++i) {
        const double signedShare = (i - 127.5) / 127.5;
        const double share = std::abs(signedShare);
        const double lightness = 0.975 - 0.5 * share;
        const double a = share * (signedShare < 0 ? -0.035 : 0.17);
        const double b = share * (signedShare < 0 ? -0.15 : 0.08);
        const double l = std::pow(lightness + 0.39634 * a + 0.21580 * b, 3);
        const double m = std::pow(lightness - 0.10556 * a - 0.06385 * b, 3);
        const double s = std::pow(lightness - 0.08948 * a - 1.29149 * b, 3);
        const auto encoded = [](double linear) {
            return int(std::lround(255 * std::pow(std::clamp(linear, 0.0, 1.0), 1 / 2.2)));
        };
        table[i] =
            qRgb(encoded(4.07674 * l - 3.30771 * m + 0.23097 * s), encoded(-1.26844 * l + 2.60976 * m - 0.34132 * s),
                 encoded(-0.00420 * l - 0.70342 * m + 1.70761 * s));
    }
    return table;
}

} // namespace

const Theme& Theme::light()
{
    static const Theme theme{0xffffff,
                             0x1d2433,
                             0x5b6475,
                             0xe3e6ec,
                             0xe8431f,
                             0xd01020,
                             {0x2668c5, 0xe08a00, 0x14936b, 0xb0509c, 0x4aa8d8, 0x8a6d3b}};
    return theme;
}

const Theme& Theme::dark()
{
    static const Theme theme{0x1b1f27,
                             0xe8ebf1,
                             0xa3abba,
                             0x333a47,
                             0xff7451,
                             0xff5566,
                             {0x6aa5f5, 0xf2ae3d, 0x3cc79a, 0xd887c6, 0x86d3f2, 0xc2a574}};
    return theme;
}

const Theme& Theme::of(const QPalette& palette)
{
    return palette.color(QPalette::Base).lightness() < 128 ? dark() : light();
}

QColor Theme::color(int ink) const
{
    return ink == Faint ? quiet : ink == Strong ? text : ink == Highlight ? highlight : series[ink % series.size()];
}

QColor Theme::tint(int ink, double strength) const
{
    const QColor pure = color(ink);
    const auto mix = [&](int a, int b) { return int(std::lround(a * strength + b * (1 - strength))); };
    return {mix(pure.red(), paper.red()), mix(pure.green(), paper.green()), mix(pure.blue(), paper.blue())};
}

QFont figureFont(bool bold)
{
    const auto fontOf = [](bool isBold) {
        QFont font({"Inter", "DejaVu Sans", "WenQuanYi Micro Hei", "sans-serif"});
        font.setPixelSize(int(textPixels) - (isBold ? 0 : 1));
        font.setBold(isBold);
        font.setHintingPreference(QFont::PreferVerticalHinting); // Widths are then the same on every device.
        return font;
    };
    thread_local const std::array fonts{fontOf(false), fontOf(true)}; // A new one would look up its glyphs again.
    return fonts[bold];
}

QColor hueOf(int angle, int angles)
{
    return QColor::fromHsvF(float(angle) / float(angles), 0.8F, 1);
}

ColorScale Coloring::applied(ColorScale scale) const
{
    if (scale.map == ColorMap::Grey)
        return scale;
    return {scale.map == ColorMap::Magnitude ? map : scale.map, scale.low / gain, scale.high / gain,
            scale.gamma * gamma};
}

ColorTable colorTable(const ColorScale& scale)
{
    const ColorTable& plain = colorTable(scale.map);
    if (scale.gamma == 1)
        return plain;
    const double zero = scale.map == ColorMap::Signed ? 127.5 : 0;
    ColorTable bent{};
    for (int i = 0; i < 256; ++i) {
        const double share = (i - zero) / (255 - zero);
        bent[i] =
            plain[std::lround(zero + (255 - zero) * std::copysign(std::pow(std::abs(share), 1 / scale.gamma), share))];
    }
    return bent;
}

const ColorTable& colorTable(ColorMap map)
{
    static const std::array tables{greys(), fromOpenCv(cv::COLORMAP_VIRIDIS, false),
                                   fromOpenCv(cv::COLORMAP_MAGMA, true), diverging(),
                                   fromOpenCv(cv::COLORMAP_INFERNO, false)};
    return tables[size_t(map)];
}

} // namespace hmax
