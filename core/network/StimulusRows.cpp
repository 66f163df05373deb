#include "core/network/Rows.h"

namespace hmax {
namespace {

template <StimulusKind... kinds>
bool showing(const Settings& settings)
{
    return ((settings.stimulus.kind == kinds) || ...);
}

bool drifts(const Settings& settings)
{
    return settings.stimulus.isDrawn() && settings.seesMotion();
}

} // namespace

// clang-format off
std::vector<Row> stimulusRows()
{
    using S = StimulusSettings;
    using enum StimulusKind;
    constexpr auto stimulus = &Settings::stimulus;
    constexpr Phase phase = Phase::Stimulus;
    const Text cropHelp = Text("So much of this side of the source is cut off before it is scaled.");
    return {
        {.key = "stimulus.kind", .phase = phase, .field = field<stimulus, &S::kind>, .label = Text("Show"),
         .help = Text("The image, its tiles shuffled, or a drawn stimulus in its place."),
         .choices = {{"source", Text("The source")}, {"scrambled", Text("Scrambled")}, {"bar", Text("Bar")},
                     {"edge", Text("Edge")}, {"grating", Text("Grating")}, {"cross", Text("Cross")},
                     {"letter", Text("Letter")}, {"noise", Text("Noise")}, {"plaid", Text("Plaid")},
                     {"dots", Text("Random dots")}}},
        {.key = "stimulus.letter", .phase = phase, .field = field<stimulus, &S::letter>, .label = Text("Letter"),
         .help = Text("The capital that is drawn."),
         .choices = {{"a", Text("A")}, {"b", Text("B")}, {"e", Text("E")}, {"f", Text("F")}, {"l", Text("L")},
                     {"o", Text("O")}, {"r", Text("R")}, {"t", Text("T")}, {"x", Text("X")}},
         .appliesIf = showing<Letter>},
        {.key = "stimulus.angle", .phase = phase, .field = field<stimulus, &S::angle>, .label = Text("Angle, °"),
         .help = Text("At 0°, bars are vertical and motion is rightward."), .range = {0, 360},
         .appliesIf = [](const Settings& s) { return showing<Bar, Edge, Grating, Cross, Plaid>(s) || drifts(s); }},
        {.key = "stimulus.speed", .phase = phase, .field = field<stimulus, &S::speed>, .label = Text("Speed"),
         .help = Text("Pixels a frame, along the angle."), .range = {0, 8}, .appliesIf = drifts},
        {.key = "stimulus.coherence", .phase = phase, .field = field<stimulus, &S::coherence>,
         .label = Text("Coherence, %"), .help = Text("So many of the dots move along the angle, and the rest at random."),
         .range = {0, 100}, .appliesIf = [](const Settings& s) { return showing<Dots>(s) && drifts(s); }},
        {.key = "stimulus.wavelength", .phase = phase, .field = field<stimulus, &S::wavelength>,
         .label = Text("Wavelength"), .help = Text("In pixels. Bars, strokes and grains of noise are half as wide."),
         .range = {2, 42}, .appliesIf = showing<Bar, Grating, Cross, Letter, Noise, Plaid, Dots>},
        {.key = "stimulus.length", .phase = phase, .field = field<stimulus, &S::length>, .label = Text("Length, %"),
         .help = Text("In percent of the image's side."), .range = {5, 105}, .appliesIf = showing<Bar, Cross, Letter>},
        {.key = "stimulus.tiles", .phase = phase, .field = field<stimulus, &S::tiles>, .label = Text("Tiles"),
         .help = Text("Along each side."), .range = {2, 16}, .appliesIf = showing<Scrambled>},
        {.key = "stimulus.shift_x", .phase = phase, .field = field<stimulus, &S::shiftX>, .label = Text("Shift right"),
         .help = Text("In pixels of the scaled image."), .range = {-100, 100}},
        {.key = "stimulus.shift_y", .phase = phase, .field = field<stimulus, &S::shiftY>, .label = Text("Shift down"),
         .help = Text("In pixels of the scaled image."), .range = {-100, 100}},
        {.key = "stimulus.scale", .phase = phase, .field = field<stimulus, &S::scale>, .label = Text("Scale ×"),
         .help = Text("About the centre."), .range = {0.25, 4}},
        {.key = "stimulus.rotation", .phase = phase, .field = field<stimulus, &S::rotation>,
         .label = Text("Rotation, °"), .help = Text("Anticlockwise, about the centre."), .range = {-180, 180}},
        {.key = "stimulus.contrast", .phase = phase, .field = field<stimulus, &S::contrast>,
         .label = Text("Contrast ×"), .help = Text("About the mean grey."), .range = {0, 2}},
        {.key = "stimulus.crop_left", .phase = phase, .field = field<stimulus, &S::cropLeft>, .label = Text("Crop left, %"),
         .help = cropHelp, .range = {0, 95}, .appliesIf = showing<Source, Scrambled>},
        {.key = "stimulus.crop_right", .phase = phase, .field = field<stimulus, &S::cropRight>, .label = Text("Crop right, %"),
         .help = cropHelp, .range = {0, 95}, .appliesIf = showing<Source, Scrambled>},
        {.key = "stimulus.crop_top", .phase = phase, .field = field<stimulus, &S::cropTop>, .label = Text("Crop top, %"),
         .help = cropHelp, .range = {0, 95}, .appliesIf = showing<Source, Scrambled>},
        {.key = "stimulus.crop_bottom", .phase = phase, .field = field<stimulus, &S::cropBottom>, .label = Text("Crop bottom, %"),
         .help = cropHelp, .range = {0, 95}, .appliesIf = showing<Source, Scrambled>},
    };
}
// clang-format on

} // namespace hmax
