#include "app/panels/Look.h"

#include "widgets/figure/Theme.h"

#include <QApplication>
#include <QPainter>
#include <QPalette>
#include <QProxyStyle>
#include <QStyleOption>

namespace hmax {

namespace {

/// A style sheet would not follow the theme.
class Style : public QProxyStyle {
public:
    Style() : QProxyStyle("Fusion") {}

    /// The toolbar's buttons stand in for a menu bar, so they get room and no arrow.
    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                            const QWidget* widget) const override
    {
        const auto* button = qstyleoption_cast<const QStyleOptionToolButton*>(option);
        if (!button)
            return QProxyStyle::drawComplexControl(control, option, painter, widget);
        QStyleOptionToolButton plain = *button;
        if (widget && widget->property("isTask").toBool() && plain.state & State_On) {
            painter->setRenderHint(QPainter::Antialiasing);
            painter->setPen(Qt::NoPen);
            painter->setBrush(plain.palette.highlight());
            painter->drawRoundedRect(plain.rect, 5, 5);
            plain.palette.setBrush(QPalette::ButtonText, plain.palette.highlightedText());
            plain.state &= ~(State_On | State_Sunken | State_MouseOver | State_Raised);
        }
        plain.features &= ~QStyleOptionToolButton::HasMenu;
        QProxyStyle::drawComplexControl(control, &plain, painter, widget);
    }

    /// Fusion outlines a check box in a darker window colour, which vanishes on a dark ground.
    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override
    {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if (element != PE_IndicatorCheckBox || &Theme::of(option->palette) != &Theme::dark())
            return;
        painter->save();
        painter->setPen(option->palette.color(QPalette::Disabled, QPalette::Text).lighter(125));
        painter->setBrush(Qt::NoBrush);
        painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
        painter->restore();
    }

    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override
    {
        return metric == PM_ToolBarItemSpacing ? 6 : QProxyStyle::pixelMetric(metric, option, widget);
    }
};

} // namespace

void applyLook(bool dark)
{
    const Theme& theme = dark ? Theme::dark() : Theme::light();
    const QColor window = dark ? QColor(0x272c37) : QColor(0xeef0f4);
    QPalette palette(dark ? QColor(0x333a47) : QColor(0xf8f9fb), window);
    palette.setColor(QPalette::Base, theme.paper);
    palette.setColor(QPalette::ToolTipBase, theme.paper);
    for (const QPalette::ColorRole role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, theme.text);
        palette.setColor(QPalette::Disabled, role, dark ? QColor(0x6b7382) : QColor(0xa3abba));
    }
    palette.setColor(QPalette::Highlight, theme.series[0]);
    palette.setColor(QPalette::HighlightedText, theme.paper);
    palette.setColor(QPalette::Link, theme.highlight);
    if (!dynamic_cast<Style*>(QApplication::style()))
        QApplication::setStyle(new Style);
    QApplication::setPalette(palette);
}

void magnifyText(double factor)
{
    QFont font(figureFont().families());
    font.setPixelSize(int(textPixels * factor));
    QApplication::setFont(font);
}

QIcon symbolIcon(Symbol symbol)
{
    // Open strokes on a grid of 16.
    static const std::array<QList<QList<QPoint>>, 7> strokes{{
        {{{8, 2}, {8, 10}}, {{5, 7}, {8, 10}, {11, 7}}, {{3, 11}, {3, 13}, {13, 13}, {13, 11}}},
        {{{9, 3}, {13, 3}, {13, 7}}, {{3, 9}, {3, 13}, {7, 13}}, {{13, 3}, {9, 7}}, {{3, 13}, {7, 9}}},
        {{{9, 3}, {9, 7}, {13, 7}}, {{3, 9}, {7, 9}, {7, 13}}, {{13, 3}, {9, 7}}, {{3, 13}, {7, 9}}},
        {{{5, 3}, {12, 8}, {5, 13}, {5, 3}}},
        {{{6, 4}, {6, 12}}, {{10, 4}, {10, 12}}},
        {{{11, 4}, {7, 8}, {11, 12}}, {{5, 4}, {5, 12}}},
        {{{5, 4}, {9, 8}, {5, 12}}, {{11, 4}, {11, 12}}},
    }};
    QPixmap picture(64, 64);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(4, 4);
    painter.setPen(QPen(QColor(0x7b8497), 1.6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    for (const QList<QPoint>& stroke : strokes[size_t(symbol)])
        painter.drawPolyline(stroke.data(), int(stroke.size()));
    painter.end();
    return picture;
}

} // namespace hmax
