#pragma once

#include "core/hardware/Design.h"

namespace hmax {

enum class Unit { Input, S1, C1, S2, C2, BandMemory };

enum class Occupation {
    Load,       ///< Input: a frame enters the FIFO.
    Overhead,   ///< S1
    FirstPass,  ///< S1: down the columns.
    SecondPass, ///< S1: along the rows, streaming into C1.
    Blocked,    ///< S1: the band memory that it needs still holds the last image.
    Pool,       ///< C1
    Match,      ///< S2
    Minimum,    ///< C2
    Write,      ///< Band memory
    Hold,       ///< Band memory: its flag is up, and S2 is busy elsewhere.
    Read,       ///< Band memory
};

/// What one unit does in cycles [begin, end).
struct Slice {
    Unit unit = Unit::Input;
    Occupation activity = Occupation::Load;
    int image = 0;
    int64_t begin = 0;
    int64_t end = 0;
    int scale = -1; ///< -1 where it has no meaning, as for the two below.
    int band = -1;
    int prototypeSide = -1;

    /// The units in order, then one a band memory.
    int track() const { return int(unit) + (unit == Unit::BandMemory ? band : 0); }
};

/// The steady state is averaged over many frames after the pipeline has filled.
struct Timing {
    std::vector<Slice> slices; ///< Of the first hardware.images frames. In order of time for each unit and memory.

    double periodCycles = 0;
    int64_t latencyCycles = 0; ///< From the first pixel into an idle pipeline to the last C2 value.
    double imagesPerSecond = 0;
    Unit bottleneck = Unit::S1;
    double droppedShare = 0;

    // Cycles an image, in the steady state.
    double s1Blocked = 0; ///< By a band memory.
    double s1Starved = 0; ///< Waiting for a frame.
    double s2Starved = 0; ///< Waiting for a band.
};

/// What a simulation of the Verilog did. Its slices count ticks, and say only which unit did what for which image.
struct RecordedTimeline {
    std::string name;
    double secondsATick = 0;
    std::vector<Slice> slices;
};

/// Plays the handshake: C1 raises a band's flag when it has written it, S2 lowers it when it has read it,
/// and S1 waits after a first pass while a flag that it needs is up.
Timing simulate(const Design& design);

} // namespace hmax
