// Long division of several numerators by one divisor, one bit a step. It takes BITS + 1 steps.
// A quotient that needs more than BITS bits raises its overflow.
module hmax_divider #(
    parameter int COUNT = 1,
    parameter int NUMERATOR_BITS = 4,  // At least DIVISOR_BITS + BITS.
    parameter int DIVISOR_BITS = 2,
    parameter int BITS = 2
) (
    input  logic                            clk,
    input  logic                            step,
    input  logic [COUNT*NUMERATOR_BITS-1:0] numerators,
    input  logic [DIVISOR_BITS-1:0]         divisor,
    output logic [COUNT*BITS-1:0]           quotients,
    output logic [COUNT-1:0]                overflows
);
  localparam int HIGH_BITS = NUMERATOR_BITS - BITS;

  logic [BITS*DIVISOR_BITS-1:0] divisors;
  always_ff @(posedge clk) if (step) divisors <= (BITS * DIVISOR_BITS)'({divisors, divisor});

  for (genvar n = 0; n < COUNT; n++) begin : divisions
    wire [NUMERATOR_BITS-1:0] numerator = numerators[n*NUMERATOR_BITS+:NUMERATOR_BITS];
    wire [HIGH_BITS-1:0] high = numerator[NUMERATOR_BITS-1:BITS];
    hmax_delay #(.STEPS(BITS + 1)) late_overflow (
        .clk, .step, .early(high >= HIGH_BITS'(divisor)), .late(overflows[n])
    );

    // The remainder lies above the digits. As the numerator's digits leave at the top, the quotient's enter below.
    wire [DIVISOR_BITS+BITS-1:0] states[0:BITS];
    logic [DIVISOR_BITS+BITS-1:0] first_state;
    always_ff @(posedge clk) if (step) first_state <= numerator[DIVISOR_BITS+BITS-1:0];
    assign states[0] = first_state;
    assign quotients[n*BITS+:BITS] = states[BITS][BITS-1:0];

    for (genvar i = 0; i < BITS; i++) begin : stages
      wire [DIVISOR_BITS:0] brought = states[i][DIVISOR_BITS+BITS-1:BITS-1];
      wire [DIVISOR_BITS:0] left = brought - {1'b0, divisors[i*DIVISOR_BITS+:DIVISOR_BITS]};
      wire goes = !left[DIVISOR_BITS];
      logic [DIVISOR_BITS+BITS-1:0] next_state;
      always_ff @(posedge clk)
        if (step) next_state <= {DIVISOR_BITS'(goes ? left : brought), states[i][BITS-2:0], goes};
      assign states[i+1] = next_state;
    end
  end
endmodule
