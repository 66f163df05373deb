#pragma once

#include "core/data/Stack.h"

#include <QLineF>
#include <QList>
#include <QRectF>
#include <QStringList>
#include <array>
#include <functional>
#include <memory>
#include <optional>
#include <variant>

// A figure is a value: it says what to show, and one renderer draws it on screen and into files.
namespace hmax {

/// What a click means. Only the figure's maker knows what its parts stand for.
struct Target {
    int kind = 0; ///< 0 is nothing.
    int first = 0;
    int second = 0;
    QString group{};

    bool operator==(const Target&) const = default;
};

enum class ColorMap { Grey, Magnitude, Nearness, Signed, Heat };

struct ColorScale {
    ColorMap map = ColorMap::Magnitude;
    double low = 0;
    double high = 1;
    double gamma = 1; ///< Above 1, weak values get stronger colours.

    static ColorScale centred(double reach) { return {ColorMap::Signed, -reach, reach}; }
};

/// One map. It keeps its stack alive.
struct Tile {
    /// Bars shows all planes as oriented strokes, and Arrows as directions. For Colors, they are red, green and blue.
    enum class Style { Cells, Bars, Arrows, Colors };

    int row = 0;
    int column = 0;
    std::shared_ptr<const Stack> stack;
    int plane = 0;
    QString name{};    ///< For the status line.
    QString caption{}; ///< Printed above it.
    Target target{};
    bool selected = false;
    Style style = Style::Cells;
    double gain = 1;                          ///< Values are multiplied by it for colouring.
    bool retinal = true;                      ///< It lies in the mosaic's frame, and follows the zoom and the cursor.
    QList<QRectF> boxes{};                    ///< Retinal.
    QList<QLineF> arrows{};                   ///< Retinal.
    QList<QLineF> strokes{};                  ///< Retinal.
    bool takesBoxes = false;                  ///< A drag draws a box on it, in place of panning.
    std::shared_ptr<const Stack> wipedIn{};   ///< Shown right of the wipe.
    std::shared_ptr<const Stack> coloredBy{}; ///< In place of the values, such as their percentiles.
    bool boxesSelect = true; ///< Otherwise they are what the figure is about, and stay when marks are left out.
    bool plays = false;      ///< On the screen its planes follow each other as a film.
    bool hasSpot = false;    ///< For Bars: the plane after the angles is drawn as a ring.
    bool hasColours = false; ///< For Bars: the last planes are red, green, yellow, blue, light and dark, and tint it.
};

/// What stands along the sides of a matrix. Where that does not fit whole, the next best is taken.
enum class MatrixAxes { Names, Pictures, Groups, None };

/// Maps in a grid, under one colour bar.
struct Mosaic {
    std::vector<Tile> tiles{};
    QStringList rowLabels{};
    QStringList columnLabels{};
    ColorScale scale{};
    QSizeF frame{1, 1}; ///< The retina's extent. It gives the tiles their shape.
    bool mayTranspose = false;
    bool colorBar = true;
    QString labelRoom{}; ///< Row labels get at least its width, to line up with another mosaic.
    /// For one square tile that is a matrix: the names of its rows and columns. A click gives the row and the column.
    QStringList cellLabels{};
    /// For each of them its group, such as a folder. Runs of one group are labelled where the names do not all fit.
    QStringList cellGroups{};
    std::vector<std::shared_ptr<const Stack>> cellPictures{};
    MatrixAxes axes = MatrixAxes::Names;
    QStringList columnNotes{}; ///< Below the columns.
    int hueKey = 0;            ///< So many angles are shown in their hues, in place of the colour bar.
    bool centred = false;      ///< In its room, and not at the top left.
    bool huesPoint = false;    ///< Those of the key are directions.
};

/// An index into the theme's series colours, or one of these.
enum Ink { Faint = -1, Strong = -2, Highlight = -3 };

struct Series {
    enum class Style { Line, Dashed, MarkedLine, Points, Ring, Area, Steps, Bars };

    Style style = Style::Line;
    int ink = 0;
    QString name{}; ///< For the legend.
    QList<double> x{};
    QList<double> y{};
    QList<double> low{}; ///< With the next, an interval around each y, if there are any.
    QList<double> high{};

    void add(double pointX, double pointY)
    {
        x.append(pointX);
        y.append(pointY);
    }
    bool operator==(const Series&) const = default;
};

struct PlotAxis {
    QString label;
    double low = 0;
    double high = 1;
    bool logarithmic = false;
    bool whole = false;  ///< Ticks only at whole numbers.
    QStringList names{}; ///< If given, they stand at 0, 1, 2 and so on in place of numbers.

    bool operator==(const PlotAxis&) const = default;
};

struct Plot {
    /// A vertical line.
    struct Rule {
        double x = 0;
        int ink = Faint;
        bool dashed = false;

        bool operator==(const Rule&) const = default;
    };

    /// A range of y, across the whole plot.
    struct Band {
        double low = 0;
        double high = 0;
        int ink = Faint;
        QString name{}; ///< For the legend.

        bool operator==(const Band&) const = default;
    };

