// The linear classifier. Each distance is standardised, and then added to one class's score in each cycle.
`include "hmax.svh"

module hmax_classifier (
    input logic clk,
    input logic reset,

    input  logic [C2_BITS-1:0] distance,
    input  logic               take,
    output logic               ready,

    output logic [LABEL_BITS-1:0] label,
    output logic                  label_valid,
    input  logic                  label_ready
);
  localparam int FEATURE_BITS = `INDEX_BITS(FEATURES);
  localparam int SCALED_BITS = `MAX(C2_BITS + GAIN_BITS + 2, STANDARD_BITS);
  localparam logic signed [SCALED_BITS-1:0] REACH = SCALED_BITS'(1 << (STANDARD_BITS - 2));
  localparam logic [2:0] WAITING = 0, SCALING = 1, HOLDING = 2, ADDING = 3, FINISHING = 4;

  logic [2:0] state;
  logic [FEATURE_BITS-1:0] feature;
  logic [LABEL_BITS-1:0] class_0, class_1, class_2;
  logic [$clog2(FEATURES*CLASSES)-1:0] weight_address;
  wire last_feature = feature == FEATURE_BITS'(FEATURES - 1);
  wire last_class = class_0 == LABEL_BITS'(CLASSES - 1);
  wire label_taken = label_valid && label_ready;
  assign ready = state == WAITING;

  always_ff @(posedge clk)
    if (reset || label_taken) begin
      state <= WAITING;
      {feature, class_0, weight_address} <= 0;
    end else if (state == ADDING) begin
      weight_address <= weight_address + 1;
      class_0 <= last_class ? 0 : class_0 + 1;
      if (last_class) state <= last_feature ? FINISHING : WAITING;
      if (last_class && !last_feature) feature <= feature + 1;
    end else if (take || state == SCALING || state == HOLDING) state <= state + 1;

  // standard = (distance - centre) * gain / 2^GAIN_SHIFT, rounded down and held within 8 deviations.
  logic [C2_BITS-1:0] centre, held_distance;
  logic [GAIN_BITS-1:0] gain;
  hmax_rom #(.WIDTH(GAIN_BITS + C2_BITS), .DEPTH(FEATURES), .FILE("standardisation.hex")) standardisation (
      .clk, .address(feature), .data({gain, centre})
  );
  wire signed [C2_BITS:0] centred = {1'b0, held_distance} - {1'b0, centre};
  logic signed [SCALED_BITS-1:0] product;
  wire signed [SCALED_BITS-1:0] scaled = product >>> GAIN_SHIFT;
  logic signed [STANDARD_BITS-1:0] standard;
  always_ff @(posedge clk) begin
    if (take) held_distance <= distance;
    product <= centred * $signed({1'b0, gain});
    if (state == HOLDING) standard <= STANDARD_BITS'(scaled > REACH ? REACH : scaled < -REACH ? -REACH : scaled);
  end

  logic signed [WEIGHT_BITS-1:0] weight_1;
  logic signed [WEIGHT_BITS+STANDARD_BITS-1:0] part_2;
  logic signed [SCORE_BITS-1:0] bias_2, so_far_2, best;
  logic [2:1] adding_at, first_at, last_at;
  wire signed [SCORE_BITS-1:0] score_2 = (first_at[2] ? bias_2 : so_far_2) + SCORE_BITS'(part_2);
  wire final_2 = adding_at[2] && last_at[2];
  hmax_rom #(.WIDTH(WEIGHT_BITS), .DEPTH(FEATURES * CLASSES), .FILE("weights.hex")) weights (
      .clk, .address(weight_address), .data(weight_1)
  );
  hmax_rom #(.WIDTH(SCORE_BITS), .DEPTH(CLASSES), .FILE("biases.hex")) biases (.clk, .address(class_1), .data(bias_2));
  hmax_memory #(.WIDTH(SCORE_BITS), .DEPTH(CLASSES)) scores (
      .clk, .write(adding_at[2]), .write_address(class_2), .write_data(score_2),
      .read(1'b1), .read_address(class_1), .read_data(so_far_2)
  );

  // The first class wins a tie.
  always_ff @(posedge clk) begin
    adding_at <= reset ? 0 : {adding_at[1], state == ADDING};
    first_at <= {first_at[1], feature == 0};
    last_at <= {last_at[1], last_feature};
    {class_2, class_1} <= {class_1, class_0};
    part_2 <= weight_1 * standard;
    if (final_2 && (class_2 == 0 || score_2 > best)) begin
      best  <= score_2;
      label <= class_2;
    end
    if (reset || label_taken) label_valid <= 0;
    else if (final_2 && class_2 == LABEL_BITS'(CLASSES - 1)) label_valid <= 1;
  end
endmodule
