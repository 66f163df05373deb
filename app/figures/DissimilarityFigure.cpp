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

    Block matrix(int layer, bool labelled = true) const
    {
        const Matrix& values = m_survey.dissimilarities[layer];
        const QString name = layerLabels()[layer];
        if (values.rows() == 0)
            return {name, Note{tr("Too large.")}};
        Stack stack = Stack::image(m_count, m_count);
        for (int row = 0; row < m_count; ++row)
            std::ranges::copy(values[row], stack.row(0, row));
        Tile tile = pictureTile(stack, name);
        tile.target = {ImagePair + layer};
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
        const int prototypes = m_scene.result.network.dictionary->count();
        Mosaic images{.scale = {ColorMap::Grey}, .colorBar = false};
        Mosaic glyphs{.colorBar = false};
        for (const int index : {m_first, m_second})
            images.tiles.push_back({.column = int(images.tiles.size()),
                                    .stack = m_survey.images[index].thumbnail,
                                    .name = m_names[index],
                                    .caption = m_names[index],
                                    .target = {SurveyedImage, index},
                                    .retinal = false});
        std::vector<double> shares(prototypes);
        for (int f = 0; f < m_survey.c2.cols(); ++f) {
            if (const double gap = m_survey.c2[m_first][f] - m_survey.c2[m_second][f]; !std::isnan(gap))
                shares[f % prototypes] += gap * gap;
        }
        const double total = std::accumulate(shares.begin(), shares.end(), 0.0);
        for (int i = 0;
             i < std::min(4, prototypes) && total > 0 && int(m_survey.images[0].distances.size()) == prototypes; ++i) {
            const auto unit = int(std::ranges::max_element(shares) - shares.begin());
            glyphs.tiles.push_back(
                placed(glyphTile(m_scene.result, unit), 0, i,
                       QString("%1%").arg(number(100 * std::exchange(shares[unit], -1) / total, 2))));
            const bool firstNearer =
                m_survey.images[m_first].distances[unit] < m_survey.images[m_second].distances[unit];
            const auto [y, x, side] = m_survey.images[firstNearer ? m_first : m_second].boxes[unit];
            images.tiles[firstNearer ? 0 : 1].boxes.append({x - side / 2, y - side / 2, side, side});
        }
        const Matrix& values = m_survey.dissimilarities[m_scene.selection.pairLayer];
        const QString value = number(values.rows() > 0 ? values[m_first][m_second] : unknown);
        return Block::column(
            {{tr("The pair: %1 at %2").arg(value, layerLabels()[m_scene.selection.pairLayer]), images, 1},
             {titled({tr("What separates them at C2"), tr("boxed where it fits better")}), glyphs}});
    }

    Block heading() const
    {
        QStringList lines;
        for (const Text& note : m_survey.notes)
            lines.append(translated(note));
        if (m_survey.ofPinned)
            lines.append(dissimilarityAgreementText(m_survey));
        return {{}, Note{lines.join(" · ")}, Block::natural};
    }

private:
    const Scene& m_scene;
    const Survey& m_survey;
    int m_count;
    int m_first;
    int m_second;
    QStringList m_names;
    QStringList m_groups;
};

} // namespace

QString dissimilarityAgreementText(const Survey& survey)
{
    QStringList layers;
    for (size_t i = 0; i < survey.dissimilarities.size(); ++i) {
        const Matrix& a = (*survey.ofPinned)[i];
        const Matrix& b = survey.dissimilarities[i];
        layers.append(layerLabels()[int(i)] + u' ' +
                      number(a.rows() == b.rows() ? rankCorrelation(lowerTriangle(a), lowerTriangle(b)) : unknown));
    }
    return tr("Rank correlation of A's and B's dissimilarities: %1").arg(layers.join(", "));
}

Block matrixFigure(const Scene& scene, QSizeF /*room*/)
{
    if (isPending({"matrix"}, scene))
        return {{}, Note{pendingText()}};
    const DissimilarityFigure parts(scene);
    Block matrix = parts.matrix(scene.selection.pairLayer);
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
    const int chosen = scene.selection.pairLayer;
    std::vector<Block> others;
    for (int layer = 0; layer < 4; ++layer) {
        if (layer != chosen)
            others.push_back(parts.matrix(layer, !hasManyImages(scene)));
    }
    if (room.width() > 2.2 * room.height())
        return Block::column({parts.heading(), Block::row({parts.matrix(0), parts.matrix(1), parts.matrix(2),
                                                           parts.matrix(3), parts.pair()})});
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

} // namespace hmax
