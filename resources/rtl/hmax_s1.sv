// S1: runs the passes over each image, and gives the normalised responses of all angles.
// In a second pass, a response belongs to the window whose bottom row and middle column are the scan's.
`include "hmax.svh"

module hmax_s1 (
    input  logic clk,
    input  logic reset,
    output logic step,

    input  logic                    frame_ready,
    output logic                    frame_done,
    output logic [ADDRESS_BITS-1:0] pixel_address,
    input  logic [PIXEL_BITS-1:0]   pixel,

    input  logic [BANDS-1:0]          band_full,
    output logic [SCALE_BITS-1:0]     scale,       // Of the latest second pass. It holds while that pass drains.
    output logic [ANGLES*S1_BITS-1:0] responses,   // At NORMALISED.
    output logic                      coded_valid  // At CODED, in both passes.
);
  localparam int PAUSE_BITS = $clog2(OVERHEAD_CYCLES + 2);

  logic [PHASE_BITS-1:0] phase;
  assign step = phase == PHASE_BITS'(REUSE - 1);
  always_ff @(posedge clk) phase <= reset || step ? 0 : phase + 1;

  logic valid, second_pass, ends_pass;
  logic [SCALE_BITS-1:0] scanned_scale;
  logic [PLACE_BITS-1:0] row;
  logic [$clog2(SIDE)-1:0] column;
  hmax_scan scan (
      .clk, .reset, .advance(step && valid), .scale(scanned_scale), .second_pass, .row, .column,
      .address(pixel_address), .ends_pass
  );

  // A second pass writes its band, so it waits until S2 has read the last image's.
  logic [PAUSE_BITS-1:0] paused;
  wire running = frame_ready && paused == PAUSE_BITS'(OVERHEAD_CYCLES);
  wire blocked = second_pass && pixel_address == 0 && band_full[BAND_BITS'(scanned_scale >> 1)];
  assign valid = running && !blocked;
  assign frame_done = step && valid && second_pass && ends_pass && scanned_scale == SCALE_BITS'(SCALES - 1);

  always_ff @(posedge clk)
    if (reset || frame_done) paused <= 0;
    else if (frame_ready && !running) paused <= paused + 1;

  logic [CODED:1] valid_at;
  assign coded_valid = valid_at[CODED];
  always_ff @(posedge clk)
    if (reset) begin
      valid_at <= 0;
      scale <= 0;
    end else if (step) begin
      valid_at <= {valid_at[CODED-1:1], valid};
      if (second_pass) scale <= scanned_scale;
    end

  logic [FILTERS*PASS_BITS-1:0] filtered;
  hmax_passes passes (
      .clk, .reset, .step, .phase, .valid, .second_pass, .scale(scanned_scale), .row, .address(pixel_address), .pixel,
      .centred_valid(valid_at[CENTRED]), .filtered_valid(valid_at[FILTERED]), .filtered
  );

  logic [SUM_BITS-1:0] sum;
  logic [ENERGY_BITS-1:0] energy;
  hmax_window_sums window_sums (
      .clk, .reset, .step, .active(valid && second_pass), .scale, .row, .column, .pixel, .sum, .energy
  );

  hmax_normaliser normaliser (.clk, .step, .scale, .filtered, .sum, .energy, .responses);
endmodule
