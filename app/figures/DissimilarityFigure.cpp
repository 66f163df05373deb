#include "app/figures/Parts.h"
#include "app/figures/Views.h"
#include "core/analysis/Dissimilarity.h"
#include "core/analysis/Statistics.h"
#include "core/io/ImageFile.h"
#include "widgets/Translation.h"
#include "widgets/figure/Surface.h"

#include <QDir>
#include <QFileInfo>

#include <cmath>
#include <numeric>

namespace hmax {
namespace {

class DissimilarityFigure {
public:
    explicit DissimilarityFigure(const Scene& scene)
        : m_scene(scene), m_survey(*scene.studyResults.survey), m_count(int(m_survey.images.size())),
          m_first(std::clamp(scene.selection.firstImage, 0, m_count - 1)),
          m_second(std::clamp(scene.selection.secondImage, 0, m_count - 1))
    {
        QStringList folders;
        for (const Survey::Image& image : m_survey.images) {
            const std::optional<int> frame = FramePath::parse(toStd(image.path)).frame;
            m_names.append(QFileInfo(image.path).completeBaseName() + (frame ? QString("#%1").arg(*frame + 1) : ""));
            folders.append(QFileInfo(image.path).dir().dirName());
        }
        const bool ambiguous = QStringList(m_names).removeDuplicates() > 0 && folders.count(folders.first()) < m_count;
        for (int i = 0; i < m_count; ++i) {
            const auto listed = [&](const QStringList& column, const QString& otherwise) {
                const QString text = column.size() == m_survey.offered ? column[m_survey.images[i].place] : QString();
                return text.isEmpty() ? otherwise : text;
            };
            m_names[i] = listed(scene.selection.imageLabels, ambiguous ? folders[i] + u'/' + m_names[i] : m_names[i]);
            m_groups.append(listed(scene.selection.imageGroups, folders[i]));
        }
    }

    Block matrix(const std::string& layer, bool labelled = true) const
    {
        const Matrix& values = m_survey.dissimilarities.at(layer);
        const QString name = layerLabel(layer);
        if (values.rows() == 0)
            return {name, Note{tr("Too large.")}};
        Stack stack = Stack::image(m_count, m_count);
        for (int row = 0; row < m_count; ++row)
            std::ranges::copy(values[row], stack.row(0, row));
        Tile tile = pictureTile(stack, name);
        tile.target = {.kind = ImagePair, .group = toQt(layer)};
        tile.boxes.append(rectOf(Field::of(stack, {m_first, m_first + 1}, {m_second, m_second + 1})));
        return {titled({name, tr("1 − correlation")}),
                Mosaic{.tiles = {tile},
                       .scale = {ColorMap::Magnitude, 0, roundedUp(largestOf(stack.values()))},
                       .cellLabels = m_names,
                       .cellGroups = m_groups,
                       .printCellLabels = labelled}};
    }

    /// 1 - r is half the squared distance of the normalised rows, so each prototype has its own share of it.
    Block pair() const
    {
        Mosaic images{.scale = {ColorMap::Grey}, .colorBar = false};
        Mosaic glyphs{.colorBar = false};
        for (const int index : {m_first, m_second})
            images.tiles.push_back({.column = int(images.tiles.size()),
                                    .stack = m_survey.images[index].thumbnail,
                                    .name = m_names[index],
                                    .caption = m_names[index],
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
        const Matrix& values = m_survey.dissimilarities.at(layer);
        const QString value = number(values.rows() > 0 ? values[m_first][m_second] : unknown);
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
        QStringList lines;
        for (const Text& note : m_survey.notes)
            lines.append(translated(note));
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
    int m_count;
    int m_first;
    int m_second;
    QStringList m_names;
    QStringList m_groups;
};

} // namespace

QString dissimilarityAgreementText(const Survey& survey, const Settings& settings)
{
    QStringList layers;
    for (const std::string& layer : keptLayers(settings)) {
        if (!survey.ofPinned->contains(layer) || !survey.dissimilarities.contains(layer))
            continue;
        const Matrix& a = survey.ofPinned->at(layer);
        const Matrix& b = survey.dissimilarities.at(layer);
        layers.append(layerLabel(layer) + u' ' +
                      number(a.rows() == b.rows() ? rankCorrelation(lowerTriangle(a), lowerTriangle(b)) : unknown));
    }
    return tr("Rank correlation of A's and B's dissimilarities: %1").arg(layers.join(", "));
}

Block matrixFigure(const Scene& scene, QSizeF /*room*/)
{
    if (isPending({"matrix"}, scene))
        return {{}, Note{pendingText()}};
    const DissimilarityFigure parts(scene);
    Block matrix = parts.matrix(matrixLayer(scene.selection, scene.settings()));
    if (auto* mosaic = std::get_if<Mosaic>(&matrix.content))
        mosaic->tiles.front().boxes.clear();
    return scene.studyResults.survey->notes.empty() ? matrix : Block::column({parts.heading(), matrix});
}

bool hasManyImages(const Scene& scene)
{
    return scene.studyResults.survey && scene.studyResults.survey->images.size() > 24;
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
    return Block::column({parts.heading(), Block::row({large, parts.pair()}, 2.4), Block::row(std::move(others))});
}

View dissimilarityView()
{
    return {.name = "dissimilarity",
            .title = Text("Dissimilarity"),
            .draw = dissimilarityFigure,
            .explanation = Text("For every pair of open images, 1 − r, where r is the correlation of their values in "
                                "one layer. 0 means that the layer cannot tell them apart."),
            .exportAspect = 0.95,
            .narrowHeight = 540,
            .place = View::Place::Tab,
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
