// Sends C2 out. The lanes keep two pages of least distances, so S2 can fill one while the other is sent.
`include "hmax.svh"

module hmax_readout (
    input  logic       clk,
    input  logic       reset,
    input  logic       page_written,
    output logic [1:0] page_full,

    output logic [$clog2(2*SLOTS)-1:0] address,
    output logic [LANE_BITS-1:0]       lane,
    input  logic                       served,   // The lanes read that address in this cycle.
    input  logic [C2_BITS-1:0]         kept,

    output logic [C2_BITS-1:0] distance,
    output logic               last,
    output logic               valid,
    input  logic               ready
);
  logic page, written_page, arrived;
  logic [SET_BITS-1:0] set;
  logic [SLOT_BITS-1:0] slot;
  assign address = $clog2(2 * SLOTS)'({slot, page});

  wire take = arrived && (!valid || ready);
  wire ends_set = slot == `ENTRY(LAST_SLOTS, set, SLOT_BITS) && lane == `ENTRY(LAST_LANES, set, LANE_BITS);
  wire ends_slot = ends_set || lane == LANE_BITS'(LANES - 1);
  wire ends_page = ends_set && set == SET_BITS'(SETS - 1);

  always_ff @(posedge clk)
    if (reset) begin
      page_full <= 0;
      {page, written_page, arrived, valid} <= 0;
      {set, slot, lane} <= 0;
    end else begin
      arrived <= served && page_full[page] && !(take && ends_slot);
      valid   <= take || (valid && !ready);
      if (page_written) begin
        page_full[written_page] <= 1;
        written_page <= !written_page;
      end
      if (take) begin
        distance <= kept;
        last <= ends_page;
        lane <= ends_slot ? 0 : lane + 1;
        if (ends_slot) slot <= ends_page ? 0 : slot + 1;
        if (ends_set) set <= ends_page ? 0 : set + 1;
        if (ends_page) page_full[page] <= 0;
        if (ends_page) page <= !page;
      end
    end
endmodule
