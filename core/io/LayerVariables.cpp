#include "core/io/LayerVariables.h"

#include "core/base/Limits.h"
#include "core/base/Text.h"

#include <algorithm>
#include <cmath>

namespace hmax {
namespace {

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

PrototypeSet toPrototypeSet(MatArray matrix, double statedPlanes, int mostPlanes)
{
    if (const std::vector<size_t> extents = matrix.dimensions; extents.size() > 2) { // (y, x, plane, prototype)
        if (extents.size() > 4 || extents[0] != extents[1])
            throw Error(Text("Its prototypes must be the columns of a matrix, or an array laid out (y, x, orientation, "
                             "prototype)."));
        statedPlanes = double(extents[2]);
        matrix.dimensions = {extents[0] * extents[1] * extents[2]};
    }

    const int planes = isIndex(statedPlanes - 1, mostPlanes) ? int(statedPlanes) : 0;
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

Dictionary readPrototypes(const MatReader& file, const VariableNames& names, int orientations)
{
    const std::string name = file.has(names("cPatches")) ? names("cPatches") : names("patches");
    if (!file.has(name))
        throw Error(Text("It has no variable cPatches or patches. It is not a dictionary, or it is cut short."));
    std::vector<MatArray> matrices = file.arrays(name);
    const MatArray sizes = file.has(names("patchSizes")) ? file.array(names("patchSizes")) : MatArray{{0}, {}};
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
        const int mostPlanes = file.has(names("hmax_whitening")) ? limits::whitenedValues : limits::orientations;
        dictionary.sets.push_back(toPrototypeSet(std::move(matrices[i]), planes, mostPlanes));
        if (statesPlanes || sizes.values.size() == matrices.size())
            requireAgreement(sizes.values[statesPlanes ? 4 * i : i] == dictionary.sets.back().side,
                             names("patchSizes"));
    }
    if (dictionary.sets.empty() || dictionary.count() > limits::prototypes)
        throw Error(
            Text("It holds %1 prototypes; from 1 to %2 are accepted.").arg(dictionary.count()).arg(limits::prototypes));
    for (const PrototypeSet& set : dictionary.sets)
        requireAgreement(set.planes == dictionary.sets.front().planes, names("patchSizes"));
    // Matrices that lie on their side all seem to hold one size, in different numbers.
    const PrototypeSet& first = dictionary.sets.front();
    if (!statesPlanes && first.side == dictionary.sets.back().side && first.count() != dictionary.sets.back().count())
        throw Error(Text(
            "Its prototypes must be the columns of a matrix, or an array laid out (y, x, orientation, prototype)."));
    std::ranges::stable_sort(dictionary.sets, {}, &PrototypeSet::side);
    return dictionary;
}

/// Empty where a file before version 3 does not say.
std::vector<std::string> hashesIn(const MatReader& file, const std::string& name, size_t count)
{
    std::vector<std::string> hashes = file.has(name) ? file.texts(name) : std::vector<std::string>(count);
    requireAgreement(hashes.size() == count, name);
    return hashes;
}

void readOrigins(const MatReader& file, const VariableNames& names, Dictionary& dictionary)
{
    const MatArray origins = file.array(names("hmax_origins"));
    const MatArray thumbnails = file.array(names("hmax_thumbnails"));
    requireAgreement(origins.values.size() == originFields * dictionary.count(), names("hmax_origins"));
    requireAgreement(thumbnails.values.size() == thumbnailPixels * dictionary.count(), names("hmax_thumbnails"));
    auto fields = origins.values.begin();
    auto pixels = thumbnails.values.begin();
    for (PrototypeSet& set : dictionary.sets) {
        for (int i = set.count(); i > 0; --i, fields += originFields, pixels += thumbnailPixels) {
            requireAgreement(isIndex(fields[0], double(dictionary.imageNames.size())) &&
                                 isIndex(fields[1], limits::listLength) && isIndex(fields[2], 1e8) &&
                                 isIndex(fields[3], 1e8) && std::abs(fields[4]) + std::abs(fields[5]) < 100,
                             names("hmax_origins"));
            Origin& origin = set.origins.emplace_back(
                Origin{int(fields[0]), int(fields[1]), int(fields[2]), int(fields[3]), fields[4], fields[5]});
            std::transform(pixels, pixels + thumbnailPixels, origin.thumbnail.begin(),
                           [](double grey) { return uint8_t(isIndex(grey, 256) ? grey : 0); });
        }
    }
}

/// Sparse prototypes have their own variables, (side, side, prototype) with x running fastest.
Dictionary readSparsePrototypes(const MatReader& file, const VariableNames& names)
{
    const std::vector<MatArray> weights = file.arrays(names("hmax_sparse_weights"));
    const std::vector<MatArray> afferents = file.arrays(names("hmax_sparse_afferents"));
    const MatArray planes = file.array(names("hmax_sparse_planes"));
    requireAgreement(!weights.empty() && afferents.size() == weights.size() && planes.values.size() == 1 &&
                         isIndex(planes.values[0] - 1, limits::prototypes),
                     names("hmax_sparse_planes"));
    Dictionary dictionary;
    for (size_t s = 0; s < weights.size(); ++s) {
        const size_t side = weights[s].rows();
        const std::vector<double>& values = weights[s].values;
        const std::vector<double>& indices = afferents[s].values;
        const bool rising = s == 0 || side > weights[s - 1].rows();
        requireAgreement(rising && !values.empty() && side <= limits::prototypeSide &&
                             values.size() % (side * side) == 0 &&
                             std::ranges::all_of(values, [](double value) { return std::abs(value) < 1e6; }),
                         names("hmax_sparse_weights"));
        requireAgreement(
            indices.size() == values.size() &&
                std::ranges::all_of(indices, [&](double plane) { return isIndex(plane, planes.values[0]); }),
            names("hmax_sparse_afferents"));
        dictionary.sets.push_back({.side = int(side),
                                   .planes = int(planes.values[0]),
                                   .values = {values.begin(), values.end()},
                                   .afferents = {indices.begin(), indices.end()}});
    }
    return dictionary;
}

void writeSparsePrototypes(MatWriter& file, const VariableNames& names, const Dictionary& dictionary)
{
    std::vector<MatArray> weights;
    std::vector<MatArray> afferents;
    for (const PrototypeSet& set : dictionary.sets) {
        const std::vector<size_t> dimensions{size_t(set.side), size_t(set.side), size_t(set.count())};
        weights.push_back({dimensions, {set.values.begin(), set.values.end()}});
        afferents.push_back({dimensions, {set.afferents.begin(), set.afferents.end()}});
    }
    file.add(names("hmax_sparse_weights"), weights);
    file.add(names("hmax_sparse_afferents"), afferents);
    file.add(names("hmax_sparse_planes"), MatArray{{1, 1}, {double(dictionary.sets.front().planes)}});
}

void writePrototypes(MatWriter& file, const VariableNames& names, const Dictionary& dictionary)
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
    file.add(names("cPatches"), matrices);
    file.add(names("patchSizes"), sizes);
}

void writeOrigins(MatWriter& file, const VariableNames& names, const Dictionary& dictionary)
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
    file.add(names("hmax_origins"), origins);
    file.add(names("hmax_thumbnails"), thumbnails, MatWriter::Type::Byte);
}

