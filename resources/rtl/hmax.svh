// What every module includes: the design's parameters, and the widths and delays that follow from them.
`ifndef HMAX_SVH
`define HMAX_SVH

// Not every design uses every parameter.
/* verilator lint_off UNUSEDPARAM */

`include "hmax_parameters.svh"

// The low bits of one entry of a table in hmax_parameters.svh.
`define ENTRY(entries, index, bits) entries[32*32'(index)+:bits]
`define INDEX_BITS(count) ((count) > 1 ? $clog2(count) : 1)
`define MAX(a, b) ((a) > (b) ? (a) : (b))
`define WHOLE_BYTES(bits) (((bits) + 7) / 8 * 8)

// Places.
localparam int PIXELS = SIDE * SIDE;
localparam int ADDRESS_BITS = $clog2(SIDE * SIDE);
localparam int PLACE_BITS = $clog2(SIDE + 1);
localparam int SCALE_BITS = `INDEX_BITS(SCALES);
localparam int BAND_BITS = `INDEX_BITS(BANDS);
localparam int CELL_ADDRESS_BITS = `INDEX_BITS(ALL_CELLS);
localparam int SET_BITS = `INDEX_BITS(SETS);
localparam int SLOT_BITS = `INDEX_BITS(SLOTS);
localparam int LANE_BITS = `INDEX_BITS(LANES);
localparam int TAP_ADDRESS_BITS = `INDEX_BITS(PROTOTYPE_WORDS);

// S1. A filter is even or odd, so each tap multiplies the sum or the difference of two samples.
localparam int RADIUS = LARGEST_SIZE / 2;
localparam int PHASE_BITS = `INDEX_BITS(REUSE);

// S1 and C1 move on by one pixel in each step, which lasts REUSE cycles. These count the steps from a pixel's
// address to each result for the window that is centred on it.
localparam int CENTRED = RADIUS + 2;
localparam int FILTERED = CENTRED + ($clog2(MULTIPLIERS) + 2 + REUSE) / REUSE;
localparam int SUMMED = RADIUS + 8;
localparam int ROOTED = SUMMED + NORM_BITS;
localparam int NORMALISED = ROOTED + QUOTIENT_BITS + 2;
localparam int CODED = NORMALISED + 2;

// S2 compares two angles in each cycle.
localparam int PAIRS = (ANGLES + 1) / 2;
localparam int MATCHED_BITS = `MAX(C1_BITS, PROTOTYPE_BITS);

localparam int LABEL_BITS = `INDEX_BITS(CLASSES);

`endif
