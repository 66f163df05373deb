#include "app/figures/SurveyParts.h"

#include "app/figures/Parts.h"
#include "core/io/ImageFile.h"
#include "core/network/Parameter.h"
#include "widgets/figure/Surface.h"

#include <QDir>
#include <QFileInfo>

namespace hmax {
namespace {

Stack asStack(const Matrix& values)
{
    Stack stack = Stack::image(values.rows(), values.cols());
    for (int row = 0; row < values.rows(); ++row)
        std::ranges::copy(values[row], stack.row(0, row));
    return stack;
}

QString metricLabel(const Settings& settings)
{
    const QString metric = translated(parameter(settings, "rdm.metric").choices[size_t(settings.rdm.metric)].label);
    return settings.rdm.standardise ? tr("%1 of standardised units").arg(metric) : metric;
}

} // namespace

SurveyParts::SurveyParts(const Scene& scene) : m_scene(scene), m_survey(*scene.studyResults.survey)
{
    QStringList folders;
    for (const Survey::Image& image : m_survey.images) {
        const std::optional<int> frame = FramePath::parse(toStd(image.path)).frame;
        m_names.append(QFileInfo(image.path).completeBaseName() + (frame ? QString("#%1").arg(*frame + 1) : ""));
        folders.append(QFileInfo(image.path).dir().dirName());
    }
    const bool ambiguous = QStringList(m_names).removeDuplicates() > 0 && folders.count(folders[0]) < folders.size();
    for (qsizetype i = 0; i < m_names.size(); ++i) {
        const auto listed = [&](const QStringList& column, const QString& otherwise) {
            const QString text = column.size() == m_survey.offered ? column[m_survey.images[i].place] : QString();
            return text.isEmpty() ? otherwise : text;
        };
        m_names[i] = listed(scene.selection.imageLabels, ambiguous ? folders[i] + u'/' + m_names[i] : m_names[i]);
        m_groups.append(listed(scene.selection.imageGroups, folders[i]));
    }
}

QStringList SurveyParts::notes() const
{
    QStringList lines;
    for (const Text& note : m_survey.notes)
        lines.append(translated(note));
    return lines;
}

Block SurveyParts::underNotes(Block block) const
{
    if (m_survey.notes.empty())
        return block;
    return Block::column({{{}, Note{notes().join(" · ")}, Block::natural}, std::move(block)});
}

Block SurveyParts::matrix(const Survey::Geometry& geometry, const QString& name, const QString& quantity) const
{
    const Selection& selection = m_scene.selection;
    Mosaic mosaic{.tiles = {pictureTile(asStack(geometry.values), name)},
                  .cellLabels = m_names,
                  .cellGroups = m_groups,
                  .axes = MatrixAxes(selection.matrixSides)};
    Tile& tile = mosaic.tiles.front();
    const PlotAxis range = axisFor({}, tile.stack->values());
    mosaic.scale = {ColorMap::Magnitude, range.low, range.high};
    if (selection.rankColors) {
        tile.coloredBy = std::make_shared<const Stack>(asStack(geometry.percentiles));
        mosaic.scale = {ColorMap::Magnitude, 0, 100};
    }
    for (const Survey::Image& image : m_survey.images)
        mosaic.cellPictures.push_back(image.thumbnail);
    return {titled({name, selection.rankColors ? tr("%1, in percentiles").arg(quantity) : quantity}), mosaic};
}

Block SurveyParts::matrix(const std::string& layer) const
{
    Block block = matrix(m_survey.layers.at(layer), layerLabel(layer), metricLabel(m_scene.settings()));
    std::get<Mosaic>(block.content).tiles.front().target = {.kind = ImagePair, .group = toQt(layer)};
    return block;
}

Block SurveyParts::measuredMatrix() const
{
    const size_t subjects = m_scene.setup.measured->subjects.size();
    return matrix(*m_survey.measured, tr("Measured"),
                  subjects > 1 ? tr("mean of %1 subjects").arg(subjects) : tr("dissimilarity"));
}

Block SurveyParts::map(const std::string& layer) const
{
    const bool ofRanks = m_scene.selection.rankColors;
    const Survey::Geometry& geometry = m_survey.layers.at(layer);
    const Arrangement& arrangement = ofRanks ? geometry.arrangementOfRanks : geometry.arrangement;
    PictureMap map{.groups = m_groups};
    map.groups.removeDuplicates();
    if (map.groups.size() < 2 || map.groups.size() > std::ssize(Theme::light().series))
        map.groups.clear();
    for (int i = 0; i < int(arrangement.points.size()); ++i)
        map.points.push_back({.place = {arrangement.points[i][0], arrangement.points[i][1]},
                              .picture = m_survey.images[i].thumbnail,
                              .name = m_names[i],
                              .group = int(map.groups.indexOf(m_groups[i])),
                              .target = {SurveyedImage, i}});
    return {titled({tr("%1 in two dimensions").arg(layerLabel(layer)),
                    (ofRanks ? tr("MDS of the percentiles, r = %1") : tr("MDS, r = %1"))
                        .arg(decimals(arrangement.fidelity, 2))}),
            map};
}

} // namespace hmax