    PlotAxis x;
    PlotAxis y;
    std::vector<Series> series{};
    std::vector<Rule> rules{};
    Target target{}; ///< With `pickPoints`, a click adds the index of the first series' nearest point to `first`.
    bool pickPoints = false;
    bool bare = false;        ///< No axes: one of many small plots.
    QStringList pointNames{}; ///< Of the first series, for the status line.
    bool selected = false;
    std::vector<Band> bands{};

    bool operator==(const Plot&) const = default;
};

/// Pictures as points in a plane, with one scale for both axes.
struct PictureMap {
    struct Point {
        QPointF place;
        std::shared_ptr<const Stack> picture;
        QString name;
        int group = -1;
        Target target{};
    };

    std::vector<Point> points{};
    QStringList groups{}; ///< Each frames its pictures in a colour.
};

/// The first row is the heading, and the first column is aligned left.
struct Table {
    QList<QStringList> rows;
    QList<qsizetype> alarms{}; ///< Rows that are printed in red.
    QList<double> bars{};      ///< For each row after the heading, the share of it that is tinted.
    QList<Target> targets{};   ///< Likewise.
    qsizetype selected = -1;
};

struct Note {
    QString text;
    bool bold = false;
};

/// The network: a small picture for each layer, joined by arrows.
struct Diagram {
    struct Node {
        int column = 0;
        int row = 0;
        int from = -1; ///< The node whose arrow leads here.
        Tile tile{};   ///< It may lack a stack. Its target is the node's.
        ColorScale scale{};
        QSizeF frame{1, 1};
        QString name{};
        QString role{};
        QString area{};
    };

    std::vector<Node> nodes{};
};

struct Timeline {
    /// Two timelines may share a track. The lower one is thin, and has no labels.
    enum class Row { Whole, Upper, Lower };

    struct Bar {
        int track = 0;
        double begin = 0;
        double end = 0;
        int ink = 0;
        double strength = 1; ///< Of the colour, from 0 to 1.
        QString label;
        Target target{};
        Row row = Row::Whole;
    };

    /// A box of the block diagram, which is lit by what its tracks do at the first cursor.
    struct Stage {
        QString name;
        Span tracks;
    };

    QStringList tracks;
    std::vector<Bar> bars;
    double duration = 1;
    QString axisLabel;
    std::function<QString(int bar)> details{};
    std::vector<Stage> diagram{};
};

/// In a title, what follows this is printed quietly, or not at all where there is no room.
constexpr QChar titleBreak = u'\x1f';
/// A remark or a note that starts with this tells what to click, and is left out of files.
constexpr QChar hintMark = u'\x1e';

/// A titled piece of content, or a row or column of blocks.
struct Block {
    /// As its weight, gives a mosaic, table or note the room that its shape asks for.
    static constexpr double natural = 0;

    QString title{};
    std::variant<std::monostate, Mosaic, Plot, Table, Note, Timeline, PictureMap, Diagram> content{};
    double weight = 1;
    Qt::Orientation direction = Qt::Horizontal;
    std::vector<Block> children{};
    bool tight = false;   ///< Almost no gaps between the children.
    QString name{};       ///< By which a lesson points at it.
    double textScale = 1; ///< For a note or a table that is not clicked.

    Block named(const QString& newName) &&
    {
        name = newName;
        return std::move(*this);
    }

    static Block row(std::vector<Block> children, double weight = 1)
    {
        return {{}, {}, weight, Qt::Horizontal, std::move(children)};
    }
    static Block column(std::vector<Block> children, double weight = 1)
    {
        return {{}, {}, weight, Qt::Vertical, std::move(children)};
    }
};

struct Figure {
    Block root;
    QString caption{}; ///< The input and the settings. Printed under an export.
};

/// The one block, or one of its tiles, that is shown in place of a whole figure.
struct Part {
    QString name{}; ///< Of a named block. Without one, it is found by the three below.
    int block = 0;  ///< Counted from the root, each block before its children.
    int tile = -1;
    QSizeF room{}; ///< For which the figure was made, since another room gives other blocks.

    /// A named block is sought in a figure that is large enough to have all its blocks.
    QSizeF roomWithin(QSizeF area) const { return name.isEmpty() ? room : area.expandedTo({900, 570}); }
    bool operator==(const Part&) const = default;
};

/// How the user wants responses coloured. Pictures and matrices keep their own colours.
struct Coloring {
    static constexpr double mostGain = 16;
    static constexpr double mostGamma = 4;

    double gain = 1;
    double gamma = 1;
    ColorMap map = ColorMap::Magnitude;

    ColorScale applied(ColorScale scale) const;
    bool operator==(const Coloring&) const = default;
};

/// Which part of a figure's data is in view.
struct Viewport {
    QRectF retina{0, 0, 1, 1}; ///< As shares of the frame. One zoom serves all maps.
    double timeBegin = 0;      ///< As shares of a timeline's duration.
    double timeEnd = 1;
    double wipe = 0.5;
    std::array<double, 2> cursors{-1, -1}; ///< As shares of a timeline's duration; negative if not set.
    Coloring coloring{};
    std::optional<Part> part{};
    bool marks = true; ///< Whether what is selected is framed.

    bool operator==(const Viewport&) const = default;
};

} // namespace hmax
