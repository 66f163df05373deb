#include "app/figures/MotionFiltersFigure.h"
#include "app/figures/Parts.h"
#include "app/figures/Views.h"
#include "core/analysis/FilterStudy.h"
#include "core/filters/Gabor.h"
#include "core/layers/FilterLayer.h"
#include "core/network/Keys.h"
#include "core/network/Parameter.h"
#include "widgets/figure/Surface.h"

#include <algorithm>
#include <numeric>

namespace hmax {
namespace {

/// Each kernel fills the colour range.
Tile kernelTile(const std::vector<double>& taps, const QString& name)
{
    Tile tile = squareTile(taps, name);
    tile.gain = 1 / std::max(1e-30, largestOf(tile.stack->values()));
    return tile;
}

class FiltersFigure {
public:
    FiltersFigure(const Scene& scene, int layer)
        : m_layer(layerName(scene.result, layer)), m_s1(scene.settings().of<FilterSettings>(layer)),
          m_bank(scene.result.network.layer<FilterLayer>(layer).filtering().bank()),
          m_sizeIndex(scene.selection.scale % int(m_s1.sizes.size())), m_size(m_s1.sizes[m_sizeIndex]),
          m_plane(std::min(planeIn(scene.result, layer, scene.selection), m_s1.orientations - 1)),
          m_spots(scene.result.network.layer<FilterLayer>(layer).spots())
    {
    }

    Block bank() const
    {
        Mosaic mosaic{
            .rowLabels = angleLabels(m_bank.orientations), .scale = ColorScale::centred(1), .colorBar = false};
        for (int s = 0; s < int(m_bank.sizes.size()); ++s) {
            const QString wavelength = number(gaborShape(m_s1, m_bank.sizes[s], 0).lambda, 2);
            mosaic.columnLabels.append(QString::number(m_bank.sizes[s]));
            mosaic.columnNotes.append(wavelength);
            for (int plane = 0; plane < m_bank.orientations; ++plane) {
                Tile& tile = mosaic.tiles.emplace_back(
                    placed(kernelTile(m_bank.at(s, plane).taps, nameOf(m_bank.sizes[s], plane)), plane, s));
                tile.name += " · " + tr("wavelength %1 pixels").arg(wavelength);
                tile.target = {FilterOfSize, s, plane, m_layer};
                tile.selected = s == m_sizeIndex && plane == m_plane;
            }
            if (m_spots)
                mosaic.tiles.push_back(
                    placed(kernelTile(m_spots->bank().at(s, 0).taps, tr("spot")), m_bank.orientations, s));
        }
        if (m_spots)
            mosaic.rowLabels.append(tr("spot"));
        if (m_bank.orientations > int(m_bank.sizes.size())) { // The longer side goes across.
            std::swap(mosaic.rowLabels, mosaic.columnLabels);
            for (int s = 0; s < mosaic.rowLabels.size(); ++s)
                mosaic.rowLabels[s] += ", λ " + mosaic.columnNotes[s];
            mosaic.columnNotes.clear();
            for (Tile& tile : mosaic.tiles)
                std::swap(tile.row, tile.column);
        }
        const QString labels =
            mosaic.columnNotes.isEmpty() ? tr("size and wavelength") : tr("size above, wavelength below");
        return {titled({tr("Bank"), labels, methodName(m_bank.method), tr("range per map")}), mosaic, Block::natural};
    }

    /// The exact kernel over the residual, then each term over the sum so far.
    Block decomposition(int mostTerms) const
    {
        const std::vector<double> exact = gaborKernel(shape(m_plane));
        std::vector<SeparableTerm> terms = singularTerms(exact, m_size);
        terms.resize(std::min(terms.size(), size_t(m_s1.rank)));
        std::vector<double> residual = sumOfTerms(terms, m_size);
        std::ranges::transform(exact, residual, residual.begin(), std::minus());

        Mosaic mosaic{
            {placed(squareTile(exact, tr("Exact kernel")), 0, 0, tr("exact")),
             placed(squareTile(residual, tr("Exact kernel less rank %1").arg(terms.size())), 1, 0, tr("rest"))}};
        mosaic.scale = ColorScale::centred(roundedUp(largestOf(mosaic.tiles[0].stack->values())));
        const int count = int(terms.size());
        for (int column = 1; column <= std::min(count, mostTerms); ++column) {
            const int k = column == mostTerms ? count : column; // The last column is always the chosen rank.
            mosaic.tiles.push_back(placed(squareTile(sumOfTerms({terms[k - 1]}, m_size), tr("Term %1").arg(k)), 0,
                                          column, tr("term %1").arg(k)));
            mosaic.tiles.push_back(
                placed(squareTile(sumOfTerms({terms.begin(), terms.begin() + k}, m_size), tr("Rank %1").arg(k)), 1,
                       column, tr("rank %1").arg(k)));
        }
        return {titled({tr("SVD"), nameOf(m_size, m_plane), tr("rest %1%").arg(100 * norm(residual), 0, 'f', 1)}),
                mosaic, Block::natural};
    }

