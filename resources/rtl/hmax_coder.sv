// Turns S1 into what a band memory holds: C1's width and then, with levels, the number of the nearest level.
// Neither step changes which of two values is greater, so both can come before the maximum. It takes two steps.
`include "hmax.svh"

module hmax_coder (
    input  logic                        clk,
    input  logic                        step,
    /* verilator lint_off UNUSEDSIGNAL */
    input  logic [SCALE_BITS-1:0]       scale,      // Only levels depend on it.
    /* verilator lint_on UNUSEDSIGNAL */
    input  logic [ANGLES*S1_BITS-1:0]   responses,
    output logic [ANGLES*CELL_BITS-1:0] codes
);
  localparam int WIDE_BITS = S1_BITS + C1_BITS + 2;

  logic [ANGLES*C1_BITS-1:0] narrowed;
  for (genvar a = 0; a < ANGLES; a++) begin : angles
    wire [WIDE_BITS-1:0] doubled = WIDE_BITS'(responses[a*S1_BITS+:S1_BITS]) << (C1_BITS + 1) >> S1_BITS;
    wire [C1_BITS:0] rounded = (C1_BITS + 1)'((doubled + WIDE_BITS'(ROUND_NEAREST)) >> 1);
    always_ff @(posedge clk)
      if (step) narrowed[a*C1_BITS+:C1_BITS] <= rounded[C1_BITS] ? {C1_BITS{1'b1}} : rounded[C1_BITS-1:0];
  end

  if (LEVELS == 0) begin : plain
    always_ff @(posedge clk) if (step) codes <= narrowed;
  end else begin : levelled
    // For each angle, the least code of each level. Number 0 stands for the code 0.
    logic [ANGLES*LEVELS*C1_BITS-1:0] thresholds;
    hmax_rom #(.WIDTH(ANGLES * LEVELS * C1_BITS), .DEPTH(BANDS), .FILE("thresholds.hex")) threshold_rom (
        .clk, .address(BAND_BITS'(scale >> 1)), .data(thresholds)
    );
    for (genvar a = 0; a < ANGLES; a++) begin : angles
      logic [CELL_BITS-1:0] number;
      always_comb begin
        number = 0;
        for (int level = 0; level < LEVELS; level++)
          if (narrowed[a*C1_BITS+:C1_BITS] >= thresholds[(a*LEVELS+level)*C1_BITS+:C1_BITS])
            number = CELL_BITS'(level + 1);
      end
      always_ff @(posedge clk) if (step) codes[a*CELL_BITS+:CELL_BITS] <= number;
    end
  end
endmodule
