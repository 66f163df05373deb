#include "widgets/figure/PlotPainter.h"

#include "widgets/Translation.h"

#include <qcustomplot.h>

namespace hmax {
namespace {

/// QCustomPlot's tickers, with our way of writing numbers.
template <class Ticker>
class Labelled : public Ticker {
protected:
    QString getTickLabel(double tick, const QLocale& /*locale*/, QChar /*format*/, int /*precision*/) override
    {
        return number(std::abs(tick) < 1e-14 ? 0 : tick, 5);
    }
};

QSharedPointer<QCPAxisTicker> tickerFor(const PlotAxis& axis, int count)
{
    QSharedPointer<QCPAxisTicker> ticker;
    if (!axis.names.isEmpty()) {
        auto* named = new QCPAxisTickerText;
        for (int place = 0; place < axis.names.size(); ++place)
            named->addTick(place, axis.names[place]);
        ticker.reset(named);
    } else if (axis.logarithmic) {
        auto* logarithmic = new Labelled<QCPAxisTickerLog>;
        logarithmic->setLogBase(axis.whole ? 2 : 10);
        ticker.reset(logarithmic);
    } else if (axis.whole) {
        auto* whole = new Labelled<QCPAxisTickerFixed>;
        whole->setScaleStrategy(QCPAxisTickerFixed::ssMultiples);
        ticker.reset(whole);
    } else {
        ticker.reset(new Labelled<QCPAxisTicker>);
    }
    ticker->setTickCount(std::clamp(count, 2, 8));
    return ticker;
}

void setUp(QCPAxis& axis, const PlotAxis& wanted, const Theme& theme, int ticks, bool bare)
{
    axis.setScaleType(wanted.logarithmic ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
    axis.setRange(wanted.low, wanted.high);
    axis.setTicker(tickerFor(wanted, ticks));
    axis.setVisible(!bare);
    axis.setLabel(wanted.label);
    axis.setLabelFont(figureFont());
    axis.setTickLabelFont(figureFont());
    axis.setLabelColor(theme.quiet);
    axis.setTickLabelColor(theme.quiet);
    axis.setBasePen(QPen(theme.quiet, 1));
    axis.setTickPen(QPen(theme.quiet, 1));
    axis.setSubTicks(false);
    axis.setTickLength(0, 3);
    axis.setPadding(0);
    axis.setLabelPadding(1);
    axis.setTickLabelPadding(2);
    axis.grid()->setVisible(!bare && axis.orientation() == Qt::Vertical);
    axis.grid()->setPen(QPen(theme.grid, 1));
    axis.grid()->setZeroLinePen(Qt::NoPen);
}

void addBand(QCustomPlot& widget, const Plot::Band& band, const Plot& plot, const Theme& theme)
{
    auto* bar = new QCPBars(widget.xAxis, widget.yAxis);
    bar->setData({(plot.x.low + plot.x.high) / 2}, {band.high - band.low});
    bar->setBaseValue(band.low);
    bar->setWidth(plot.x.high - plot.x.low);
    bar->setPen(Qt::NoPen);
    bar->setBrush(theme.tint(band.ink, 0.3));
}

void addBars(QCustomPlot& widget, const Series& series, const Theme& theme)
{
    auto* bars = new QCPBars(widget.xAxis, widget.yAxis);
    bars->setData(series.x, series.y);
    bars->setWidth(0.62);
    bars->setPen(Qt::NoPen);
    bars->setBrush(theme.color(series.ink));
    if (series.low.isEmpty())
        return;
    auto* intervals = new QCPErrorBars(widget.xAxis, widget.yAxis);
    intervals->setDataPlottable(bars);
    intervals->setSymbolGap(0);
    intervals->setWhiskerWidth(7);
    intervals->setPen(QPen(theme.text, 1.2));
    for (qsizetype i = 0; i < series.y.size(); ++i)
        intervals->addData(series.y[i] - series.low[i], series.high[i] - series.y[i]);
}

void addSeries(QCustomPlot& widget, const Series& series, const Theme& theme)
{
    using Style = Series::Style;
    if (series.style == Style::Bars)
        return addBars(widget, series, theme);
    QCPGraph* graph = widget.addGraph();
    QList<QCPGraphData> points;
    for (qsizetype i = 0; i < series.x.size(); ++i) {
        if (!std::isnan(series.x[i]))
            points.append({series.x[i], series.y[i]});
    }
    graph->data()->set(points, std::ranges::is_sorted(points, {}, &QCPGraphData::key)); // Sorting would mix ties.

    QColor color = theme.color(series.ink);
    const bool stepped = series.style == Style::Area || series.style == Style::Steps;
    const bool dotted = series.style == Style::Points || series.style == Style::Ring;
    graph->setPen(QPen(color, stepped ? 1 : 1.5, series.style == Style::Dashed ? Qt::DashLine : Qt::SolidLine));
    graph->setLineStyle(stepped ? QCPGraph::lsStepCenter : dotted ? QCPGraph::lsNone : QCPGraph::lsLine);
    graph->setAntialiased(!stepped);
    if (series.style == Style::Area) {
        color.setAlphaF(0.35F);
        graph->setPen(Qt::NoPen);
        graph->setBrush(color);
    } else if (series.style == Style::Ring) {
        graph->setScatterStyle(QCPScatterStyle(QCPScatterStyle::ssCircle, QPen(color, 2), Qt::NoBrush, 9));
    } else if (series.style == Style::Points) {
        graph->setScatterStyle(
            QCPScatterStyle(QCPScatterStyle::ssSquare, QPen(Qt::NoPen), color, series.x.size() > 150 ? 2 : 5));
        graph->setPen(Qt::NoPen);
        graph->setAntialiasedScatters(false);
        graph->setAdaptiveSampling(false);
    } else if (series.style == Style::MarkedLine) {
        graph->setScatterStyle(QCPScatterStyle(QCPScatterStyle::ssDisc, color, 4));
    }
}

/// Above the axes, where it hides no data. Returns its height.
int paintLegend(QPainter& painter, const Theme& theme, const Plot& plot, int width)
{
    constexpr int rowHeight = 13;
    constexpr double mark = 12;
    QPointF place;
    bool any = false;
    painter.setFont(figureFont());
    std::vector<Series> entries = plot.series;
    for (const Plot::Band& band : plot.bands)
        entries.push_back({Series::Style::Area, band.ink, band.name});
    for (const Series& series : entries) {
        if (series.name.isEmpty() || plot.bare)
            continue;
        const double needed = mark + 4 + textWidth(series.name);
        if (std::exchange(any, true) && place.x() + needed > width)
            place = {0, place.y() + rowHeight};
        const bool area = series.style == Series::Style::Area;
        const bool dot = series.style == Series::Style::Points;
        const double middle = place.y() + rowHeight / 2.0;
        painter.setPen(QPen(theme.tint(series.ink, area ? 0.35 : 1),
                            area || series.style == Series::Style::Bars ? 7
                            : dot                                       ? 4
                                                                        : 1.5,
                            series.style == Series::Style::Dashed ? Qt::DashLine : Qt::SolidLine, Qt::FlatCap));
        painter.setBrush(Qt::NoBrush);
        if (series.style == Series::Style::Ring)
            painter.drawEllipse(QPointF(place.x() + mark - 4, middle), 4, 4);
        else
            painter.drawLine(QLineF(place.x() + (dot ? mark - 4 : 0), middle, place.x() + mark, middle));
        painter.setPen(theme.text);
        painter.drawText(QPointF(place.x() + mark + 4, place.y() + rowHeight - 3), series.name);
        place.rx() += needed + 9;
    }
    return any ? int(place.y()) + rowHeight : 0;
}

void addRule(QCustomPlot& widget, const Plot::Rule& rule, const Plot& plot, const Theme& theme)
{
    if (rule.x < plot.x.low || rule.x > plot.x.high)
        return;
    QCPGraph* line = widget.addGraph();
    line->setData({rule.x, rule.x}, {plot.y.low, plot.y.high}, true);
    line->setPen(QPen(theme.color(rule.ink), 1, rule.dashed ? Qt::DashLine : Qt::SolidLine));
    line->setAntialiased(false);
}

Plot asShown(Plot plot, const Viewport& viewport)
{
    if (viewport.marks)
        return plot;
    plot.selected = false;
    std::erase_if(plot.series,
                  [](const Series& series) { return series.style == Series::Style::Ring && series.name.isEmpty(); });
    return plot;
}

} // namespace

PlotPainter::PlotPainter() = default;
PlotPainter::~PlotPainter() = default;

std::shared_ptr<QPainter> PlotPainter::begin(QPaintDevice& device, bool forFile)
{
    auto painter = std::make_shared<QCPPainter>(&device);
    if (forFile)
        painter->setModes(QCPPainter::pmVectorized | QCPPainter::pmNoCaching | QCPPainter::pmNonCosmetic);
    painter->setRenderHint(QPainter::LosslessImageRendering);
    return painter;
}

QRectF PlotPainter::draw(QPainter& painter, const Theme& theme, const Plot& plot, QSize size)
{
    if (!m_widget) {
        m_widget = std::make_unique<QCustomPlot>();
        m_widget->setAutoAddPlottableToLegend(false);
        m_widget->setBackground(QBrush(Qt::NoBrush));
    }
    QCustomPlot& widget = *m_widget;
    widget.clearPlottables();

    widget.axisRect()->setMinimumSize(1, 1);
    widget.axisRect()->setMinimumMargins(
        plot.bare ? QMargins() : QMargins(0, 6 + paintLegend(painter, theme, plot, size.width()), 10, 0));
    setUp(*widget.xAxis, plot.x, theme,
          size.width() / (plot.x.whole && plot.x.high < 100 && plot.x.low > -15 ? 30 : 70), plot.bare);
    setUp(*widget.yAxis, plot.y, theme, size.height() / 45, plot.bare);
    for (const Plot::Band& band : plot.bands)
        addBand(widget, band, plot, theme);
    for (const Series& series : plot.series)
        addSeries(widget, series, theme);
    for (const Plot::Rule& rule : plot.rules)
        addRule(widget, rule, plot, theme);

    // toPainter() lays the plot out for this size only while it draws.
    widget.setViewport(QRect({}, size));
    widget.toPainter(static_cast<QCPPainter*>(&painter), size.width(), size.height());
    const QRectF axes = widget.axisRect()->rect();
    if (plot.bare) {
        painter.setPen(QPen(plot.selected ? theme.highlight : theme.grid, plot.selected ? 2 : 1));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(plot.selected ? axes.adjusted(1, 1, -1, -1) : axes.adjusted(0, 0, -1, -1));
    }
    return axes;
}

void PlotPainter::paint(const Surface& surface, const Plot& plot, const QRectF& rect)
{
    surface.painter.save();
    surface.painter.translate(rect.topLeft());
    const QRectF axes = draw(surface.painter, surface.theme, asShown(plot, surface.viewport), rect.size().toSize());
    surface.painter.restore();
    surface.hits.plots.push_back({axes.translated(rect.topLeft()), &plot});
}

void PlotPainter::paintKept(const Surface& surface, const Plot& whole, const QRectF& rect)
{
    const Plot plot = asShown(whole, surface.viewport);
    const size_t number = surface.hits.plots.size();
    m_kept.resize(std::max(m_kept.size(), number + 1));
    Latest& kept = m_kept[number];
    const QSize pixels = rect.size().toSize() * surface.pixelRatio;
    if (kept.image.size() != pixels || kept.theme != &surface.theme || !(kept.plot == plot)) {
        kept = {plot, &surface.theme, QImage(pixels, QImage::Format_RGB32), {}};
        kept.image.setDevicePixelRatio(surface.pixelRatio);
        kept.image.fill(surface.theme.paper);
        kept.axes = draw(*begin(kept.image, surface.pixelRatio != 1), surface.theme, plot, rect.size().toSize());
    }
    const QPointF corner = surface.snapped(rect).topLeft();
    surface.painter.drawImage(corner, kept.image);
    surface.hits.plots.push_back({kept.axes.translated(corner), &whole});
}

} // namespace hmax