    /// An upright filter is nearly one term. A diagonal one needs two of equal weight, and more after them.
    Block singularValues() const
    {
        const int shown = std::clamp(m_s1.rank + 1, 5, m_size);
        Plot plot{{tr("term"), 0.6, shown + 0.4, false, true}, {{}, 0, 1.05}};
        const int planes = m_s1.orientations;
        const int diagonal = int(std::lround(planes / 4.0));
        const int other = m_plane * 2 % planes == 0 ? diagonal : 0;
        for (const int plane : other == m_plane ? std::vector{m_plane} : std::vector{other, m_plane}) {
            const std::vector<SeparableTerm> terms = singularTerms(gaborKernel(shape(plane)), m_size);
            Series& series = plot.series.emplace_back(
                Series{Series::Style::MarkedLine, plane == m_plane ? 0 : Faint, angleLabel(plane, planes)});
            for (int k = 0; k < shown; ++k)
                series.add(k + 1, k < int(terms.size()) ? norm(terms[k].column) : 0);
        }
        plot.rules.push_back({m_s1.rank + 0.5, Highlight, true});
        return {tr("Singular values"), plot, 0.65};
    }

    Block methods(bool withDetails) const
    {
        const std::vector<int> planes = planesToCompare();
        Mosaic space{.scale = ColorScale::centred(1)};
        Mosaic frequency{.scale = {ColorMap::Magnitude}};
        Table costs{{{tr("error · multiplies a pixel · ms")}}};
        for (const int plane : planes) {
            space.columnLabels.append(angleLabel(plane, m_s1.orientations));
            costs.rows[0].append(space.columnLabels.last());
        }
        for (const FilterMethod method :
             {FilterMethod::Exact, FilterMethod::Separable, FilterMethod::Svd, FilterMethod::Box}) {
            space.rowLabels.append(methodName(method));
            costs.rows.append({methodName(method)});
            for (int column = 0; column < int(planes.size()); ++column) {
                if (method == FilterMethod::Box && !hasBox(planes[column])) {
                    costs.rows.last().append(number(unknown));
                    continue;
                }
                const FilterStudy study = studyFilter(shape(planes[column]), method, m_s1.rank);
                const QString name = methodName(method) + ", " + nameOf(m_size, planes[column]);
                const std::vector<double> magnitudes = spectrum(study.filter.taps, m_size, 41, highestFrequency());
                for (auto [mosaic, values] :
                     {std::pair(&space, &study.filter.taps), std::pair(&frequency, &magnitudes)}) {
                    mosaic->tiles.push_back(placed(kernelTile(*values, name), int(method), column));
                    mosaic->tiles.back().target = {FilterOfSize, m_sizeIndex, planes[column]};
                }
                costs.rows.last().append(QString("%1% · %2 · %3")
                                             .arg(100 * study.error, 0, 'f', 0)
                                             .arg(study.filter.multipliesPerPixel())
                                             .arg(study.milliseconds, 0, 'f', 2));
            }
        }
        frequency.columnLabels = space.columnLabels;
        space.colorBar = frequency.colorBar = withDetails;
        Block maps =
            Block::row({{titled({tr("In space"), tr("range per map")}), space, Block::natural},
                        {titled({tr("In frequency"), tr("±%1 cycles a pixel").arg(number(highestFrequency(), 2))}),
                         frequency, Block::natural}},
                       1.3);
        if (withDetails)
            maps.children.push_back(Block::column({factors(), boxDerivative()}));
        else if (planes.size() > 2)
            keepColumns(costs, planes);
        const QString method = tr("time measured for each filter alone, on %1 × %1 pixels").arg(FilterStudy::timedSide);
        return Block::column(
            {maps, {withDetails ? titled({tr("Error and cost"), method}) : QString(), costs, Block::natural}}, 1.5);
    }

private:
    GaborShape shape(int plane) const { return gaborShape(m_s1, m_size, plane); }
    bool hasBox(int plane) const { return plane * 4 % m_s1.orientations == 0; }
    double highestFrequency() const { return std::min(0.5, 3 / shape(0).lambda); }

    QString nameOf(int size, int plane) const
    {
        return QString("%1 × %1, %2").arg(size).arg(angleLabel(plane, m_s1.orientations));
    }

    QString methodName(FilterMethod method) const
    {
        const QString name = translated(parameter(Settings(), "s1.method").choices[size_t(method)].label);
        return method == FilterMethod::Svd ? QString("%1 %2").arg(name).arg(m_s1.rank) : name;
    }

    /// All orientations, or four around the selected one.
    std::vector<int> planesToCompare() const
    {
        const int count = std::min(4, m_s1.orientations);
        std::vector<int> planes(count);
        std::iota(planes.begin(), planes.end(), std::clamp(m_plane - 1, 0, m_s1.orientations - count));
        return planes;
    }

