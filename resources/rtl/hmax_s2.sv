// S2 and C2. All lanes see the same two cells of a band in each cycle, and each compares them with its own prototype.
// A name that ends in a number is that many cycles behind the walk.
`include "hmax.svh"

module hmax_s2 (
    input logic clk,
    input logic reset,

    input  logic [BANDS-1:0]             band_full,
    output logic                         band_read,
    output logic [BAND_BITS-1:0]         band,
    output logic [CELL_ADDRESS_BITS-1:0] cell_address,
    input  logic [ANGLES*CELL_BITS-1:0]  cells,         // One cycle behind.

    output logic [C2_BITS-1:0] distance,
    output logic               last,
    output logic               valid,
    input  logic               ready
);
  localparam int KEPT_BITS = $clog2(2 * SLOTS);

  logic [1:0] page_full;
  logic matching, page, pair, opens_slot, ends_place, ends_image;
  logic [SLOT_BITS-1:0] slot;
  logic [TAP_ADDRESS_BITS-1:0] tap_address, tap_address_1;
  hmax_walk walk (
      .clk, .reset, .band_full, .page_full, .matching, .band, .slot, .page, .pair, .cell_address, .tap_address,
      .opens_slot, .ends_place, .ends_band(band_read), .ends_image
  );

  logic [4:1] matching_at;
  logic [5:1] ends_place_at, ends_image_at, opens_slot_at;
  logic pair_1, pair_2, restart_4;
  logic [KEPT_BITS-1:0] kept_address_4, kept_address_5;
  hmax_delay #(.WIDTH(KEPT_BITS), .STEPS(4)) late_address (
      .clk, .step(1'b1), .early(KEPT_BITS'({slot, page})), .late(kept_address_4)
  );
  always_ff @(posedge clk) begin
    matching_at <= reset ? 0 : {matching_at[3:1], matching};
    ends_place_at <= reset ? 0 : {ends_place_at[4:1], matching && ends_place};
    ends_image_at <= reset ? 0 : {ends_image_at[4:1], ends_image};
    opens_slot_at <= {opens_slot_at[4:1], opens_slot};
    {pair_2, pair_1} <= {pair_1, pair};
    tap_address_1 <= tap_address;
    kept_address_5 <= kept_address_4;
    restart_4 <= !matching_at[4] || ends_place_at[4];
  end

  // An odd angle is paired with zeros, here and in the prototypes.
  wire [4*CELL_BITS-1:0] four_cells_1 = (4 * CELL_BITS)'(cells);
  wire [2*CELL_BITS-1:0] two_cells_1 = pair_1 ? four_cells_1[2*CELL_BITS+:2*CELL_BITS] : four_cells_1[0+:2*CELL_BITS];
  logic [2*C1_BITS-1:0] inputs_2;
  if (LEVELS == 0) begin : plain
    always_ff @(posedge clk) inputs_2 <= two_cells_1;
  end else begin : levelled
    localparam int WORDS = BANDS * 4 << CELL_BITS;
    logic [BAND_BITS-1:0] band_1;
    always_ff @(posedge clk) band_1 <= band;
    for (genvar half = 0; half < 2; half++) begin : halves
      hmax_rom #(.WIDTH(C1_BITS), .DEPTH(WORDS), .FILE("levels.hex")) level_rom (
          .clk, .address($clog2(WORDS)'({band_1, pair_1, half == 1, two_cells_1[half*CELL_BITS+:CELL_BITS]})),
          .data(inputs_2[half*C1_BITS+:C1_BITS])
      );
    end
  end

  logic [LANES*2*STORED_BITS-1:0] taps_2;
  hmax_rom #(.WIDTH(LANES * 2 * STORED_BITS), .DEPTH(PROTOTYPE_WORDS), .FILE("prototypes.hex")) prototypes (
      .clk, .address(tap_address_1), .data(taps_2)
  );

  // The lanes read their least distances once a place. In the other cycles, the readout may.
  logic [KEPT_BITS-1:0] wanted_address;
  logic [LANE_BITS-1:0] wanted_lane;
  wire [C2_BITS-1:0] kept[0:LANES-1];
  wire [KEPT_BITS-1:0] read_address = ends_place_at[4] ? kept_address_4 : wanted_address;
  for (genvar l = 0; l < LANES; l++) begin : lanes
    hmax_lane lane (
        .clk, .inputs_2, .taps_2(taps_2[l*2*STORED_BITS+:2*STORED_BITS]), .pair_2, .restart_4, .read_address,
        .ends_place_5(ends_place_at[5]), .opens_slot_5(opens_slot_at[5]), .kept_address_5, .kept(kept[l])
    );
  end

  hmax_readout readout (
      .clk, .reset, .page_written(ends_image_at[5]), .page_full, .address(wanted_address), .lane(wanted_lane),
      .served(!ends_place_at[4]), .kept(kept[wanted_lane]), .distance, .last, .valid, .ready
  );
endmodule
