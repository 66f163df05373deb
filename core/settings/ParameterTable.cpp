#include "core/base/Limits.h"
#include "core/settings/Rows.h"

namespace hmax {
namespace {

// clang-format off
std::vector<Parameter> inputRows()
{
    constexpr auto input = &Settings::input;
    return {
        {.key = "input.resize", .stage = Stage::Input, .field = field<input, &InputSettings::resize>,
         .label = Text("Resize"), .help = Text("Which side of the image is scaled to the size."),
         .choices = {{"none", Text("None")}, {"short-side", Text("Shorter side")},
                     {"long-side", Text("Longer side")}, {"square", Text("Both sides")}}},
        {.key = "input.size", .stage = Stage::Input, .field = field<input, &InputSettings::size>,
         .label = Text("Size"), .help = Text("Pixels along the scaled side."), .range = {16, 4096}, .common = true,
         .appliesIf = [](const Settings& s) { return s.input.resize != Resize::None; }},
        {.key = "input.background", .stage = Stage::Input, .field = field<input, &InputSettings::background>,
         .label = Text("Background"), .help = Text("The grey behind transparent pixels."), .range = {0, 1}},
        {.key = "input.white", .stage = Stage::Input, .field = field<input, &InputSettings::white>,
         .label = Text("White sample"),
         .help = Text("The number for white in files of over 8 bits a sample, such as 4095. With this and black at 0, "
                      "whole numbers span their type, and real ones 0 to 1."), .range = {-1e12, 1e12}},
        {.key = "input.black", .stage = Stage::Input, .field = field<input, &InputSettings::black>,
         .label = Text("Black sample"), .help = Text("The number for black in files of over 8 bits a sample."),
         .range = {-1e12, 1e12}},
        {.key = "input.pyramid", .stage = Stage::Input, .field = field<input, &InputSettings::pyramid>,
         .label = Text("Pyramid"),
         .help = Text("Get the scales by shrinking the image under one filter size, not by growing the filters.")},
        {.key = "input.levels", .stage = Stage::Input, .field = field<input, &InputSettings::levels>,
         .label = Text("Pyramid levels"), .help = Text("Each level is 2^(1/4) times coarser than the last."),
         .range = {2, 24}, .appliesIf = [](const Settings& s) { return s.input.pyramid; }},
        {.key = "input.padding", .stage = Stage::Input, .field = field<input, &InputSettings::padding>,
         .label = Text("Pad to a square"), .help = Text("Centre the image in a square of unknown pixels.")},
    };
}

std::vector<Parameter> s1Rows()
{
    constexpr auto s1 = &Settings::s1;
    return {
        {.key = "s1.method", .stage = Stage::S1, .field = field<s1, &FilterSettings::method>,
         .label = Text("Method"), .help = Text("The exact Gabor filters, or an approximation of them."),
         .choices = {{"exact", Text("Exact")}, {"separable", Text("Separable")}, {"svd", Text("SVD")},
                     {"box", Text("Box")}}, .common = true},
        {.key = "s1.rank", .stage = Stage::S1, .field = field<s1, &FilterSettings::rank>,
         .label = Text("Rank"), .help = Text("Singular terms kept of each filter. A filter's size is its full rank."),
         .range = {1, 99}, .common = true, .appliesIf = [](const Settings& s) { return s.s1.method == FilterMethod::Svd; }},
        {.key = "s1.orientations", .stage = Stage::S1, .field = field<s1, &FilterSettings::orientations>,
         .label = Text("Orientations"), .help = Text("Evenly spaced over 180°. 0° responds to vertical bars."),
         .range = {1, limits::orientations}, .common = true},
        {.key = "s1.sizes", .stage = Stage::S1, .field = field<s1, &FilterSettings::sizes>,
         .label = Text("Filter sizes"), .help = Text("Odd sides in pixels. Each pair makes one C1 band."),
         .range = {5, 99}},
        {.key = "s1.gamma", .stage = Stage::S1, .field = field<s1, &FilterSettings::gamma>,
         .label = Text("Aspect γ"), .help = Text("The envelope's width over its length."), .range = {0.05, 2},
         .appliesIf = [](const Settings& s) { return s.s1.method == FilterMethod::Exact || s.s1.method == FilterMethod::Svd; }},
        {.key = "s1.sigma", .stage = Stage::S1, .field = field<s1, &FilterSettings::sigma>,
         .label = Text("Width σ/λ"), .help = Text("The envelope's width in wavelengths."), .range = {0.1, 4},
         .appliesIf = [](const Settings& s) { return s.s1.method != FilterMethod::Box; }},
        {.key = "s1.lambda", .stage = Stage::S1, .field = field<s1, &FilterSettings::lambda>,
         .label = Text("Wavelength λ ×"), .help = Text("A factor on the wavelength that Serre gives each size."),
         .range = {0.25, 4}},
        {.key = "s1.border", .stage = Stage::S1, .field = field<s1, &FilterSettings::border>,
         .label = Text("Border"),
         .help = Text("Maps as large as the image with a rim of zeros, or only where the filter fits."),
         .choices = {{"zeroed", Text("Zeroed")}, {"valid", Text("Valid only")}}},
        {.key = "s1.inhibition", .stage = Stage::S1, .field = field<s1, &FilterSettings::inhibition>,
         .label = Text("Inhibition"),
         .help = Text("At each cell, orientations below min + this × (max − min) become 0. 0 is off."), .range = {0, 1}},
    };
}

std::vector<Parameter> c1Rows()
{
    constexpr auto c1 = &Settings::c1;
    return {
        {.key = "c1.pooling", .stage = Stage::C1, .field = field<c1, &PoolSettings::pooling>,
         .label = Text("Pooling grid"),
         .help = Text("Windows from the corner, clipped at the far edge (Serre); whole windows only (the FPGA); or "
                      "centred in retinal coordinates (Mutch)."),
         .choices = {{"clipped", Text("Clipped")}, {"blocks", Text("Blocks")}, {"retinal", Text("Retinal")}}},
        {.key = "c1.pool_size", .stage = Stage::C1, .field = field<c1, &PoolSettings::poolSize>,
         .label = Text("Pool size"), .help = Text("The even side of the first band's windows, which overlap by half."),
         .range = {2, 64}, .common = true},
        {.key = "c1.pool_growth", .stage = Stage::C1, .field = field<c1, &PoolSettings::poolGrowth>,
         .label = Text("Pool growth"), .help = Text("The even number added to that side from band to band."),
         .range = {0, 16}},
        {.key = "c1.operation", .stage = Stage::C1, .field = field<c1, &PoolSettings::operation>,
         .label = Text("Pool by"), .help = Text("HMAX takes the maximum. The mean is there to show why."),
         .choices = {{"maximum", Text("Maximum")}, {"mean", Text("Mean")}}},
        {.key = "c1.power", .stage = Stage::C1, .field = field<c1, &PoolSettings::power>, .label = Text("Power"),
         .help = Text("C1 is raised to this power. Below 1, faint edges count for more."), .range = {0.1, 2}},
        {.key = "c1.inhibition", .stage = Stage::C1, .field = field<c1, &PoolSettings::inhibition>,
         .label = Text("Inhibition"), .help = Text("As in S1, after pooling. 0 is off."), .range = {0, 1}},
        {.key = "c1.levels", .stage = Stage::Quantization, .field = field<c1, &PoolSettings::levels>,
         .label = Text("Levels"), .help = Text("Quantize each band and orientation to this many levels. 0 is off."),
         .range = {2, 256, true}, .common = true},
        {.key = "c1.quantizer", .stage = Stage::Quantization, .field = field<c1, &PoolSettings::quantizer>,
         .label = Text("Quantizer"), .help = Text("How the levels are placed, from the calibration images."),
         .choices = {{"lloyd-max", Text("Lloyd-Max")}, {"uniform", Text("Uniform")}}, .common = true,
         .appliesIf = [](const Settings& s) { return s.c1.levels > 0; }},
    };
}

std::vector<Parameter> dictionaryRows()
{
    constexpr auto dictionary = &Settings::dictionary;
    return {
        {.key = "s2.prototypes_per_size", .stage = Stage::Dictionary,
         .field = field<dictionary, &DictionarySettings::prototypesPerSize>, .label = Text("Prototypes a size"),
         .help = Text("How many prototypes are cut of each size."), .range = {1, limits::prototypes}, .common = true},
        {.key = "s2.sizes", .stage = Stage::Dictionary, .field = field<dictionary, &DictionarySettings::sizes>,
         .label = Text("Prototype sizes"), .help = Text("Sides in C1 cells."), .range = {1, limits::prototypeSide}},
        {.key = "s2.source_band", .stage = Stage::Dictionary,
         .field = field<dictionary, &DictionarySettings::sourceBand>, .label = Text("Cut from band"),
         .help = Text("Counted from 1; the last band if there are fewer. 0 cuts from all bands."), .range = {0, 32}},
        {.key = "seed", .stage = Stage::Dictionary, .field = field<dictionary, &DictionarySettings::seed>,
         .label = Text("Seed"), .help = Text("Decides where prototypes are cut, and the random S2 positions."),
         .range = {-1e14, 1e14}},
    };
}

std::vector<Parameter> s2Rows()
{
    constexpr auto s2 = &Settings::s2;
    constexpr auto limited = [](const Settings& s) { return s.s2.limited; };
    return {
        {.key = "s2.metric", .stage = Stage::S2, .field = field<s2, &S2Settings::metric>, .label = Text("Distance"),
         .help = Text("The sum of squared differences, the sum of absolute differences, or 1 − cosine."),
         .choices = {{"euclidean", Text("Euclidean")}, {"manhattan", Text("Manhattan")},
                     {"dot", Text("Dot product")}}, .common = true},
        {.key = "s2.border", .stage = Stage::S2, .field = field<s2, &S2Settings::border>, .label = Text("Border"),
         .help = Text("Whether a prototype may hang over the edge of a band, where C1 counts as 0."),
         .choices = {{"overhang", Text("Overhang")}, {"valid", Text("Valid only")}}},
        {.key = "s2.sampling", .stage = Stage::S2, .field = field<s2, &S2Settings::sampling>,
         .label = Text("Positions"), .help = Text("Where prototypes are compared."),
         .choices = {{"all", Text("All")}, {"grid", Text("Grid")}, {"random", Text("Random")}}, .common = true},
        {.key = "s2.step", .stage = Stage::S2, .field = field<s2, &S2Settings::step>, .label = Text("Grid step"),
         .help = Text("C1 cells from one position to the next."), .range = {1, 32}, .common = true,
         .appliesIf = [](const Settings& s) { return s.s2.sampling == Sampling::Grid; }},
        {.key = "s2.positions", .stage = Stage::S2, .field = field<s2, &S2Settings::positions>,
         .label = Text("Random positions"), .help = Text("How many, over all bands."), .range = {1, 1e7},
         .common = true, .appliesIf = [](const Settings& s) { return s.s2.sampling == Sampling::Random; }},
        {.key = "s2.pca", .stage = Stage::S2, .field = field<s2, &S2Settings::pca>, .label = Text("PCA"),
         .help = Text("Replace the prototypes of each size by their principal components."),
         .choices = {{"off", Text("Off")}, {"count", Text("By count")}, {"variance", Text("By variance")}},
         .common = true},
        {.key = "s2.components", .stage = Stage::S2, .field = field<s2, &S2Settings::components>,
         .label = Text("Components"), .help = Text("How many are kept for each size."), .range = {1, 16384},
         .common = true, .appliesIf = [](const Settings& s) { return s.s2.pca == Pca::Count; }},
        {.key = "s2.variance", .stage = Stage::S2, .field = field<s2, &S2Settings::variance>,
         .label = Text("Variance, %"), .help = Text("The share of the prototypes' variance that is kept."),
         .range = {1, 100}, .common = true, .appliesIf = [](const Settings& s) { return s.s2.pca == Pca::Variance; }},
        {.key = "s2.sparse", .stage = Stage::S2, .field = field<s2, &S2Settings::sparse>,
         .label = Text("Sparse prototypes"),
         .help = Text("Compare only a prototype's strongest orientation at each position.")},
        {.key = "s2.whitening", .stage = Stage::S2, .field = field<s2, &S2Settings::whitening>,
         .label = Text("Whitening"),
         .help = Text("Remove the mean and the correlations of windows and prototypes before the dot product.")},
        {.key = "s2.contrast_floor", .stage = Stage::S2, .field = field<s2, &S2Settings::contrastFloor>,
         .label = Text("Contrast floor"),
         .help = Text("Whitened windows fainter than this share of a typical prototype match less well."),
         .range = {0.01, 10}, .appliesIf = [](const Settings& s) { return s.s2.whitening; }},
        {.key = "c2.regions", .stage = Stage::S2, .field = field<s2, &S2Settings::regions>, .label = Text("Regions"),
         .help = Text("Also keep each prototype's best match in every cell of a 2 × 2 grid, or of that and a 4 × 4."),
         .choices = {{"whole", Text("Whole image")}, {"2x2", Text("And 2 × 2")}, {"4x4", Text("And 4 × 4")}}},
        {.key = "s2.search", .stage = Stage::S2, .field = field<s2, &S2Settings::search>, .label = Text("Search"),
         .help = Text("Skip positions that cannot win, or evaluate them all. The result is the same."),
         .choices = {{"pruned", Text("Pruned")}, {"dense", Text("Dense")}}},
        {.key = "c2.limited", .stage = Stage::S2, .field = field<s2, &S2Settings::limited>,
         .label = Text("Limited pooling"), .help = Text("Look for a prototype only near where it was cut.")},
        {.key = "c2.limit_scales", .stage = Stage::S2, .field = field<s2, &S2Settings::limitScales>,
         .label = Text("Limit, ± bands"), .help = Text("How many bands away a prototype is looked for."),
         .range = {0, 32}, .appliesIf = limited},
        {.key = "c2.limit_percent", .stage = Stage::S2, .field = field<s2, &S2Settings::limitPercent>,
         .label = Text("Limit, ± %"), .help = Text("How far away, in percent of the image's side."),
         .range = {0, 100}, .appliesIf = limited},
    };
}

std::vector<Parameter> c2Rows()
{
    constexpr auto c2 = &Settings::c2;
    constexpr auto similarity = [](const Settings& s) { return s.c2.output == UnitOutput::Similarity; };
    return {
        {.key = "c2.output", .stage = Stage::C2, .field = field<c2, &C2Settings::output>, .label = Text("Output"),
         .help = Text("The least distance d, the similarity exp(−βd), or ln d."),
         .choices = {{"distance", Text("Distance")}, {"similarity", Text("Similarity")}, {"log", Text("Log distance")}},
         .common = true},
        {.key = "c2.beta", .stage = Stage::C2, .field = field<c2, &C2Settings::beta>, .label = Text("Sharpness β"),
         .help = Text("1/2σ² of the Gaussian tuning."), .range = {0.0001, 1000}, .appliesIf = similarity},
        {.key = "c2.size_scaling", .stage = Stage::C2, .field = field<c2, &C2Settings::sizeScaling>,
         .label = Text("Scale β by size"), .help = Text("Divide β by (n/4)² for prototypes of side n."),
         .appliesIf = similarity},
        {.key = "c2.levels", .stage = Stage::C2, .field = field<c2, &C2Settings::levels>, .label = Text("Levels"),
         .help = Text("Replace each value by the number of its equally likely bin. 2 is binarization; 0 is off."),
         .range = {2, 256, true}, .common = true},
    };
}

std::vector<Parameter> classifierRows()
{
    constexpr auto classifier = &Settings::classifier;
    constexpr Stage stage = Stage::Classifier;
    constexpr auto linear = [](const Settings& s) { return s.classifier.kind != ClassifierKind::GentleBoost; };
    return {
        {.key = "classifier.kind", .stage = stage, .field = field<classifier, &ClassifierSettings::kind>,
         .label = Text("Classifier"), .help = Text("Each class is learnt against all the others."),
         .choices = {{"svm", Text("Linear SVM")}, {"gentleboost", Text("GentleBoost")}, {"ridge", Text("Ridge")}}},
        {.key = "classifier.cost", .stage = stage, .field = field<classifier, &ClassifierSettings::cost>,
         .label = Text("Cost C"), .help = Text("The weight of training errors against simplicity."),
         .range = {1e-7, 100}, .appliesIf = linear},
        {.key = "classifier.stumps", .stage = stage, .field = field<classifier, &ClassifierSettings::stumps>,
         .label = Text("Stumps"), .help = Text("Rounds of boosting for each class."), .range = {1, 2000},
         .appliesIf = [](const Settings& s) { return s.classifier.kind == ClassifierKind::GentleBoost; }},
        {.key = "classifier.selection_rounds", .stage = stage,
         .field = field<classifier, &ClassifierSettings::selectionRounds>, .label = Text("Selection rounds"),
         .help = Text("Each round keeps the half of the features with the largest weights. 0 is off."),
         .range = {0, 12}, .appliesIf = linear},
    };
}
// clang-format on

} // namespace

std::span<const Parameter> parameters()
{
    static const std::vector<Parameter> table = [] {
        std::vector<Parameter> rows;
        for (const auto& part : {stimulusRows(), inputRows(), s1Rows(), c1Rows(), dictionaryRows(), s2Rows(), c2Rows(),
                                 classifierRows(), datapathRows(), hardwareRows()})
            rows.insert(rows.end(), part.begin(), part.end());
        return rows;
    }();
    return table;
}

} // namespace hmax
