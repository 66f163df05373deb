// fit(value, TO): saturates, or keeps the low bits if the design wraps.
`include "hmax.svh"

module hmax_fit #(
    parameter int FROM = 2,
    parameter int TO = 2,
    parameter int SIGNED = 0
) (
    input  logic [FROM-1:0] value,
    output logic [TO-1:0]   fitted
);
  localparam int BITS = `MAX(FROM, TO) + 1;
  localparam logic [TO-1:0] HIGHEST = {TO{1'b1}} >> SIGNED;

  wire negative = SIGNED != 0 && value[FROM-1];
  wire [BITS-1:0] extended = {{(BITS - FROM) {negative}}, value};
  wire fits = extended[BITS-1:TO-SIGNED] == {(BITS - TO + SIGNED) {negative}};
  assign fitted = WRAP != 0 || fits ? extended[TO-1:0] : negative ? ~HIGHEST : HIGHEST;
endmodule