void readWhitenings(const MatReader& file, const VariableNames& names, Dictionary& dictionary)
{
    const std::vector<MatArray> matrices = file.arrays(names("hmax_whitening"));
    const std::vector<MatArray> centres = file.arrays(names("hmax_whitening_centres"));
    const std::vector<double> floors = file.array(names("hmax_whitening_floors")).values;
    const size_t count = dictionary.sets.size();
    requireAgreement(matrices.size() == count && centres.size() == count && floors.size() == count,
                     names("hmax_whitening"));
    const auto isFinite = [](double value) { return std::abs(value) < 1e15; };
    for (size_t s = 0; s < count; ++s) {
        const std::vector<double>& matrix = matrices[s].values;
        const std::vector<double>& centre = centres[s].values;
        const size_t length = dictionary.sets[s].length();
        requireAgreement(!dictionary.sets[s].isSparse() && isIndex(double(centre.size()) - 1, double(length)) &&
                             matrix.size() == centre.size() * length && isIndex(floors[s] - 1e-6, 1e6) &&
                             std::ranges::all_of(matrix, isFinite) && std::ranges::all_of(centre, isFinite),
                         names("hmax_whitening"));
        dictionary.sets[s].whitening = std::make_shared<const Whitening>(
            Whitening{float(floors[s]), {matrix.begin(), matrix.end()}, {centre.begin(), centre.end()}});
    }
}

void writeWhitenings(MatWriter& file, const VariableNames& names, const Dictionary& dictionary)
{
    std::vector<MatArray> matrices;
    std::vector<MatArray> centres;
    MatArray floors{{1, dictionary.sets.size()}, {}};
    for (const PrototypeSet& set : dictionary.sets) {
        const auto& [floor, matrix, centre] = *set.whitening;
        matrices.push_back({{size_t(set.length()), centre.size()}, {matrix.begin(), matrix.end()}});
        centres.push_back({{1, centre.size()}, {centre.begin(), centre.end()}});
        floors.values.push_back(floor);
    }
    file.add(names("hmax_whitening"), matrices);
    file.add(names("hmax_whitening_centres"), centres);
    file.add(names("hmax_whitening_floors"), floors);
}

} // namespace

