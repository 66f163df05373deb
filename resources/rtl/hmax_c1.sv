// C1 and the band memories. A cell is the maximum over 2 x 2 square blocks, and over the band's two filter sizes.
// A name that ends in a number is that many steps behind the codes.
`include "hmax.svh"
/* verilator lint_off PINCONNECTEMPTY */

module hmax_c1 (
    input logic                        clk,
    input logic                        reset,
    input logic                        step,
    input logic [SCALE_BITS-1:0]       scale,
    input logic [ANGLES*CELL_BITS-1:0] codes,
    input logic                        valid,

    // A band is full from when C1 has written it until S2 has read it.
    output logic [BANDS-1:0]             band_full,
    input  logic                         band_read,
    input  logic [BAND_BITS-1:0]         band,
    input  logic [CELL_ADDRESS_BITS-1:0] cell_address,
    output logic [ANGLES*CELL_BITS-1:0]  cells
);
  localparam int WORD = ANGLES * CELL_BITS;
  localparam int ACROSS_BITS = `INDEX_BITS(MOST_CELLS);
  localparam int INDEX_BITS = `INDEX_BITS(MOST_CELLS * MOST_CELLS);

  function automatic logic [WORD-1:0] greater(input logic [WORD-1:0] x, input logic [WORD-1:0] y);
    for (int a = 0; a < WORD; a += CELL_BITS) greater[a+:CELL_BITS] = `MAX(x[a+:CELL_BITS], y[a+:CELL_BITS]);
  endfunction

  logic second_pass, ends_pass;
  logic [PLACE_BITS-1:0] row;
  logic [$clog2(SIDE)-1:0] scanned_column;
  wire [PLACE_BITS-1:0] column = PLACE_BITS'(scanned_column);
  hmax_scan scan (
      .clk, .reset, .advance(step && valid), .scale(), .second_pass, .row, .column(scanned_column), .address(),
      .ends_pass
  );

  // Where the scan is among the blocks. The first row and the first column always lie outside them.
  wire [BAND_BITS-1:0] own_band = BAND_BITS'(scale >> 1);
  wire [PLACE_BITS-1:0] extent = `ENTRY(BAND_EXTENTS, own_band, PLACE_BITS);
  wire [PLACE_BITS-1:0] block_end = `ENTRY(BLOCK_SIDES, own_band, PLACE_BITS) - 1;
  wire in_rows = second_pass && PLACE_BITS'(row - `ENTRY(FIRST_ROWS, scale, PLACE_BITS)) < extent;
  wire in_blocks = in_rows && PLACE_BITS'(column - `ENTRY(FIRST_COLUMNS, scale, PLACE_BITS)) < extent;
  logic [PLACE_BITS-1:0] x_in_block, y_in_block, blocks_across;
  logic has_upper;
  wire ends_across = x_in_block == block_end;
  wire ends_down = y_in_block == block_end;
  always_ff @(posedge clk)
    if (step) begin
      x_in_block <= !in_blocks || ends_across ? 0 : x_in_block + 1;
      blocks_across <= !in_blocks ? 0 : blocks_across + PLACE_BITS'(ends_across);
      if (!in_rows) begin
        y_in_block <= 0;
        has_upper  <= 0;
      end else if (column == PLACE_BITS'(SIDE - 1)) begin
        y_in_block <= ends_down ? 0 : y_in_block + 1;
        has_upper  <= has_upper || ends_down;
      end
    end

  // Along the row: the maximum over two neighbouring blocks.
  logic [WORD-1:0] running, left_block, strip_1;
  logic strip_valid_1, opens_1, closes_1, has_upper_1;
  logic [ACROSS_BITS-1:0] across_1;
  wire [WORD-1:0] block = x_in_block == 0 ? codes : greater(running, codes);
  wire [ACROSS_BITS-1:0] across = ACROSS_BITS'(blocks_across) - 1;
  always_ff @(posedge clk)
    if (step) begin
      running <= block;
      if (ends_across) left_block <= block;
      strip_1 <= greater(left_block, block);
      strip_valid_1 <= in_blocks && ends_across && blocks_across != 0;
      {opens_1, closes_1, has_upper_1, across_1} <= {y_in_block == 0, ends_down, has_upper, across};
    end

  // Down the columns: each column of cells keeps the maxima of its upper and its lower blocks.
  logic [WORD-1:0] upper_1, lower_so_far_1, pooled_2;
  wire [WORD-1:0] lower_1 = opens_1 ? strip_1 : greater(lower_so_far_1, strip_1);
  hmax_memory #(.WIDTH(2 * WORD), .DEPTH(MOST_CELLS)) strips (
      .clk, .write(step && strip_valid_1), .write_address(across_1),
      .write_data({closes_1 ? lower_1 : upper_1, lower_1}),
      .read(step), .read_address(across), .read_data({upper_1, lower_so_far_1})
  );
  logic pooled_valid_2;
  logic [INDEX_BITS-1:0] index_1, index_2;
  wire pooled_valid_1 = strip_valid_1 && closes_1 && has_upper_1;
  always_ff @(posedge clk)
    if (step) begin
      pooled_2 <= greater(upper_1, lower_1);
      pooled_valid_2 <= pooled_valid_1;
      index_1 <= second_pass && row == 0 ? 0 : index_1 + INDEX_BITS'(pooled_valid_1);
      index_2 <= index_1;
    end

  // Across the sizes: the smaller size's cells wait here for the larger's.
  logic [WORD-1:0] smaller_2;
  hmax_memory #(.WIDTH(WORD), .DEPTH(MOST_CELLS * MOST_CELLS)) smaller_size (
      .clk, .write(step && pooled_valid_2), .write_address(index_2), .write_data(pooled_2),
      .read(step), .read_address(index_1), .read_data(smaller_2)
  );
  hmax_memory #(.WIDTH(WORD), .DEPTH(ALL_CELLS)) bands (
      .clk, .write(step && pooled_valid_2),
      .write_address(`ENTRY(BAND_ADDRESSES, own_band, CELL_ADDRESS_BITS) + CELL_ADDRESS_BITS'(index_2)),
      .write_data(scale[0] ? greater(smaller_2, pooled_2) : pooled_2),
      .read(1'b1), .read_address(cell_address), .read_data(cells)
  );

  logic [2:1] ends_band_at;
  wire ends_band = valid && second_pass && ends_pass && (scale[0] || scale == SCALE_BITS'(SCALES - 1));
  always_ff @(posedge clk)
    if (reset) begin
      ends_band_at <= 0;
      band_full <= 0;
    end else begin
      if (step) ends_band_at <= {ends_band_at[1], ends_band};
      for (int b = 0; b < BANDS; b++)
        if (step && ends_band_at[2] && own_band == BAND_BITS'(b)) band_full[b] <= 1;
        else if (band_read && band == BAND_BITS'(b)) band_full[b] <= 0;
    end
endmodule
