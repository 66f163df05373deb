// A memory that keeps the contents of its file. Its idle write port lets Yosys count it without reading the file.
`include "hmax.svh"

module hmax_rom #(
    parameter int WIDTH = 1,
    parameter int DEPTH = 2,
    parameter FILE = ""
) (
    input  logic                          clk,
    input  logic [`INDEX_BITS(DEPTH)-1:0] address,
    output logic [WIDTH-1:0]              data
);
  hmax_memory #(.WIDTH(WIDTH), .DEPTH(DEPTH), .FILE(FILE)) memory (
      .clk, .write(1'b0), .write_address(address), .write_data(WIDTH'(0)),
      .read(1'b1), .read_address(address), .read_data(data)
  );
endmodule
