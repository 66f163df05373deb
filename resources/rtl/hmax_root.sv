// The whole part of a square root, one bit a step from the top. It takes BITS steps.
module hmax_root #(
    parameter int BITS = 2
) (
    input  logic              clk,
    input  logic              step,
    input  logic [2*BITS-1:0] square,
    output logic [BITS-1:0]   root
);
  // After i steps: the root so far, what is left over, and the digits that are still to be brought down.
  wire [BITS-1:0] roots[0:BITS];
  wire [BITS:0] remainders[0:BITS];
  wire [2*BITS-1:0] digits[0:BITS];
  assign roots[0] = 0;
  assign remainders[0] = 0;
  assign digits[0] = square;
  assign root = roots[BITS];

  for (genvar i = 0; i < BITS; i++) begin : stages
    wire [i+3:0] brought = {1'b0, remainders[i][i:0], digits[i][2*BITS-1-:2]};
    wire [i+3:0] left = brought - {1'b0, roots[i][i:0], 2'b01};
    wire goes = !left[i+3];

    logic [i:0] next_root;
    logic [i+1:0] next_remainder;
    logic [2*BITS-1:0] next_digits;
    always_ff @(posedge clk)
      if (step) begin
        next_root <= (i + 1)'({roots[i], goes});
        next_remainder <= (i + 2)'(goes ? left : brought);
        next_digits <= digits[i] << 2;
      end
    assign roots[i+1] = BITS'(next_root);
    assign remainders[i+1] = (BITS + 1)'(next_remainder);
    assign digits[i+1] = next_digits;
  end
endmodule
