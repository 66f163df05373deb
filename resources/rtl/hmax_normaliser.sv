// S1 = fit(round(|R| 2^o / N)), where R = 2^s (signed sum of second passes) - m (sum of the window), and N is the
// window's norm with 8 fraction bits.
`include "hmax.svh"

module hmax_normaliser (
    input  logic                         clk,
    input  logic                         step,
    input  logic [SCALE_BITS-1:0]        scale,
    input  logic [FILTERS*PASS_BITS-1:0] filtered,  // At FILTERED.
    input  logic [SUM_BITS-1:0]          sum,       // At SUMMED, like the next.
    input  logic [ENERGY_BITS-1:0]       energy,
    output logic [ANGLES*S1_BITS-1:0]    responses  // At NORMALISED.
);
  // The numerators take four steps, and are ready together with the root.
  localparam int BEGUN = ROOTED - 4;
  localparam int UP = `MAX(LEAST_OUTPUT_SHIFT + 1, 0);
  localparam int DOWN = `MAX(-LEAST_OUTPUT_SHIFT - 1, 0);
  localparam int SHIFTED_BITS = RESPONSE_BITS + UP + (1 << OUTPUT_SHIFT_BITS);
  localparam int NUMERATOR_BITS = `MAX(SHIFTED_BITS - DOWN, QUOTIENT_BITS + NORM_BITS);

  logic [NORM_BITS-1:0] norm;
  hmax_root #(.BITS(NORM_BITS)) square_root (.clk, .step, .square((2 * NORM_BITS)'({energy, 16'b0})), .root(norm));

  logic [FILTERS*PASS_BITS-1:0] seconds;
  logic [SUM_BITS-1:0] window_sum;
  hmax_delay #(.WIDTH(FILTERS * PASS_BITS), .STEPS(BEGUN - FILTERED)) late_passes (
      .clk, .step, .early(filtered), .late(seconds)
  );
  hmax_delay #(.WIDTH(SUM_BITS), .STEPS(BEGUN - SUMMED)) late_sum (.clk, .step, .early(sum), .late(window_sum));

  logic [ANGLES*MEAN_BITS-1:0] means;
  hmax_rom #(.WIDTH(ANGLES * MEAN_BITS), .DEPTH(SCALES), .FILE("means.hex")) mean_rom (
      .clk, .address(scale), .data(means)
  );
  wire [FIRST_SHIFT_BITS-1:0] first_shift = `ENTRY(FIRST_SHIFTS, scale, FIRST_SHIFT_BITS);
  wire [OUTPUT_SHIFT_BITS-1:0] output_shift = `ENTRY(OUTPUT_SHIFTS, scale, OUTPUT_SHIFT_BITS);

  // Each quotient is doubled, so that its lowest bit says which way to round.
  logic [ANGLES*NUMERATOR_BITS-1:0] numerators;
  logic [ANGLES*QUOTIENT_BITS-1:0] quotients;
  logic [ANGLES-1:0] overflows;
  hmax_divider #(.COUNT(ANGLES), .NUMERATOR_BITS(NUMERATOR_BITS), .DIVISOR_BITS(NORM_BITS), .BITS(QUOTIENT_BITS))
      divider (.clk, .step, .numerators, .divisor(norm == 0 ? 1 : norm), .quotients, .overflows);

  for (genvar a = 0; a < ANGLES; a++) begin : angles
    localparam logic [32*SCALES-1:0] OWN_ADDED = ADDED_FILTERS[32*SCALES*a+:32*SCALES];
    localparam logic [32*SCALES-1:0] OWN_SUBTRACTED = SUBTRACTED_FILTERS[32*SCALES*a+:32*SCALES];
    localparam logic [FILTERS-1:0] WIRED = `ENTRY(WIRED_FILTERS, a, FILTERS);
    wire [FILTERS-1:0] added = `ENTRY(OWN_ADDED, scale, FILTERS);
    wire [FILTERS-1:0] subtracted = `ENTRY(OWN_SUBTRACTED, scale, FILTERS);

    logic [RESPONSE_BITS-1:0] term, terms;
    always_comb begin
      terms = 0;
      for (int f = 0; f < FILTERS; f++) begin
        term = RESPONSE_BITS'($signed(seconds[f*PASS_BITS+:PASS_BITS]));
        if (WIRED[f]) terms = terms + (added[f] ? term : subtracted[f] ? ~term : 0) + RESPONSE_BITS'(subtracted[f]);
      end
    end

    wire signed [MEAN_BITS-1:0] mean = means[a*MEAN_BITS+:MEAN_BITS];
    logic signed [MEAN_BITS+SUM_BITS:0] offset;
    logic [RESPONSE_BITS-1:0] held_terms, response, magnitude;
    logic [NUMERATOR_BITS-1:0] numerator;
    wire [RESPONSE_BITS-1:0] subtrahend = RESPONSE_BITS'(offset);
    wire [SHIFTED_BITS-1:0] shifted = SHIFTED_BITS'(magnitude) << UP << output_shift;
    always_ff @(posedge clk)
      if (step) begin
        held_terms <= terms;
        offset <= mean * $signed({1'b0, window_sum});
        response <= (held_terms << LEAST_FIRST_SHIFT << first_shift) - subtrahend;
        magnitude <= response[RESPONSE_BITS-1] ? -response : response;
        numerator <= NUMERATOR_BITS'(shifted >> DOWN);
      end
    assign numerators[a*NUMERATOR_BITS+:NUMERATOR_BITS] = numerator;

    wire [QUOTIENT_BITS:0] doubled = {1'b0, quotients[a*QUOTIENT_BITS+:QUOTIENT_BITS]};
    wire [QUOTIENT_BITS:0] rounded = (doubled + (QUOTIENT_BITS + 1)'(ROUND_NEAREST)) >> 1;
    logic [S1_BITS-1:0] fitted;
    hmax_fit #(.FROM(QUOTIENT_BITS + 2), .TO(S1_BITS)) fit (.value({overflows[a], rounded}), .fitted);
    always_ff @(posedge clk) if (step) responses[a*S1_BITS+:S1_BITS] <= fitted;
  end
endmodule
