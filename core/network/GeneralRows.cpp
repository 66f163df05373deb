#include "core/network/Rows.h"

namespace hmax {

// clang-format off
std::vector<Row> inputRows()
{
    constexpr auto input = &Settings::input;
    return {
        {.key = "input.resize", .phase = Phase::Input, .field = field<input, &InputSettings::resize>,
         .label = Text("Resize"), .help = Text("Which side of the image is scaled to the size."),
         .choices = {{"none", Text("None")}, {"short-side", Text("Shorter side")},
                     {"long-side", Text("Longer side")}, {"square", Text("Both sides")}, {"area", Text("Equal area")}}},
        {.key = "input.size", .phase = Phase::Input, .field = field<input, &InputSettings::size>,
         .label = Text("Size"), .help = Text("Pixels along the scaled side."), .range = {16, 4096}, .common = true,
         .appliesIf = [](const Settings& s) { return s.input.resize != Resize::None; }},
        {.key = "input.background", .phase = Phase::Input, .field = field<input, &InputSettings::background>,
         .label = Text("Background"), .help = Text("The grey behind transparent pixels."), .range = {0, 1}},
        {.key = "input.white", .phase = Phase::Input, .field = field<input, &InputSettings::white>,
         .label = Text("White sample"),
         .help = Text("The number for white in files of over 8 bits a sample, such as 4095. With this and black at 0, "
                      "whole numbers span their type, and real ones 0 to 1."), .range = {-1e12, 1e12}},
        {.key = "input.black", .phase = Phase::Input, .field = field<input, &InputSettings::black>,
         .label = Text("Black sample"), .help = Text("The number for black in files of over 8 bits a sample."),
         .range = {-1e12, 1e12}},
        {.key = "input.pyramid", .phase = Phase::Input, .field = field<input, &InputSettings::pyramid>,
         .label = Text("Pyramid"),
         .help = Text("Get the scales by shrinking the image under one filter size, not by growing the filters.")},
        {.key = "input.levels", .phase = Phase::Input, .field = field<input, &InputSettings::levels>,
         .label = Text("Pyramid levels"), .help = Text("Each level is coarser than the last."),
         .range = {2, 24}, .appliesIf = [](const Settings& s) { return s.input.pyramid; }},
        {.key = "input.level_step", .phase = Phase::Input, .field = field<input, &InputSettings::levelStep>,
         .label = Text("Level step"), .help = Text("Quarters of an octave from one level to the next."),
         .range = {1, 4}, .appliesIf = [](const Settings& s) { return s.input.pyramid; }},
        {.key = "input.padding", .phase = Phase::Input, .field = field<input, &InputSettings::padding>,
         .label = Text("Pad to a square"), .help = Text("Centre the image in a square of unknown pixels.")},
    };
}

Row seedRow()
{
    return {.key = "seed", .phase = Phase::Dictionary, .field = field<&Settings::seed>, .label = Text("Seed"),
            .help = Text("Decides where prototypes are cut, and the random S2 positions."), .range = {-1e14, 1e14}};
}

std::vector<Row> classifierRows()
{
    constexpr auto classifier = &Settings::classifier;
    constexpr Phase phase = Phase::Classifier;
    constexpr auto linear = [](const Settings& s) { return s.classifier.kind != ClassifierKind::GentleBoost; };
    return {
        {.key = "classifier.kind", .phase = phase, .field = field<classifier, &ClassifierSettings::kind>,
         .label = Text("Classifier"), .help = Text("Each class is learnt against all the others."),
         .choices = {{"svm", Text("Linear SVM")}, {"gentleboost", Text("GentleBoost")}, {"ridge", Text("Ridge")}}},
        {.key = "classifier.cost", .phase = phase, .field = field<classifier, &ClassifierSettings::cost>,
         .label = Text("Cost C"), .help = Text("The weight of training errors against simplicity."),
         .range = {1e-7, 100}, .appliesIf = linear},
        {.key = "classifier.stumps", .phase = phase, .field = field<classifier, &ClassifierSettings::stumps>,
         .label = Text("Stumps"), .help = Text("Rounds of boosting for each class."), .range = {1, 2000},
         .appliesIf = [](const Settings& s) { return s.classifier.kind == ClassifierKind::GentleBoost; }},
        {.key = "classifier.selection_rounds", .phase = phase,
         .field = field<classifier, &ClassifierSettings::selectionRounds>, .label = Text("Selection rounds"),
         .help = Text("Each round keeps the half of the features with the largest weights. 0 is off."),
         .range = {0, 12}, .appliesIf = linear},
        {.key = "classifier.standardise", .phase = phase, .field = field<classifier, &ClassifierSettings::standardise>,
         .label = Text("Standardise features"),
         .help = Text("Divide each feature by its deviation over the training images. Otherwise it is only centred.")},
    };
}

std::vector<Row> rdmRows()
{
    constexpr auto rdm = &Settings::rdm;
    return {
        {.key = "rdm.metric", .phase = Phase::Similarity, .field = field<rdm, &RdmSettings::metric>,
         .label = Text("Metric"), .help = Text("How far apart two images are in a layer."),
         .choices = {{"correlation", Text("1 − correlation")}, {"euclidean", Text("Euclidean distance")},
                     {"cosine", Text("1 − cosine")}, {"spearman", Text("1 − rank correlation")}}},
        {.key = "rdm.standardise", .phase = Phase::Similarity, .field = field<rdm, &RdmSettings::standardise>,
         .label = Text("Standardise units"),
         .help = Text("First give each unit a mean of 0 and a deviation of 1 over the images that are compared.")},
    };
}
// clang-format on

} // namespace hmax