VariableNames::VariableNames(const std::string& layer, Learns learns)
{
    const bool classic = (layer == "s2" && learns == Learns::Dictionary) ||
                         (layer == "c1" && learns == Learns::Histograms) ||
                         (layer == "c2" && learns == Learns::Distances);
    m_suffix = classic ? "" : '_' + layer;
}

Dictionary readDictionary(const MatReader& file, const VariableNames& names, int planes)
{
    Dictionary dictionary = file.has(names("hmax_sparse_weights")) ? readSparsePrototypes(file, names)
                                                                   : readPrototypes(file, names, planes);
    if (file.has(names("hmax_whitening")))
        readWhitenings(file, names, dictionary);
    if (file.has(names("hmax_images"))) {
        dictionary.imageNames = file.texts(names("hmax_images"));
        dictionary.imageHashes = hashesIn(file, names("hmax_image_hashes"), dictionary.imageNames.size());
    }
    if (file.has(names("hmax_origins")))
        readOrigins(file, names, dictionary);
    return dictionary;
}

void writeDictionary(MatWriter& file, const VariableNames& names, const Dictionary& dictionary)
{
    if (dictionary.sets.front().isSparse())
        writeSparsePrototypes(file, names, dictionary);
    else
        writePrototypes(file, names, dictionary);
    if (dictionary.sets.front().whitening)
        writeWhitenings(file, names, dictionary);
    if (!dictionary.imageNames.empty()) {
        file.add(names("hmax_images"), dictionary.imageNames);
        file.add(names("hmax_image_hashes"), dictionary.imageHashes);
    }
    if (dictionary.originOf(0))
        writeOrigins(file, names, dictionary);
}

std::shared_ptr<const MapCalibration> readHistograms(const MatReader& file, const VariableNames& names,
                                                     const Shape& shape)
{
    if (!file.has(names("hmax_c1_histograms")))
        return nullptr;
    const MatArray images = file.array(names("hmax_calibration_images"));
    requireAgreement(images.values.size() == 1 && isIndex(images.values[0], 1e6), names("hmax_calibration_images"));
    const MatArray counts = file.array(names("hmax_c1_histograms"));
    MapCalibration calibration{hashesIn(file, names("hmax_c1_image_hashes"), size_t(images.values[0])),
                               PerMap<Histogram>(shape.scales.size())};
    Histogram histogram = Histogram::forC1();
    requireAgreement(counts.values.size() == histogram.counts.size() * shape.planes * calibration.histograms.size() &&
                         std::ranges::all_of(counts.values, [](double count) { return isIndex(count, 1e15); }),
                     names("hmax_c1_histograms"));
    auto next = counts.values.begin();
    for (std::vector<Histogram>& band : calibration.histograms) {
        for (int plane = 0; plane < shape.planes; ++plane, next += ptrdiff_t(histogram.counts.size())) {
            std::copy_n(next, histogram.counts.size(), histogram.counts.begin());
            band.push_back(histogram);
        }
    }
    return std::make_shared<const MapCalibration>(std::move(calibration));
}

std::shared_ptr<const DistanceCalibration> readDistances(const MatReader& file, const VariableNames& names, int units)
{
    if (!file.has(names("hmax_c2_distances")))
        return nullptr;
    const MatArray distances = file.array(names("hmax_c2_distances"));
    requireAgreement(
        distances.rows() > 0 && distances.values.size() == distances.rows() * units &&
            std::ranges::none_of(distances.values, [](double distance) { return distance < 0 || distance > 1e30; }),
        names("hmax_c2_distances"));
    return std::make_shared<const DistanceCalibration>(
        hashesIn(file, names("hmax_c2_image_hashes"), distances.rows()),
        std::vector<float>(distances.values.begin(), distances.values.end()));
}

void writeCalibration(MatWriter& file, const VariableNames& names, const MapCalibration& calibration)
{
    const std::vector<Histogram>& first = calibration.histograms.front();
    MatArray counts{{first.front().counts.size(), first.size(), calibration.histograms.size()}, {}};
    for (const std::vector<Histogram>& band : calibration.histograms) {
        for (const Histogram& histogram : band)
            counts.values.insert(counts.values.end(), histogram.counts.begin(), histogram.counts.end());
    }
    file.add(names("hmax_calibration_images"), MatArray{{1, 1}, {double(calibration.imageHashes.size())}});
    file.add(names("hmax_c1_image_hashes"), calibration.imageHashes);
    file.add(names("hmax_c1_histograms"), counts);
}

void writeCalibration(MatWriter& file, const VariableNames& names, const DistanceCalibration& calibration)
{
    file.add(names("hmax_c2_distances"), {calibration.imageHashes.size(), calibration.fits.size()},
             calibration.distances);
    file.add(names("hmax_c2_image_hashes"), calibration.imageHashes);
}

} // namespace hmax
