// The input FIFO. It holds FIFO_DEPTH whole images, and S1 reads the oldest of them in any order.
`include "hmax.svh"

module hmax_frames (
    input logic clk,
    input logic reset,

    input  logic [PIXEL_BITS-1:0] incoming,
    input  logic                  valid,
    output logic                  ready,

    input  logic                    step,
    output logic                    frame_ready,
    input  logic                    frame_done,
    input  logic [ADDRESS_BITS-1:0] pixel_address,
    output logic [PIXEL_BITS-1:0]   pixel
);
  localparam int DEPTH = FIFO_DEPTH * PIXELS;
  localparam int BITS = $clog2(DEPTH);
  localparam int COUNT_BITS = $clog2(FIFO_DEPTH + 1);

  logic [COUNT_BITS-1:0] whole_frames;
  logic [ADDRESS_BITS-1:0] pixels_loaded;
  logic [BITS-1:0] next_free, oldest_frame;

  assign ready = !reset && whole_frames != COUNT_BITS'(FIFO_DEPTH);
  assign frame_ready = whole_frames != 0;
  wire write = valid && ready;
  wire frame_loaded = write && pixels_loaded == ADDRESS_BITS'(PIXELS - 1);

  always_ff @(posedge clk)
    if (reset) begin
      whole_frames <= 0;
      pixels_loaded <= 0;
      next_free <= 0;
      oldest_frame <= 0;
    end else begin
      whole_frames <= whole_frames + COUNT_BITS'(frame_loaded) - COUNT_BITS'(frame_done);
      if (write) pixels_loaded <= frame_loaded ? 0 : pixels_loaded + 1;
      if (write) next_free <= next_free == BITS'(DEPTH - 1) ? 0 : next_free + 1;
      if (frame_done) oldest_frame <= oldest_frame == BITS'(DEPTH - PIXELS) ? 0 : oldest_frame + BITS'(PIXELS);
    end

  hmax_memory #(.WIDTH(PIXEL_BITS), .DEPTH(DEPTH)) memory (
      .clk, .write, .write_address(next_free), .write_data(incoming),
      .read(step), .read_address(oldest_frame + BITS'(pixel_address)), .read_data(pixel)
  );
endmodule
