// The order of S2's work. From the outside in: bands, prototype sizes, groups of LANES prototypes, places in the
// band, pairs of angles, and the cells of a prototype. The groups of all sizes are numbered through, as slots.
`include "hmax.svh"

module hmax_walk (
    input logic             clk,
    input logic             reset,
    input logic [BANDS-1:0] band_full,
    input logic [1:0]       page_full,

    output logic                         matching,
    output logic [BAND_BITS-1:0]         band,
    output logic [SLOT_BITS-1:0]         slot,
    output logic                         page,
    output logic                         pair,
    output logic [CELL_ADDRESS_BITS-1:0] cell_address,
    output logic [TAP_ADDRESS_BITS-1:0]  tap_address,
    output logic                         opens_slot,    // This is the image's first place.
    output logic                         ends_place,
    output logic                         ends_band,
    output logic                         ends_image
);
  localparam int BITS = `MAX(CELL_ADDRESS_BITS, PLACE_BITS);

  logic [SET_BITS-1:0] set;
  logic [PLACE_BITS-1:0] x, y, left, top;  // A cell within the prototype, and the prototype within the band.
  logic [BITS-1:0] row_offset, corner;  // y * cells, and top * cells + left.
  logic [TAP_ADDRESS_BITS-1:0] first_tap;

  wire [PLACE_BITS-1:0] cells = `ENTRY(BAND_CELLS, band, PLACE_BITS);
  wire [PLACE_BITS-1:0] side = `ENTRY(PROTOTYPE_SIDES, set, PLACE_BITS);
  wire [SET_BITS:0] fitting_sets = `ENTRY(BAND_SETS, band, SET_BITS + 1);
  wire may_read = band_full[band] && !page_full[page];
  assign matching = may_read && fitting_sets != 0;

  wire ends_row = x == side - 1;
  wire ends_pair = ends_row && y == side - 1;
  assign ends_place = ends_pair && pair == (PAIRS == 2);
  wire ends_places_across = ends_place && left == cells - side;
  wire ends_slot = ends_places_across && top == cells - side;
  wire ends_set = ends_slot && slot == `ENTRY(LAST_SLOTS, set, SLOT_BITS);
  assign ends_band = may_read && (fitting_sets == 0 || (ends_set && {1'b0, set} == fitting_sets - 1));
  assign ends_image = ends_band && band == BAND_BITS'(BANDS - 1);
  assign opens_slot = band == 0 && corner == 0;
  assign cell_address = CELL_ADDRESS_BITS'(`ENTRY(BAND_ADDRESSES, band, BITS) + corner + row_offset + BITS'(x));

  always_ff @(posedge clk)
    if (reset) begin
      band <= 0;
      page <= 0;
    end else if (ends_band) begin
      band <= ends_image ? 0 : band + 1;
      page <= page ^ ends_image;
    end

  always_ff @(posedge clk)
    if (reset || ends_band) begin
      {set, slot, top, left, pair, y, x} <= 0;
      {corner, row_offset, first_tap, tap_address} <= 0;
    end else if (matching) begin
      x <= ends_row ? 0 : x + 1;
      if (ends_row) y <= ends_pair ? 0 : y + 1;
      if (ends_row) row_offset <= ends_pair ? 0 : row_offset + BITS'(cells);
      if (ends_pair) pair <= !ends_place;
      if (ends_place) left <= ends_places_across ? 0 : left + 1;
      if (ends_place) corner <= ends_slot ? 0 : corner + (ends_places_across ? BITS'(side) : 1);
      if (ends_places_across) top <= ends_slot ? 0 : top + 1;
      if (ends_slot) slot <= slot + 1;
      if (ends_set) set <= set + 1;
      tap_address <= ends_place && !ends_slot ? first_tap : tap_address + 1;
      if (ends_slot) first_tap <= tap_address + 1;
    end
endmodule
