# make sim     Runs the bench under Verilator. It fails unless every result equals the integer model's.
# make lint    Runs Verilator's lint.
# make synth   Runs Yosys, and counts what the design takes of the device.
include device.mk

SOURCES = $(wildcard hmax_*.sv)
HEADERS = $(wildcard *.svh)
VERILATOR_FLAGS = -Wall --unroll-count 2048

.PHONY: sim lint synth clean

sim: obj_dir/Vbench
	obj_dir/Vbench

obj_dir/Vbench: bench.sv $(SOURCES) $(HEADERS)
	verilator --binary -j 0 $(VERILATOR_FLAGS) -Wno-fatal --top-module bench bench.sv $(SOURCES) > build.log

lint:
	verilator --lint-only $(VERILATOR_FLAGS) --top-module hmax_top $(SOURCES)

# The memories are left empty and the modules apart, which takes a minute where filled ones take many.
synth:
	yosys -qq -l synth.log -p 'read_verilog -sv -defer -DEMPTY_MEMORIES $(SOURCES); $(SYNTHESIS) -top hmax_top'
	awk -f count.awk synth.log

clean:
	rm -rf obj_dir build.log synth.log simulated.vcd
