// One lane: the distance of a prototype at each place, and the least of them for each of its prototypes.
// A name that ends in a number is that many cycles behind S2's walk.
`include "hmax.svh"

module hmax_lane (
    input logic                     clk,
    input logic [2*C1_BITS-1:0]     inputs_2,
    input logic [2*STORED_BITS-1:0] taps_2,
    /* verilator lint_off UNUSEDSIGNAL */
    input logic                     pair_2,        // Only level numbers depend on it.
    /* verilator lint_on UNUSEDSIGNAL */
    input logic                     restart_4,
    input logic                     ends_place_5,
    input logic                     opens_slot_5,

    input  logic [$clog2(2*SLOTS)-1:0] kept_address_5,
    input  logic [$clog2(2*SLOTS)-1:0] read_address,
    output logic [C2_BITS-1:0]         kept
);
  localparam int TERM_BITS = EUCLIDEAN != 0 ? 2 * MATCHED_BITS : MATCHED_BITS;
  localparam int TOTAL_BITS = TERM_BITS + $clog2((ANGLES + ANGLES % 2) * LARGEST_SIDE * LARGEST_SIDE);

  wire [TERM_BITS-1:0] terms_3[0:1];
  for (genvar half = 0; half < 2; half++) begin : halves
    wire [STORED_BITS-1:0] stored = taps_2[half*STORED_BITS+:STORED_BITS];
    logic [PROTOTYPE_BITS-1:0] tap;
    if (STORED_BITS < PROTOTYPE_BITS) begin : numbered
      assign tap = `ENTRY(PROTOTYPE_LEVELS, {pair_2, half == 1, stored}, PROTOTYPE_BITS);
    end else begin : coded
      assign tap = stored;
    end

    // Both operands are aligned at their top bits.
    wire [MATCHED_BITS-1:0] x = MATCHED_BITS'(inputs_2[half*C1_BITS+:C1_BITS]) << (MATCHED_BITS - C1_BITS);
    wire [MATCHED_BITS-1:0] p = MATCHED_BITS'(tap) << (MATCHED_BITS - PROTOTYPE_BITS);
    wire [MATCHED_BITS:0] difference = {1'b0, x} - {1'b0, p};
    wire negative = difference[MATCHED_BITS];
    logic [MATCHED_BITS-1:0] magnitude_3;
    always_ff @(posedge clk)
      magnitude_3 <= (difference[MATCHED_BITS-1:0] ^ {MATCHED_BITS{negative}}) + MATCHED_BITS'(negative);
    if (EUCLIDEAN != 0) begin : squared
      assign terms_3[half] = magnitude_3 * magnitude_3;
    end else begin : absolute
      assign terms_3[half] = magnitude_3;
    end
  end

  logic [TERM_BITS:0] both_4;
  logic [TOTAL_BITS-1:0] total_5;
  always_ff @(posedge clk) begin
    both_4  <= {1'b0, terms_3[0]} + {1'b0, terms_3[1]};
    total_5 <= (restart_4 ? 0 : total_5) + TOTAL_BITS'(both_4);
  end

  logic [C2_BITS-1:0] distance_5;
  hmax_fit #(.FROM(TOTAL_BITS), .TO(C2_BITS)) fit (.value(total_5), .fitted(distance_5));
  hmax_memory #(.WIDTH(C2_BITS), .DEPTH(2 * SLOTS)) least (
      .clk, .write(ends_place_5 && (opens_slot_5 || distance_5 < kept)), .write_address(kept_address_5),
      .write_data(distance_5), .read(1'b1), .read_address, .read_data(kept)
  );
endmodule
