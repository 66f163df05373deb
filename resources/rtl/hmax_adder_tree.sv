// The sum of signed terms, $clog2(COUNT) cycles later.
module hmax_adder_tree #(
    parameter int COUNT = 2,
    parameter int FROM = 2,
    parameter int TO = 3
) (
    /* verilator lint_off UNUSEDSIGNAL */
    input  logic                  clk,    // A single term needs none.
    /* verilator lint_on UNUSEDSIGNAL */
    input  logic [COUNT*FROM-1:0] terms,
    output logic [TO-1:0]         sum
);
  localparam int LEAVES = 1 << $clog2(COUNT);

  // Node n adds nodes 2n and 2n + 1. Synthesis removes those that only add zeros.
  wire [TO-1:0] nodes[1:2*LEAVES-1];
  for (genvar n = 1; n < 2 * LEAVES; n++) begin : tree
    if (n < LEAVES) begin : adder
      logic [TO-1:0] held;
      always_ff @(posedge clk) held <= nodes[2*n] + nodes[2*n+1];
      assign nodes[n] = held;
    end else if (n < LEAVES + COUNT) begin : term
      assign nodes[n] = TO'($signed(terms[(n-LEAVES)*FROM+:FROM]));
    end else begin : padding
      assign nodes[n] = 0;
    end
  end
  assign sum = nodes[1];
endmodule
