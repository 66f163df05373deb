// Both passes, on the same filters. The first stores its results, and the second reads them.
`include "hmax.svh"
/* verilator lint_off PINCONNECTEMPTY */

module hmax_passes (
    input logic                  clk,
    input logic                  reset,
    input logic                  step,
    input logic [PHASE_BITS-1:0] phase,

    // The scan. The pixel at its address comes one step later.
    input logic                    valid,
    input logic                    second_pass,
    input logic [SCALE_BITS-1:0]   scale,
    input logic [PLACE_BITS-1:0]   row,
    input logic [ADDRESS_BITS-1:0] address,
    input logic [PIXEL_BITS-1:0]   pixel,

    input  logic                         centred_valid,
    input  logic                         filtered_valid,
    output logic [FILTERS*PASS_BITS-1:0] filtered
);
  localparam int TAP_BITS = MULTIPLIERS * COEFFICIENT_BITS;
  localparam int TAP_WORDS = 2 * SCALES * REUSE;
  localparam int TAPS_ADDRESS_BITS = $clog2(TAP_WORDS);

  // Rows above the first whole window were never stored.
  logic takes_pixel, takes_stored;
  always_ff @(posedge clk)
    if (step) begin
      takes_pixel  <= valid && !second_pass;
      takes_stored <= valid && second_pass && row >= `ENTRY(SIZES, scale, PLACE_BITS) - 1;
    end

  // The taps follow the sample in the middle of the filters.
  logic [SCALE_BITS-1:0] centred_scale;
  logic centred_second;
  hmax_scan centred_scan (
      .clk, .reset, .advance(step && centred_valid), .scale(centred_scale), .second_pass(centred_second),
      .row(), .column(), .address(), .ends_pass()
  );
  wire [SCALE_BITS:0] pass = {centred_scale, centred_second};
  wire [FILTERS-1:0] odd = `ENTRY(ODD_FILTERS, pass, FILTERS);
  logic [FILTERS*TAP_BITS-1:0] taps;
  hmax_rom #(.WIDTH(FILTERS * TAP_BITS), .DEPTH(TAP_WORDS), .FILE("taps.hex")) tap_rom (
      .clk, .address(`ENTRY(TAP_ADDRESSES, pass, TAPS_ADDRESS_BITS) + TAPS_ADDRESS_BITS'(phase)), .data(taps)
  );

  // A result of the first pass is stored at the bottom row of its window.
  logic [SCALE_BITS-1:0] filtered_scale;
  logic filtered_second, store;
  logic [ADDRESS_BITS-1:0] filtered_address, store_address;
  hmax_scan filtered_scan (
      .clk, .reset, .advance(step && filtered_valid), .scale(filtered_scale), .second_pass(filtered_second),
      .row(), .column(), .address(filtered_address), .ends_pass()
  );
  wire [ADDRESS_BITS:0] bottom = {1'b0, filtered_address} + `ENTRY(RADIUS_ROWS, filtered_scale, ADDRESS_BITS + 1);
  wire [FIRST_SHIFT_BITS-1:0] shift = `ENTRY(FIRST_SHIFTS, filtered_scale, FIRST_SHIFT_BITS);
  always_ff @(posedge clk)
    if (step) begin
      store <= filtered_valid && !filtered_second && bottom < (ADDRESS_BITS + 1)'(PIXELS);
      store_address <= ADDRESS_BITS'(bottom);
    end

  logic [FILTERS*FIRST_PASS_BITS-1:0] narrowed, stored;
  hmax_memory #(.WIDTH(FILTERS * FIRST_PASS_BITS), .DEPTH(PIXELS)) first_pass (
      .clk, .write(step && store), .write_address(store_address), .write_data(narrowed),
      .read(step), .read_address(address), .read_data(stored)
  );

  for (genvar f = 0; f < FILTERS; f++) begin : filters
    wire signed [FIRST_PASS_BITS-1:0] own = stored[f*FIRST_PASS_BITS+:FIRST_PASS_BITS];
    wire [SAMPLE_BITS-1:0] widened = SAMPLE_BITS'(own);
    hmax_filter filter (
        .clk, .step, .phase, .sample(takes_stored ? widened : takes_pixel ? SAMPLE_BITS'(pixel) : 0),
        .odd(odd[f]), .taps(taps[f*TAP_BITS+:TAP_BITS]), .result(filtered[f*PASS_BITS+:PASS_BITS])
    );

    // first = fit(round(sum / 2^s)), by way of the doubled quotient.
    wire signed [COLUMN_BITS:0] doubled_sum = {filtered[f*PASS_BITS+:COLUMN_BITS], 1'b0};
    logic signed [COLUMN_BITS:0] doubled;
    always_ff @(posedge clk) if (step) doubled <= doubled_sum >>> LEAST_FIRST_SHIFT >>> shift;
    wire signed [COLUMN_BITS:0] rounded = (doubled + (COLUMN_BITS + 1)'(ROUND_NEAREST)) >>> 1;
    hmax_fit #(.FROM(COLUMN_BITS + 1), .TO(FIRST_PASS_BITS), .SIGNED(1)) fit (
        .value(rounded), .fitted(narrowed[f*FIRST_PASS_BITS+:FIRST_PASS_BITS])
    );
  end
endmodule
