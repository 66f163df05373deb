// One folded filter. Shorter sizes have zeros for their outer taps.
// In phase p of a step, multiplier m serves the two samples that lie m * REUSE + p from the middle.
`include "hmax.svh"

module hmax_filter (
    input  logic                                    clk,
    input  logic                                    step,
    input  logic [PHASE_BITS-1:0]                   phase,
    input  logic [SAMPLE_BITS-1:0]                  sample,
    input  logic                                    odd,
    input  logic [MULTIPLIERS*COEFFICIENT_BITS-1:0] taps,    // One cycle after their phase.
    output logic [PASS_BITS-1:0]                    result
);
  localparam int PRODUCT_BITS = SAMPLE_BITS + 1 + COEFFICIENT_BITS;
  localparam int TREE_CYCLES = $clog2(MULTIPLIERS);

  logic [LARGEST_SIZE*SAMPLE_BITS-1:0] window;  // The newest sample is the lowest.
  always_ff @(posedge clk) if (step) window <= {window[(LARGEST_SIZE-1)*SAMPLE_BITS-1:0], sample};

  logic [MULTIPLIERS*PRODUCT_BITS-1:0] products;
  for (genvar m = 0; m < MULTIPLIERS; m++) begin : multipliers
    logic signed [SAMPLE_BITS-1:0] newer, older;
    always_comb begin
      newer = 0;
      older = 0;
      for (int offset = m * REUSE; offset < (m + 1) * REUSE && offset <= RADIUS; offset++)
        if (REUSE == 1 || phase == PHASE_BITS'(offset - m * REUSE)) begin
          newer = window[(RADIUS-offset)*SAMPLE_BITS+:SAMPLE_BITS];
          if (offset > 0) older = window[(RADIUS+offset)*SAMPLE_BITS+:SAMPLE_BITS];
        end
    end

    // To subtract is to add the complement and 1, so one adder does both.
    wire signed [SAMPLE_BITS:0] first = (SAMPLE_BITS + 1)'(newer);
    wire signed [SAMPLE_BITS:0] second = (SAMPLE_BITS + 1)'(older);
    wire signed [COEFFICIENT_BITS-1:0] tap = taps[m*COEFFICIENT_BITS+:COEFFICIENT_BITS];
    logic signed [SAMPLE_BITS:0] folded;
    logic signed [PRODUCT_BITS-1:0] product;
    always_ff @(posedge clk) begin
      folded  <= first + (odd ? ~second : second) + (SAMPLE_BITS + 1)'(odd);
      product <= folded * tap;
    end
    assign products[m*PRODUCT_BITS+:PRODUCT_BITS] = product;
  end

  logic [PASS_BITS-1:0] of_phase;
  hmax_adder_tree #(.COUNT(MULTIPLIERS), .FROM(PRODUCT_BITS), .TO(PASS_BITS)) tree (
      .clk, .terms(products), .sum(of_phase)
  );

  // The tree's sums arrive this many cycles after their phase.
  localparam int LATE = 2 + TREE_CYCLES;
  wire ends_step = REUSE == 1 || phase == PHASE_BITS'((LATE + REUSE - 1) % REUSE);
  logic [PASS_BITS-1:0] partial;
  wire [PASS_BITS-1:0] total = partial + of_phase;
  always_ff @(posedge clk) begin
    partial <= ends_step ? 0 : total;
    if (ends_step) result <= total;
  end
endmodule
