// HMAX from pixels to C2, and to a label if the design has a classifier. The ports are AXI4-Stream.
`include "hmax.svh"

module hmax_top (
    input logic aclk,
    input logic aresetn,

    // SIDE x SIDE grey levels an image, row by row, in the low PIXEL_BITS.
    /* verilator lint_off UNUSEDSIGNAL */
    input  logic [`WHOLE_BYTES(PIXEL_BITS)-1:0] s_axis_pixel_tdata,
    /* verilator lint_on UNUSEDSIGNAL */
    input  logic                                s_axis_pixel_tvalid,
    output logic                                s_axis_pixel_tready,

    // FEATURES least distances an image, in the order of the prototypes.
    output logic [`WHOLE_BYTES(C2_BITS)-1:0] m_axis_c2_tdata,
    output logic                             m_axis_c2_tlast,
    output logic                             m_axis_c2_tvalid,
    input  logic                             m_axis_c2_tready,

    // One class number an image. Without a classifier it is never valid.
    output logic [`WHOLE_BYTES(LABEL_BITS)-1:0] m_axis_label_tdata,
    output logic                                m_axis_label_tvalid,
    /* verilator lint_off UNUSEDSIGNAL */
    input  logic                                m_axis_label_tready
    /* verilator lint_on UNUSEDSIGNAL */
);
  wire clk = aclk;
  wire reset = !aresetn;

  logic step, frame_ready, frame_done;
  logic [ADDRESS_BITS-1:0] pixel_address;
  logic [PIXEL_BITS-1:0] pixel;
  hmax_frames frames (
      .clk, .reset, .step, .frame_ready, .frame_done, .pixel_address, .pixel,
      .incoming(s_axis_pixel_tdata[PIXEL_BITS-1:0]), .valid(s_axis_pixel_tvalid), .ready(s_axis_pixel_tready)
  );

  logic [BANDS-1:0] band_full;
  logic [SCALE_BITS-1:0] scale;
  logic [ANGLES*S1_BITS-1:0] responses;
  logic coded_valid;
  hmax_s1 s1 (
      .clk, .reset, .step, .frame_ready, .frame_done, .pixel_address, .pixel, .band_full, .scale, .responses,
      .coded_valid
  );

  logic [ANGLES*CELL_BITS-1:0] codes;
  hmax_coder coder (.clk, .step, .scale, .responses, .codes);

  logic band_read;
  logic [BAND_BITS-1:0] band;
  logic [CELL_ADDRESS_BITS-1:0] cell_address;
  logic [ANGLES*CELL_BITS-1:0] cells;
  hmax_c1 c1 (
      .clk, .reset, .step, .scale, .codes, .valid(coded_valid), .band_full, .band_read, .band, .cell_address, .cells
  );

  logic [C2_BITS-1:0] distance;
  logic distance_valid, classifier_ready;
  hmax_s2 s2 (
      .clk, .reset, .band_full, .band_read, .band, .cell_address, .cells, .distance, .last(m_axis_c2_tlast),
      .valid(distance_valid), .ready(m_axis_c2_tready && classifier_ready)
  );

  // The port and the classifier take each distance in the same cycle.
  assign m_axis_c2_tdata  = `WHOLE_BYTES(C2_BITS)'(distance);
  assign m_axis_c2_tvalid = distance_valid && classifier_ready;

  logic [LABEL_BITS-1:0] label;
  assign m_axis_label_tdata = `WHOLE_BYTES(LABEL_BITS)'(label);
  if (CLASSES > 0) begin : trained
    hmax_classifier classifier (
        .clk, .reset, .distance, .take(m_axis_c2_tvalid && m_axis_c2_tready), .ready(classifier_ready), .label,
        .label_valid(m_axis_label_tvalid), .label_ready(m_axis_label_tready)
    );
  end else begin : untrained
    assign classifier_ready = 1;
    assign label = 0;
    assign m_axis_label_tvalid = 0;
  end
endmodule
