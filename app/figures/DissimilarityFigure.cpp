#include "app/figures/Parts.h"
#include "app/figures/SurveyParts.h"
#include "app/figures/Views.h"
#include "core/analysis/Statistics.h"
#include "core/similarity/Dissimilarity.h"
#include "widgets/Translation.h"

#include <cmath>

namespace hmax {
namespace {

/// Then the matrix needs a page's whole width for its labels.
bool hasManyImages(const Scene& scene)
{
    return scene.studyResults.survey && scene.studyResults.survey->images.size() > 24;
}

class DissimilarityFigure {
public:
    explicit DissimilarityFigure(const Scene& scene)
        : m_scene(scene), m_survey(*scene.studyResults.survey), m_parts(scene),
          m_first(std::clamp(scene.selection.firstImage, 0, int(m_survey.images.size()) - 1)),
          m_second(std::clamp(scene.selection.secondImage, 0, int(m_survey.images.size()) - 1))
    {
    }

    Block matrix(const std::string& layer, bool labelled = true) const
    {
        Block block = m_parts.matrix(layer);
        auto& mosaic = std::get<Mosaic>(block.content);
        Tile& tile = mosaic.tiles.front();
        tile.boxes.append(rectOf(Field::of(*tile.stack, {m_first, m_first + 1}, {m_second, m_second + 1})));
        if (!labelled)
            mosaic.axes = MatrixAxes::None;
        return block;
    }

    /// Every metric follows from the squared distance of the compared rows, so each prototype has its own share of it.
    Block pair() const
    {
        Mosaic images{.scale = {ColorMap::Grey}, .colorBar = false};
        Mosaic glyphs{.colorBar = false};
        for (const int index : {m_first, m_second})
            images.tiles.push_back({.column = int(images.tiles.size()),
                                    .stack = m_survey.images[index].thumbnail,
                                    .name = m_parts.names()[index],
                                    .caption = m_parts.names()[index],
                                    .target = {SurveyedImage, index},
                                    .retinal = false});
        std::vector<Share> shares = sharesOfPrototypes();
        const auto shown = shares.begin() + std::min<ptrdiff_t>(4, std::ssize(shares));
        std::ranges::partial_sort(shares, shown, std::greater(), &Share::percent);
        for (const Share& share : std::span(shares.begin(), shown)) {
            const MatchedLayer matched(m_scene.result, share.pool);
            glyphs.tiles.push_back(placed(glyphTile(m_scene.result, matched, share.unit), 0, int(glyphs.tiles.size()),
                                          QString("%1%").arg(number(share.percent, 2))));
            const std::string& match = m_scene.settings().layers[matched.index()].name;
            const Survey::BestMatches& first = m_survey.images[m_first].best.at(match);
            const Survey::BestMatches& second = m_survey.images[m_second].best.at(match);
            const bool firstNearer = first.distances[share.unit] < second.distances[share.unit];
            const auto [y, x, side] = (firstNearer ? first : second).boxes[share.unit];
            images.tiles[firstNearer ? 0 : 1].boxes.append({x - side / 2, y - side / 2, side, side});
        }
        const std::string layer = matrixLayer(m_scene.selection, m_scene.settings());
        const QString value = number(m_survey.layers.at(layer).values[m_first][m_second]);
        QStringList features;
        for (const std::string& name : featureLayers(m_scene.settings()))
            features.append(layerLabel(name));
        return Block::column(
            {{tr("The pair: %1 at %2").arg(value, layerLabel(layer)), images, 1},
             {titled({tr("What separates them at %1").arg(features.join(", ")), tr("boxed where it fits better")}),
              glyphs}});
    }

    Block heading() const
    {
        QStringList lines = m_parts.notes();
        if (m_survey.ofPinned)
            lines.append(dissimilarityAgreementText(m_survey, m_scene.settings()));
        return {{}, Note{lines.join(" · ")}, Block::natural};
    }

private:
    struct Share {
        int pool = 0;
        int unit = 0;
        double percent = 0;
    };

