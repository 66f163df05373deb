// The sum of each window's pixels and of their squares, during a second pass. Both are ready at SUMMED.
// A name that ends in a number is that many steps behind the scan.
`include "hmax.svh"

module hmax_window_sums (
    input  logic                    clk,
    input  logic                    reset,
    input  logic                    step,
    input  logic                    active,
    input  logic [SCALE_BITS-1:0]   scale,
    input  logic [PLACE_BITS-1:0]   row,
    input  logic [$clog2(SIDE)-1:0] column,
    input  logic [PIXEL_BITS-1:0]   pixel,   // One step behind.
    output logic [SUM_BITS-1:0]     sum,
    output logic [ENERGY_BITS-1:0]  energy
);
  localparam int LINE_BITS = $clog2(LARGEST_SIZE * SIDE);
  localparam int ACROSS_BITS = $clog2(SIDE);
  localparam int RING_BITS = $clog2(LARGEST_SIZE + 2);
  localparam int BOTH_BITS = SUM_BITS + ENERGY_BITS;

  logic [4:1] active_at;
  always_ff @(posedge clk)
    if (reset) active_at <= 0;
    else if (step) active_at <= {active_at[3:1], active};

  // The last n rows go round a ring, so the pixel that leaves a window is where the one that enters will go.
  logic [LINE_BITS-1:0] line_address_0, line_address_1;
  logic [PIXEL_BITS-1:0] oldest_1;
  logic full_1;
  always_ff @(posedge clk)
    if (step) begin
      line_address_0 <= !active || line_address_0 == `ENTRY(LAST_OF_LINES, scale, LINE_BITS) ? 0 : line_address_0 + 1;
      line_address_1 <= line_address_0;
      full_1 <= row >= `ENTRY(SIZES, scale, PLACE_BITS);
    end
  hmax_memory #(.WIDTH(PIXEL_BITS), .DEPTH(LARGEST_SIZE * SIDE)) lines (
      .clk, .write(step && active_at[1]), .write_address(line_address_1), .write_data(pixel),
      .read(step), .read_address(line_address_0), .read_data(oldest_1)
  );

  // entering^2 - leaving^2 = (entering - leaving) (entering + leaving), which takes one multiplier.
  wire [PIXEL_BITS-1:0] leaving_1 = full_1 ? oldest_1 : 0;
  logic signed [PIXEL_BITS:0] change_2, change_3;
  logic signed [PIXEL_BITS+1:0] both_2;
  logic signed [2*PIXEL_BITS+2:0] square_change_3;
  always_ff @(posedge clk)
    if (step) begin
      change_2 <= {1'b0, pixel} - {1'b0, leaving_1};
      both_2 <= {2'b0, pixel} + {2'b0, leaving_1};
      change_3 <= change_2;
      square_change_3 <= change_2 * both_2;
    end

  // The sums of each column's last n pixels.
  logic [ACROSS_BITS-1:0] column_2, column_3;
  logic top_2, top_3;
  hmax_delay #(.WIDTH(ACROSS_BITS + 1), .STEPS(2)) place (
      .clk, .step, .early({row == 0, column}), .late({top_2, column_2})
  );
  logic [SUM_BITS-1:0] sum_above, column_sum_4;
  logic [ENERGY_BITS-1:0] energy_above, column_energy_4;
  wire [SUM_BITS-1:0] column_sum_3 = (top_3 ? 0 : sum_above) + SUM_BITS'(change_3);
  wire [ENERGY_BITS-1:0] column_energy_3 = (top_3 ? 0 : energy_above) + ENERGY_BITS'(square_change_3);
  hmax_memory #(.WIDTH(BOTH_BITS), .DEPTH(SIDE)) columns (
      .clk, .write(step && active_at[3]), .write_address(column_3), .write_data({column_sum_3, column_energy_3}),
      .read(step), .read_address(column_2), .read_data({sum_above, energy_above})
  );
  always_ff @(posedge clk)
    if (step) begin
      {top_3, column_3} <= {top_2, column_2};
      column_sum_4 <= column_sum_3;
      column_energy_4 <= column_energy_3;
    end

  // A window is the difference of two running totals along the row. They may wrap, since the difference does not.
  logic [SUM_BITS-1:0] total_sum_5, sum_ahead, sum_behind;
  logic [ENERGY_BITS-1:0] total_energy_5, energy_ahead, energy_behind;
  logic [RING_BITS-1:0] newest;
  always_ff @(posedge clk)
    if (reset) begin
      total_sum_5 <= 0;
      total_energy_5 <= 0;
      newest <= 0;
    end else if (step) begin
      newest <= newest + 1;
      if (active_at[4]) total_sum_5 <= total_sum_5 + column_sum_4;
      if (active_at[4]) total_energy_5 <= total_energy_5 + column_energy_4;
    end

  wire [RING_BITS-1:0] middle = newest - RING_BITS'(RADIUS + 1);
  wire [RING_BITS-1:0] radius = `ENTRY(SIZES, scale, RING_BITS) >> 1;
  hmax_memory #(.WIDTH(BOTH_BITS), .DEPTH(1 << RING_BITS)) ahead (
      .clk, .write(step), .write_address(newest), .write_data({total_sum_5, total_energy_5}),
      .read(step), .read_address(middle + radius), .read_data({sum_ahead, energy_ahead})
  );
  hmax_memory #(.WIDTH(BOTH_BITS), .DEPTH(1 << RING_BITS)) behind (
      .clk, .write(step), .write_address(newest), .write_data({total_sum_5, total_energy_5}),
      .read(step), .read_address(middle - radius - RING_BITS'(1)), .read_data({sum_behind, energy_behind})
  );
  always_ff @(posedge clk)
    if (step) begin
      sum <= sum_ahead - sum_behind;
      energy <= energy_ahead - energy_behind;
    end
endmodule
