#include "core/io/ModelFile.h"

#include "core/backends/Pooling.h"
#include "core/base/Limits.h"
#include "core/io/ClassifierFile.h"
#include "core/io/Files.h"
#include "core/io/Mat.h"
#include "core/io/SettingsFile.h"
#include "core/network/Validation.h"

#include <algorithm>
#include <cmath>

namespace hmax {
namespace {

constexpr int formatVersion = 3;
constexpr size_t originFields = 6;
constexpr size_t thumbnailPixels = std::tuple_size_v<decltype(Origin::thumbnail)>;

/// For each value of a prototype in our order (plane, y, x), its row in the file. A file's column is a
/// column-major (y, x, plane) patch, and with four orientations its planes are 90, 135, 0 and 45 degrees.
std::vector<size_t> fileRows(int planes, int side)
{
    std::vector<size_t> rows;
    for (int plane = 0; plane < planes; ++plane) {
        const size_t filePlane = planes == 4 ? (plane + 2) % 4 : plane;
        for (int y = 0; y < side; ++y) {
            for (int x = 0; x < side; ++x)
                rows.push_back((filePlane * side + x) * side + y);
        }
    }
    return rows;
}

bool isIndex(double value, double count)
{
    return value >= 0 && value < count;
}

PrototypeSet toPrototypeSet(MatArray matrix, double statedPlanes)
{
    if (const std::vector<size_t> extents = matrix.dimensions; extents.size() > 2) { // (y, x, plane, prototype)
        if (extents.size() > 4 || extents[0] != extents[1])
            throw Error(Text("Its prototypes must be the columns of a matrix, or an array laid out (y, x, orientation, "
                             "prototype)."));
        statedPlanes = double(extents[2]);
        matrix.dimensions = {extents[0] * extents[1] * extents[2]};
    }

    const int planes = isIndex(statedPlanes - 1, limits::orientations) ? int(statedPlanes) : 0;
    const int side = planes > 0 ? int(std::lround(std::sqrt(double(matrix.rows()) / planes))) : 0;
    if (side < 1 || side > limits::prototypeSide || size_t(planes) * side * side != matrix.rows())
        throw Error(Text("It holds prototypes of %1 values, which are not square patches of %2 orientations with a "
                         "side of up to %3. If it has another number of orientations, set s1.orientations.")
                        .arg(matrix.rows())
                        .arg(statedPlanes)
                        .arg(limits::prototypeSide));
    if (!std::ranges::all_of(matrix.values, [](double value) { return std::abs(value) < 1e6; }))
        throw Error(Text("Its prototypes hold values that are not numbers, or far too large for C1."));
    PrototypeSet set{side, planes, {}, {}};
    set.values.reserve(matrix.values.size());
    const std::vector<size_t> rows = fileRows(planes, side);
    for (size_t column = 0; column < matrix.values.size(); column += rows.size()) {
        for (const size_t row : rows)
            set.values.push_back(float(matrix.values[column + row]));
    }
    return set;
}

Dictionary readPrototypes(const MatReader& file, int orientations)
{
    const char* name = file.has("cPatches") ? "cPatches" : "patches";
    if (!file.has(name))
        throw Error(Text("It has no variable cPatches or patches. It is not a dictionary, or it is cut short."));
    std::vector<MatArray> matrices = file.arrays(name);
    const MatArray sizes = file.has("patchSizes") ? file.array("patchSizes") : MatArray{{0}, {}};
    const bool statesPlanes = sizes.rows() == 4 && sizes.values.size() == 4 * matrices.size();
    Dictionary dictionary;
    for (size_t i = 0; i < matrices.size(); ++i) {
        if (matrices[i].values.empty())
            continue;
        double planes = orientations;
        if (statesPlanes)
            planes = sizes.values[4 * i + 2];
        else if (sizes.values.size() == matrices.size() && matrices[i].dimensions.size() == 2)
            planes = double(matrices[i].rows()) / (sizes.values[i] * sizes.values[i]);
        dictionary.sets.push_back(toPrototypeSet(std::move(matrices[i]), planes));
        if (statesPlanes || sizes.values.size() == matrices.size())
            requireAgreement(sizes.values[statesPlanes ? 4 * i : i] == dictionary.sets.back().side, "patchSizes");
    }
    if (dictionary.sets.empty() || dictionary.count() > limits::prototypes)
        throw Error(
            Text("It holds %1 prototypes; from 1 to %2 are accepted.").arg(dictionary.count()).arg(limits::prototypes));
    for (const PrototypeSet& set : dictionary.sets)
        requireAgreement(set.planes == dictionary.sets.front().planes, "patchSizes");
    // Matrices that lie on their side all seem to hold one size, in different numbers.
    const PrototypeSet& first = dictionary.sets.front();
    if (!statesPlanes && first.side == dictionary.sets.back().side && first.count() != dictionary.sets.back().count())
        throw Error(Text(
            "Its prototypes must be the columns of a matrix, or an array laid out (y, x, orientation, prototype)."));
    std::ranges::stable_sort(dictionary.sets, {}, &PrototypeSet::side);
    return dictionary;
}

/// Empty where a file before version 3 does not say.
std::vector<std::string> hashesIn(const MatReader& file, const char* name, size_t count)
{
    std::vector<std::string> hashes = file.has(name) ? file.texts(name) : std::vector<std::string>(count);
    requireAgreement(hashes.size() == count, name);
    return hashes;
}

Settings settingsIn(const MatReader& file, const char* name)
{
    Settings settings;
    applyJsonText(settings, file.text(name));
    validate(settings);
    return settings;
}

void readOrigins(const MatReader& file, Dictionary& dictionary)
{
    dictionary.imageNames = file.texts("hmax_images");
    dictionary.imageHashes = hashesIn(file, "hmax_image_hashes", dictionary.imageNames.size());
    const MatArray origins = file.array("hmax_origins");
    const MatArray thumbnails = file.array("hmax_thumbnails");
    requireAgreement(origins.values.size() == originFields * dictionary.count(), "hmax_origins");
    requireAgreement(thumbnails.values.size() == thumbnailPixels * dictionary.count(), "hmax_thumbnails");
    auto fields = origins.values.begin();
    auto pixels = thumbnails.values.begin();
    for (PrototypeSet& set : dictionary.sets) {
        for (int i = set.count(); i > 0; --i, fields += originFields, pixels += thumbnailPixels) {
            requireAgreement(isIndex(fields[0], double(dictionary.imageNames.size())) &&
                                 isIndex(fields[1], limits::listLength) && isIndex(fields[2], 1e8) &&
                                 isIndex(fields[3], 1e8) && std::abs(fields[4]) + std::abs(fields[5]) < 100,
                             "hmax_origins");
            Origin& origin = set.origins.emplace_back(
                Origin{int(fields[0]), int(fields[1]), int(fields[2]), int(fields[3]), fields[4], fields[5]});
            std::transform(pixels, pixels + thumbnailPixels, origin.thumbnail.begin(),
                           [](double grey) { return uint8_t(isIndex(grey, 256) ? grey : 0); });
        }
    }
}

std::shared_ptr<const MapCalibration> readC1Calibration(const MatReader& file, const Settings& settings)
{
    const MatArray images = file.array("hmax_calibration_images");
    requireAgreement(images.values.size() == 1 && isIndex(images.values[0], 1e6), "hmax_calibration_images");
    const MatArray counts = file.array("hmax_c1_histograms");
    const std::vector<LevelGrid> levels(settings.input.levelCount());
    MapCalibration calibration{hashesIn(file, "hmax_c1_image_hashes", size_t(images.values[0])),
                               PerMap<Histogram>(layOutBands(levels, settings.s1.sizes, settings.c1).size())};
    Histogram histogram = Histogram::forC1();
    requireAgreement(counts.values.size() ==
                             histogram.counts.size() * settings.s1.orientations * calibration.histograms.size() &&
                         std::ranges::all_of(counts.values, [](double count) { return isIndex(count, 1e15); }),
                     "hmax_c1_histograms");
    auto next = counts.values.begin();
    for (std::vector<Histogram>& band : calibration.histograms) {
        for (int plane = 0; plane < settings.s1.orientations; ++plane, next += ptrdiff_t(histogram.counts.size())) {
            std::copy_n(next, histogram.counts.size(), histogram.counts.begin());
            band.push_back(histogram);
        }
    }
    return std::make_shared<const MapCalibration>(std::move(calibration));
}

std::shared_ptr<const DistanceCalibration> readC2Calibration(const MatReader& file, int units)
{
    const MatArray distances = file.array("hmax_c2_distances");
    requireAgreement(
        distances.rows() > 0 && distances.values.size() == distances.rows() * units &&
            std::ranges::none_of(distances.values, [](double distance) { return distance < 0 || distance > 1e30; }),
        "hmax_c2_distances");
    return std::make_shared<const DistanceCalibration>(
        hashesIn(file, "hmax_c2_image_hashes", distances.rows()),
        std::vector<float>(distances.values.begin(), distances.values.end()));
}

Model parseModel(const MatReader& file, int orientations)
{
    Model model;
    Dictionary dictionary = readPrototypes(file, orientations);
    if (file.has("hmax_format_version")) {
        const MatArray version = file.array("hmax_format_version");
        requireAgreement(version.values.size() == 1, "hmax_format_version");
        if (version.values[0] > formatVersion)
            throw Error(Text("It has format version %1, from a newer HMAX Explorer; this one reads up to %2.")
                            .arg(version.values[0])
                            .arg(formatVersion));
        file.array("hmax_complete");
        model.settings = settingsIn(file, "hmax_settings");
        if (version.values[0] < 3)
            dictionary.learntUnder = model.settings;
        else if (file.has("hmax_dictionary_settings"))
            dictionary.learntUnder = settingsIn(file, "hmax_dictionary_settings");
        dictionary.offCentreBoxes =
            version.values[0] < 3 ? model.settings->s1.method == FilterMethod::Box : file.has("hmax_off_centre_boxes");
        if (file.has("hmax_origins"))
            readOrigins(file, dictionary);
        if (file.has("hmax_c1_histograms"))
            model.c1Calibration = readC1Calibration(file, *model.settings);
        const int features = dictionary.count() * model.settings->s2.regionCount();
        if (file.has("hmax_c2_distances"))
            model.c2Calibration = readC2Calibration(file, features);
        model.classifier = readClassifier(file, features);
        model.cutFromExamples = model.classifier && !file.has("hmax_given_dictionary");
    }
    model.dictionary = std::make_shared<const Dictionary>(std::move(dictionary));
    return model;
}

void writePrototypes(MatWriter& file, const Dictionary& dictionary)
{
    std::vector<MatArray> matrices;
    MatArray sizes{{4, dictionary.sets.size()}, {}};
    for (const PrototypeSet& set : dictionary.sets) {
        const std::vector<size_t> rows = fileRows(set.planes, set.side);
        MatArray& matrix =
            matrices.emplace_back(MatArray{{rows.size(), size_t(set.count())}, std::vector<double>(set.values.size())});
        for (size_t column = 0; column < set.values.size(); column += rows.size()) {
            for (size_t i = 0; i < rows.size(); ++i)
                matrix.values[column + rows[i]] = set.values[column + i];
        }
        for (const int extent : {set.side, set.side, set.planes, set.count()})
            sizes.values.push_back(extent);
    }
    file.add("cPatches", matrices);
    file.add("patchSizes", sizes);
}

void writeOrigins(MatWriter& file, const Dictionary& dictionary)
{
    const auto count = size_t(dictionary.count());
    MatArray origins{{originFields, count}, {}};
    MatArray thumbnails{{Origin::thumbnailSide, Origin::thumbnailSide, count}, {}};
    for (const PrototypeSet& set : dictionary.sets) {
        for (const Origin& origin : set.origins) {
            origins.values.insert(origins.values.end(), {double(origin.image), double(origin.band), double(origin.top),
                                                         double(origin.left), origin.centreY, origin.centreX});
            thumbnails.values.insert(thumbnails.values.end(), origin.thumbnail.begin(), origin.thumbnail.end());
        }
    }
    file.add("hmax_images", dictionary.imageNames);
    file.add("hmax_image_hashes", dictionary.imageHashes);
    file.add("hmax_origins", origins);
    file.add("hmax_thumbnails", thumbnails, MatWriter::Type::Byte);
}

void writeC1Calibration(MatWriter& file, const MapCalibration& calibration)
{
    const std::vector<Histogram>& first = calibration.histograms.front();
    MatArray counts{{first.front().counts.size(), first.size(), calibration.histograms.size()}, {}};
    for (const std::vector<Histogram>& band : calibration.histograms) {
        for (const Histogram& histogram : band)
            counts.values.insert(counts.values.end(), histogram.counts.begin(), histogram.counts.end());
    }
    file.add("hmax_calibration_images", MatArray{{1, 1}, {double(calibration.imageHashes.size())}});
    file.add("hmax_c1_image_hashes", calibration.imageHashes);
    file.add("hmax_c1_histograms", counts);
}

void writeVariables(MatWriter& file, const Model& model)
{
    const MatArray present{{1, 1}, {1}};
    const Dictionary& dictionary = *model.dictionary;
    // The version comes first, so that a file that is cut short is never taken for a bare dictionary.
    file.add("hmax_format_version", MatArray{{1, 1}, {formatVersion}});
    file.add("hmax_settings", toJsonText(*model.settings));
    if (dictionary.learntUnder)
        file.add("hmax_dictionary_settings", toJsonText(*dictionary.learntUnder));
    if (dictionary.offCentreBoxes)
        file.add("hmax_off_centre_boxes", present);
    writePrototypes(file, dictionary);
    if (dictionary.originOf(0))
        writeOrigins(file, dictionary);
    if (model.c1Calibration)
        writeC1Calibration(file, *model.c1Calibration);
    if (const auto& c2 = model.c2Calibration) {
        file.add("hmax_c2_distances", {c2->imageHashes.size(), c2->fits.size()}, c2->distances);
        file.add("hmax_c2_image_hashes", c2->imageHashes);
    }
    if (model.classifier)
        writeClassifier(file, *model.classifier);
    if (model.classifier && !model.cutFromExamples)
        file.add("hmax_given_dictionary", present);
}

} // namespace

std::shared_ptr<const Model> readModel(const std::string& path, int orientations)
{
    Model model = naming(path, [&] { return parseModel(MatReader(path), orientations); });
    model.title = Text::verbatim(fileNameOf(path));
    model.path = absolutePath(path);
    return std::make_shared<const Model>(std::move(model));
}

void writeModel(const std::string& path, const Model& model)
{
    OutputFile output(path);
    MatWriter::write(output, [&](MatWriter& file) { writeVariables(file, model); });
    output.commit();
}

} // namespace hmax
