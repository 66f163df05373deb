#include "core/network/Rows.h"

namespace hmax {

// clang-format off
std::vector<Row> datapathRows()
{
    using D = DatapathSettings;
    constexpr auto datapath = &Settings::datapath;
    constexpr auto integer = [](const Settings& s) { return s.datapath.integer; };
    return {
        {.key = "datapath.integer", .phase = Phase::Input, .field = field<datapath, &D::integer>,
         .label = Text("Integers"), .help = Text("Compute S1 to C2 in fixed point, bit for bit as hardware would."),
         .common = true},
        {.key = "datapath.pixel_bits", .phase = Phase::Input, .field = field<datapath, &D::pixelBits>,
         .label = Text("Pixel bits"), .help = Text("The width of a grey level."), .range = {1, 16}, .common = true,
         .appliesIf = integer},
        {.key = "datapath.coefficient_bits", .phase = Phase::Response, .field = field<datapath, &D::coefficientBits>,
         .label = Text("Coefficient bits"), .help = Text("The width of a filter tap, with its sign."),
         .range = {2, 24}, .common = true, .appliesIf = integer},
        {.key = "datapath.first_pass_bits", .phase = Phase::Response, .field = field<datapath, &D::firstPassBits>,
         .label = Text("First-pass bits"), .help = Text("The width of a result of the pass down the columns."),
         .range = {2, 40}, .common = true, .appliesIf = integer},
        {.key = "datapath.first_pass_trim", .phase = Phase::Response, .field = field<datapath, &D::firstPassTrim>,
         .label = Text("First-pass trim"),
         .help = Text("Top bits of the worst case that are given up for precision. Above 0 it can overflow."),
         .range = {0, 12}, .appliesIf = integer},
        {.key = "datapath.s1_bits", .phase = Phase::Response, .field = field<datapath, &D::s1Bits>,
         .label = Text("S1 bits"), .help = Text("The width of an S1 value."), .range = {1, 24}, .common = true,
         .appliesIf = integer},
        {.key = "datapath.s1_trim", .phase = Phase::Response, .field = field<datapath, &D::s1Trim>, .label = Text("S1 trim"),
         .help = Text("S1, C1 and prototypes span 0 to 2^−trim. Above 0, S1 can overflow."), .range = {0, 8},
         .appliesIf = integer},
        {.key = "datapath.c1_bits", .phase = Phase::Quantization, .field = field<datapath, &D::c1Bits>,
         .label = Text("C1 bits"), .help = Text("The width of a value in a band memory."), .range = {1, 24},
         .common = true, .appliesIf = integer},
        {.key = "datapath.prototype_bits", .phase = Phase::Search, .field = field<datapath, &D::prototypeBits>,
         .label = Text("Prototype bits"), .help = Text("The width of a value in the prototype memory."),
         .range = {1, 24}, .common = true, .appliesIf = integer},
        {.key = "datapath.c2_bits", .phase = Phase::Search, .field = field<datapath, &D::c2Bits>, .label = Text("C2 bits"),
         .help = Text("The width of a distance. With 0 it is as wide as the worst case needs."), .range = {0, 52},
         .common = true, .appliesIf = integer},
        {.key = "datapath.rounding", .phase = Phase::Response, .field = field<datapath, &D::rounding>,
         .label = Text("Rounding"), .help = Text("How low bits are dropped: half rounds up, or they are cut off."),
         .choices = {{"nearest", Text("Nearest")}, {"truncate", Text("Truncate")}}, .appliesIf = integer},
        {.key = "datapath.overflow", .phase = Phase::Response, .field = field<datapath, &D::overflow>,
         .label = Text("Overflow"), .help = Text("What becomes of a value that is too large for its width."),
         .choices = {{"saturate", Text("Saturate")}, {"wrap", Text("Wrap")}}, .appliesIf = integer},
    };
}

std::vector<Row> hardwareRows()
{
    constexpr auto hardware = &Settings::hardware;
    constexpr Phase phase = Phase::Hardware;
    std::vector<Choice> deviceChoices;
    deviceChoices.reserve(devices.size());
    for (const Device& device : devices)
        deviceChoices.push_back({device.name, Text::verbatim(device.name)});
    return {
        {.key = "hardware.device", .phase = phase, .field = field<hardware, &HardwareSettings::device>,
         .label = Text("Device"), .help = Text("The FPGA that the design must fit."), .choices = deviceChoices,
         .common = true},
        {.key = "hardware.s1_units", .phase = phase, .field = field<hardware, &HardwareSettings::s1Units>,
         .label = Text("S1 units"), .help = Text("They share each pass over the image."), .range = {1, 64},
         .common = true},
        {.key = "hardware.s2_units", .phase = phase, .field = field<hardware, &HardwareSettings::s2Units>,
         .label = Text("S2 units"), .help = Text("They share the positions of each band."), .range = {1, 64},
         .common = true},
        {.key = "hardware.reuse", .phase = phase, .field = field<hardware, &HardwareSettings::reuse>,
         .label = Text("S1 reuse"),
         .help = Text("Cycles for each pixel of a pass. Each multiplier serves that many taps, so S1 is smaller and slower."),
         .range = {1, 64}, .common = true},
        {.key = "hardware.clock_mhz", .phase = phase, .field = field<hardware, &HardwareSettings::clockMhz>,
         .label = Text("Clock, MHz"), .help = Text("One clock drives every stage."), .range = {0.1, 5000}},
        {.key = "hardware.lanes", .phase = phase, .field = field<hardware, &HardwareSettings::lanes>,
         .label = Text("Lanes"), .help = Text("Prototypes that one S2 unit compares at once."), .range = {1, 16384}},
        {.key = "hardware.fifo_depth", .phase = phase, .field = field<hardware, &HardwareSettings::fifoDepth>,
         .label = Text("FIFO depth"), .help = Text("Images that the input memory holds, with the one being filtered."),
         .range = {1, 64}},
        {.key = "hardware.arrival_rate", .phase = phase, .field = field<hardware, &HardwareSettings::arrivalRate>,
         .label = Text("Arriving frames/s"),
         .help = Text("A frame that finds no room is dropped. With 0, frames wait until there is room."),
         .range = {0.1, 1e6, true}},
        {.key = "hardware.overhead_cycles", .phase = phase, .field = field<hardware, &HardwareSettings::overheadCycles>,
         .label = Text("Overhead, cycles"),
         .help = Text("Added to S1 for each image. The default is fitted to the published 526,000 cycles."),
         .range = {0, 1e9}},
        {.key = "hardware.images", .phase = phase, .field = field<hardware, &HardwareSettings::images>,
         .label = Text("Images shown"), .help = Text("Frames on the timeline."), .range = {1, 2000}},
    };
}
// clang-format on

} // namespace hmax
