// One port that writes and one that reads, a cycle later. Nothing here uses a word in the cycle that writes it.
`include "hmax.svh"

module hmax_memory #(
    parameter int WIDTH = 1,
    parameter int DEPTH = 2,
    parameter FILE = ""
) (
    input  logic                          clk,
    input  logic                          write,
    input  logic [`INDEX_BITS(DEPTH)-1:0] write_address,
    input  logic [WIDTH-1:0]              write_data,
    input  logic                          read,
    input  logic [`INDEX_BITS(DEPTH)-1:0] read_address,
    output logic [WIDTH-1:0]              read_data
);
  (* no_rw_check *) logic [WIDTH-1:0] words[0:DEPTH-1];

`ifndef EMPTY_MEMORIES
  initial if (FILE != "") $readmemh(FILE, words);
`endif

  always @(posedge clk) begin
    if (write) words[write_address] <= write_data;
    if (read) read_data <= words[read_address];
  end
endmodule