    /// Empty if the pair does not differ, or if the survey is of other prototypes.
    std::vector<Share> sharesOfPrototypes() const
    {
        const Network& network = m_scene.result.network;
        if (m_survey.features.cols() != network.featureCount())
            return {};
        std::vector<Share> shares;
        double total = 0;
        int feature = 0;
        for (const int pool : network.settings.layersWith<GlobalPoolSettings>()) {
            const int prototypes = network.dictionaryOf(pool).count();
            if (!m_survey.covers(network.settings.layers[pool].from, prototypes))
                return {};
            const size_t first = shares.size();
            for (int unit = 0; unit < prototypes; ++unit)
                shares.push_back({pool, unit});
            for (int unit = 0, count = network.unitCount(pool); unit < count; ++unit, ++feature) {
                const double gap = m_survey.features[m_first][feature] - m_survey.features[m_second][feature];
                const double squared = std::isnan(gap) ? 0 : gap * gap;
                shares[first + unit % prototypes].percent += squared;
                total += squared;
            }
        }
        if (total == 0)
            return {};
        for (Share& share : shares)
            share.percent *= 100 / total;
        return shares;
    }

    const Scene& m_scene;
    const Survey& m_survey;
    SurveyParts m_parts;
    int m_first;
    int m_second;
};

} // namespace

QString dissimilarityAgreementText(const Survey& survey, const Settings& settings)
{
    QStringList layers;
    for (const std::string& layer : keptLayers(settings)) {
        if (!survey.ofPinned->contains(layer) || !survey.layers.contains(layer))
            continue;
        const Matrix& a = survey.ofPinned->at(layer);
        const Matrix& b = survey.layers.at(layer).values;
        layers.append(layerLabel(layer) + u' ' + number(rankCorrelation(condensed(a), condensed(b))));
    }
    return tr("Rank correlation of A's and B's dissimilarities: %1").arg(layers.join(", "));
}

Block matrixFigure(const Scene& scene, QSizeF /*room*/)
{
    if (isPending({"matrix"}, scene))
        return {{}, Note{pendingText()}};
    const SurveyParts parts(scene);
    return parts.underNotes(parts.matrix(matrixLayer(scene.selection, scene.settings())));
}

Block dissimilarityFigure(const Scene& scene, QSizeF room)
{
    if (isPending({"dissimilarity"}, scene))
        return {tr("Dissimilarity of the open images"), Note{pendingText()}};
    const DissimilarityFigure parts(scene);
    const std::string chosen = matrixLayer(scene.selection, scene.settings());
    const LayerNames layers = keptLayers(scene.settings());
    std::vector<Block> others;
    for (const std::string& layer : layers) {
        if (layer != chosen)
            others.push_back(parts.matrix(layer, !hasManyImages(scene) && layers.size() <= 4));
    }
    if (room.width() > 2.2 * room.height() && layers.size() <= 4) {
        Block all = Block::row({});
        for (const std::string& layer : layers)
            all.children.push_back(parts.matrix(layer));
        all.children.push_back(parts.pair());
        return Block::column({parts.heading(), all});
    }
    Block large = parts.matrix(chosen);
    if (room.width() < 600)
        return Block::column({parts.heading(), Block::row({large}, 1.6), Block::row(parts.pair().children, 0.65)});
    if (hasManyImages(scene) && room.height() > room.width()) {
        others.push_back(parts.pair());
        return Block::column({parts.heading(), Block::row({large}, 4.2), Block::row(std::move(others))});
    }
    large.weight = Block::natural;
    if (room.width() > 1.5 * room.height())
        return Block::column(
            {parts.heading(),
             Block::row(
                 {large, Block::column({Block::row(parts.pair().children), Block::row(std::move(others))}, 3)})});
    return Block::column({parts.heading(), Block::row({large, parts.pair()}, 2.4), Block::row(std::move(others))});
}

View dissimilarityView()
{
    return {.name = "dissimilarity",
            .title = Text("Pairs, layer by layer"),
            .draw = dissimilarityFigure,
            .explanation =
                Text("For every pair of open images, how far apart their values are in one layer: by default 1 − r, "
                     "where r is their correlation. 0 means that the layer cannot tell them apart."),
            .exportAspect = 0.95,
            .narrowHeight = 540,
            .exportHeight = [](const Scene& scene,
                               double width) { return width >= 600 && hasManyImages(scene) ? width / 0.8 : 0; },
            .place = View::Place::Tab,
            .task = Task::Similarity,
            .needs = {.survey = true, .matrix = true, .allMatrices = true, .manyImages = true}};
}

View matrixView()
{
    return {.name = "matrix",
            .title = Text("One matrix"),
            .draw = matrixFigure,
            .exportAspect = 1,
            .narrowHeight = 430,
            .needs = {.survey = true, .matrix = true, .manyImages = true}};
}

} // namespace hmax
