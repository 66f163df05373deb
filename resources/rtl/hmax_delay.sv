// Gives its input STEPS steps later. STEPS is at least 1.
module hmax_delay #(
    parameter int WIDTH = 1,
    parameter int STEPS = 1
) (
    input  logic             clk,
    input  logic             step,
    input  logic [WIDTH-1:0] early,
    output logic [WIDTH-1:0] late
);
  logic [STEPS*WIDTH-1:0] held;
  always_ff @(posedge clk) if (step) held <= (STEPS * WIDTH)'({held, early});
  assign late = held[(STEPS-1)*WIDTH+:WIDTH];
endmodule
