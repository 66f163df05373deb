// The order of S1's work: for each filter size, a first pass down the columns and a second along the rows.
// Each stage of the pipeline counts for itself, so that only a valid bit has to travel with the data.
`include "hmax.svh"

module hmax_scan (
    input  logic                    clk,
    input  logic                    reset,
    input  logic                    advance,
    output logic [SCALE_BITS-1:0]   scale,
    output logic                    second_pass,
    output logic [PLACE_BITS-1:0]   row,
    output logic [$clog2(SIDE)-1:0] column,
    output logic [ADDRESS_BITS-1:0] address,      // row * SIDE + column
    output logic                    ends_pass
);
  wire last_row = row == PLACE_BITS'(SIDE - 1);
  wire last_column = column == $clog2(SIDE)'(SIDE - 1);
  assign ends_pass = last_row && last_column;

  always_ff @(posedge clk)
    if (reset) begin
      scale <= 0;
      second_pass <= 0;
    end else if (advance && ends_pass) begin
      second_pass <= !second_pass;
      if (second_pass) scale <= scale == SCALE_BITS'(SCALES - 1) ? 0 : scale + 1;
    end

  always_ff @(posedge clk)
    if (reset || (advance && ends_pass)) begin
      row <= 0;
      column <= 0;
      address <= 0;
    end else if (advance && second_pass) begin
      column <= last_column ? 0 : column + 1;
      if (last_column) row <= row + 1;
      address <= address + 1;
    end else if (advance) begin
      row <= last_row ? 0 : row + 1;
      if (last_row) column <= column + 1;
      address <= last_row ? ADDRESS_BITS'(column) + 1 : address + ADDRESS_BITS'(SIDE);
    end
endmodule
