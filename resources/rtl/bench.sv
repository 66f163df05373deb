// Sends images through hmax_top, and stops with an error at the first result that differs from the integer model's.
// The first FREE_IMAGES run freely, for the period and the timeline. The others meet gaps and back-pressure.
`include "hmax.svh"

module bench;
  localparam int ALL_IMAGES = FREE_IMAGES + `MAX(VECTOR_IMAGES, 4);
  localparam longint PATIENCE = 8 * MODELLED_LATENCY + 8 * MODELLED_PERIOD + 100_000;

  logic [PIXEL_BITS-1:0] pixels[0:VECTOR_IMAGES*PIXELS-1];
  logic [C2_BITS-1:0] expected_c2[0:VECTOR_IMAGES*FEATURES-1];
  initial $readmemh("pixels.hex", pixels);
  initial $readmemh("expected_c2.hex", expected_c2);

  logic aclk = 0;
  longint cycle = -4;
  initial forever #1 aclk = !aclk;
  always @(posedge aclk) cycle <= cycle + 1;
  wire aresetn = cycle >= 0;

  int sent = 0, pixel = 0, received = 0, feature = 0, labelled = 0;
  logic [31:0] chance = 1;
  always @(posedge aclk) chance <= chance * 1664525 + 1013904223;

  // A pixel that is offered stays offered until it is taken.
  logic pixel_ready, pixel_waits = 0;
  wire arrives = pixel != 0 || ARRIVAL_CYCLES == 0 || (pixel_ready && cycle % `MAX(ARRIVAL_CYCLES, 1) == 0);
  wire pixel_valid = pixel_waits || (aresetn && sent < ALL_IMAGES && arrives && (sent < FREE_IMAGES || chance[31]));
  always @(posedge aclk) begin
    pixel_waits <= pixel_valid && !pixel_ready;
    if (pixel_valid && pixel_ready) begin
      pixel <= (pixel + 1) % PIXELS;
      if (pixel == PIXELS - 1) sent <= sent + 1;
    end
  end

  // After the free images, the output stops for long enough to hold up S2 and then S1.
  longint first_end = 0, last_end = 0, last_result = 0;
  wire held_up = received == FREE_IMAGES && cycle < last_end + 4 * MODELLED_PERIOD;
  wire c2_ready = received < FREE_IMAGES || (!held_up && chance[30]);
  wire label_ready = labelled < FREE_IMAGES || chance[29:27] == 0;

  logic [`WHOLE_BYTES(C2_BITS)-1:0] c2;
  logic [`WHOLE_BYTES(LABEL_BITS)-1:0] label;
  logic c2_valid, c2_last, label_valid;
  hmax_top dut (
      .aclk, .aresetn,
      .s_axis_pixel_tdata(`WHOLE_BYTES(PIXEL_BITS)'(pixels[sent%VECTOR_IMAGES*PIXELS+pixel])),
      .s_axis_pixel_tvalid(pixel_valid), .s_axis_pixel_tready(pixel_ready),
      .m_axis_c2_tdata(c2), .m_axis_c2_tlast(c2_last), .m_axis_c2_tvalid(c2_valid), .m_axis_c2_tready(c2_ready),
      .m_axis_label_tdata(label), .m_axis_label_tvalid(label_valid), .m_axis_label_tready(label_ready)
  );

  logic c2_waits = 0;
  wire [`WHOLE_BYTES(C2_BITS)-1:0] expected = `WHOLE_BYTES(C2_BITS)'(expected_c2[received%VECTOR_IMAGES*FEATURES+feature]);
  always @(posedge aclk)
    if (aresetn) begin
      c2_waits <= c2_valid && !c2_ready;
      if (c2_waits && !c2_valid) $fatal(1, "FAIL: a C2 value was withdrawn before it was taken.");
      if (c2_valid && (c2 !== expected || c2_last !== (feature == FEATURES - 1)))
        $fatal(1, "FAIL: image %0d, C2 value %0d: expected %0d, found %0d.", received, feature, expected, c2);
      if (c2_valid && c2_ready) begin
        last_result <= cycle;
        feature <= c2_last ? 0 : feature + 1;
        if (c2_last) received <= received + 1;
        if (c2_last && received == 1) first_end <= cycle;
        if (c2_last && received == FREE_IMAGES - 1) last_end <= cycle;
      end
      if (cycle > last_result + PATIENCE) $fatal(1, "FAIL: image %0d never came out.", received);
    end

  if (CLASSES > 0) begin : trained
    logic [SCORE_BITS-1:0] scores[0:VECTOR_IMAGES*CLASSES-1];
    logic [LABEL_BITS-1:0] labels[0:VECTOR_IMAGES-1];
    initial $readmemh("expected_scores.hex", scores);
    initial $readmemh("expected_labels.hex", labels);
    wire [31:0] scored = 32'(dut.trained.classifier.class_2);
    always @(posedge aclk)
      if (aresetn) begin
        if (dut.trained.classifier.final_2 &&
            dut.trained.classifier.score_2 !== scores[labelled%VECTOR_IMAGES*CLASSES+scored])
          $fatal(1, "FAIL: image %0d: the score of class %0d differs.", labelled, scored);
        if (label_valid && 32'(label) !== 32'(labels[labelled%VECTOR_IMAGES]))
          $fatal(1, "FAIL: image %0d: expected class %0d, found %0d.", labelled, labels[labelled%VECTOR_IMAGES], label);
        if (label_valid && label_ready) labelled <= labelled + 1;
      end
  end else begin : untrained
    always @(posedge aclk) if (aresetn && (label_valid || label != 0)) $fatal(1, "FAIL: a label came from nowhere.");
  end

  always @(posedge aclk)
    if (received == ALL_IMAGES && (CLASSES == 0 || labelled == ALL_IMAGES)) begin
      $display("PASS: %0d images equal the integer model.", ALL_IMAGES);
      $display("Period: %0d cycles simulated, %0d modelled.", (last_end - first_end) / (longint'(FREE_IMAGES) - 2),
               MODELLED_PERIOD);
      $finish;
    end

  // The timeline. Activities are numbered as in the VCD of hmax hardware.
  localparam int LOAD = 1, OVERHEAD = 2, FIRST_PASS = 3, SECOND_PASS = 4, BLOCKED = 5, POOL = 6, MATCH = 7;
  int filtered = 0, pooled = 0, matched = 0, file;
  always @(posedge aclk)
    if (aresetn) begin
      if (dut.frame_done) filtered <= filtered + 1;
      if (dut.step && dut.c1.ends_band && 32'(dut.scale) == SCALES - 1) pooled <= pooled + 1;
      if (dut.s2.ends_image) matched <= matched + 1;
    end

  initial begin
    file = $fopen("simulated.vcd");
    $fdisplay(file, "$version HMAX Explorer, simulated, format 1 $end\n$timescale 1 ps $end\n$scope module hmax $end");
    for (int track = 0; track < 4; track++) begin
      $fdisplay(file, "$scope module %0s $end", track == 0 ? "input" : track == 1 ? "s1" : track == 2 ? "c1" : "s2");
      $fdisplay(file, "$var wire 32 a%0d activity $end\n$var wire 32 i%0d image $end", track, track);
      $fdisplay(file, "$var wire 32 b%0d band $end\n$var wire 32 n%0d size $end\n$upscope $end", track, track);
    end
    $fdisplay(file, "$upscope $end\n$enddefinitions $end");
  end

  logic [127:0] shown[0:3];
  task automatic show(input int track, input int activity, input int image, input int band, input int size);
    logic [127:0] state;
    state = activity != 0 && image < FREE_IMAGES ? {activity, image + 32'sd1, band, size} : 0;
    if (cycle == 0 || state != shown[track])
      $fdisplay(file, "#%0d\nb%0b a%0d\nb%0b i%0d\nb%0b b%0d\nb%0b n%0d", longint'(1e12 * cycle / CLOCK_HERTZ),
                state[127:96], track, state[95:64], track, state[63:32], track, state[31:0], track);
    shown[track] <= state;
  endtask

  wire [31:0] pass = dut.s1.blocked ? BLOCKED : dut.s1.second_pass ? SECOND_PASS : FIRST_PASS;
  always @(posedge aclk)
    if (aresetn && received <= FREE_IMAGES) begin
      show(0, pixel_valid && pixel_ready ? LOAD : 0, sent, 0, 0);
      if (dut.s1.running) show(1, pass, filtered, 0, `ENTRY(SIZES, dut.s1.scanned_scale, 32));
      else show(1, dut.frame_ready ? OVERHEAD : 0, filtered, 0, 0);
      show(2, dut.c1.valid && dut.c1.second_pass ? POOL : 0, pooled, 32'(dut.c1.own_band) + 1,
           `ENTRY(SIZES, dut.scale, 32));
      show(3, dut.s2.matching ? MATCH : 0, matched, 32'(dut.band) + 1, `ENTRY(PROTOTYPE_SIDES, dut.s2.walk.set, 32));
    end
endmodule