    /// A small panel has room for the selected orientation's figures only.
    void keepColumns(Table& costs, const std::vector<int>& planes) const
    {
        const qsizetype column = 1 + std::ranges::find(planes, m_plane) - planes.begin();
        for (QStringList& row : costs.rows)
            row = {row[0], row[column]};
    }

    Block factors() const
    {
        const ComplexFactors factors = complexFactors(shape(m_plane));
        const int radius = m_size / 2;
        std::vector<Block> plots;
        for (const auto& [taps, label] :
             {std::pair(&factors.row, tr("column")), std::pair(&factors.column, tr("row"))}) {
            Plot plot{{label, double(-radius), double(radius), false, true},
                      {{}, -1.05, 1.05},
                      {{Series::Style::Line, 0}, {Series::Style::Dashed, 1}}};
            for (int i = 0; i < m_size; ++i) {
                plot.series[0].add(i - radius, (*taps)[i].real());
                plot.series[1].add(i - radius, (*taps)[i].imag());
            }
            plots.push_back({{}, plot});
        }
        Block block = Block::row(plots);
        block.title = titled({tr("Separable factors"), tr("real solid, imaginary dashed")});
        return block;
    }

    Block boxDerivative() const
    {
        Mosaic mosaic{.scale = ColorScale::centred(1), .colorBar = false};
        const int side = m_size + 2; // Corners lie just outside the window.
        for (const int plane : planesToCompare()) {
            if (!hasBox(plane))
                continue;
            std::vector<double> impulses(size_t(side) * side);
            for (const Impulse& impulse : makeFilter(shape(plane), FilterMethod::Box, 0).impulses)
                impulses[(impulse.row + side / 2) * side + impulse.column + side / 2] += impulse.weight;
            mosaic.tiles.push_back(placed(kernelTile(impulses, tr("Box derivative")), 0, int(mosaic.tiles.size())));
        }
        return {titled({tr("Box derivative"), tr("8 corners at any size")}), mosaic, 0.75};
    }

    QString m_layer;
    const FilterSettings& m_s1;
    const FilterBank& m_bank;
    int m_sizeIndex;
    int m_size;
    int m_plane;
    const Filtering* m_spots;
};

/// In a network with both kinds of filter, those of motion are shown while they are selected. Otherwise -1.
int shownMotionLayer(const Scene& scene)
{
    const int layer = selectedOrFirst<MotionSettings>(scene.selection, scene.settings());
    const bool isSelected = layer == scene.settings().indexOf(toStd(scene.selection.layer));
    return isSelected || scene.settings().layersWith<FilterSettings>().empty() ? layer : -1;
}

std::string filtersKey(const Scene& scene)
{
    const Selection& selection = scene.selection;
    const int layer = selectedOrFirst<FilterSettings>(selection, scene.settings());
    if (const int motion = shownMotionLayer(scene); motion >= 0)
        return layerKey(scene.settings(), motion) + toStd(QString("%1 %2").arg(selection.scale).arg(selection.plane));
    if (layer < 0)
        return {};
    const int rank = scene.settings().of<FilterSettings>(layer).rank;
    const QString shown =
        QString("%1 %2 %3 %4").arg(rank).arg(selection.scale).arg(selection.plane).arg(int(selection.filtersPage));
    return layerKey(scene.settings(), layer) + toStd(shown);
}

} // namespace

Block filtersFigure(const Scene& scene, QSizeF room)
{
    const int layer = selectedOrFirst<FilterSettings>(scene.selection, scene.settings());
    if (const int motion = shownMotionLayer(scene); motion >= 0)
        return motionFiltersFigure(scene, motion, room);
    if (layer < 0)
        return {{}, Note{tr("This network has no filter layer.")}};
    const FiltersFigure parts(scene, layer);
    const bool methodsPage = scene.selection.filtersPage == FiltersPage::Methods;
    const int terms = room.width() < 450 ? 3 : room.width() < 700 ? 5 : 6;
    const auto svd = [&](double weight) {
        return Block::row(
                   {parts.decomposition(terms).named("decomposition"), parts.singularValues().named("singularValues")},
                   weight)
            .named("svd");
    };
    if (isSpacious(room) && room.width() < 1.3 * room.height())
        return Block::column({parts.bank().named("bank"), svd(0.85), parts.methods(true).named("methods")});
    if (methodsPage)
        return parts.methods(room.width() > 700).named("methods");
    return Block::column({parts.bank().named("bank"), svd(1)});
}

View filtersView()
{
    return {.name = "filters",
            .title = Text("Filters"),
            .draw = filtersFigure,
            .explanation = Text("S1's Gabor filters: g = exp(−(u² + γ²v²) ÷ 2σ²) cos(2πu ÷ λ), with u across the bars "
                                "and v along them. The SVD writes a filter as a sum of terms column × row. Keeping K "
                                "of them costs 2Kn multiplies a pixel in place of n²."),
            .exportAspect = 1.05,
            .narrowHeight = 290,
            .dependsOn = filtersKey,
            .place = View::Place::Lower};
}

} // namespace hmax
