# Adds up the cells in the last table of a Yosys log. A memory or a shift register in LUTs counts as the LUTs that it
# fills, and a Xilinx block RAM of 18 Kibit as half a block.
/^=== /                          { luts = registers = dsps = rams = 0 }
NF != 2                          { next }
$1 ~ /^(LUT[1-6]|INV|SRL.*E)$/   { luts += $2 }
$1 ~ /^(RAM64X1D|CCU2C)$/        { luts += 2 * $2 }
$1 ~ /^RAM(32M|64M|128X1D)$/     { luts += 4 * $2 }
$1 == "TRELLIS_DPR16X4"          { luts += 6 * $2 }
$1 ~ /^(FD[CPRS]E|TRELLIS_FF)$/  { registers += $2 }
$1 ~ /^(DSP48E1|MULT18X18D)$/    { dsps += $2 }
$1 ~ /^(RAMB36E1|P?DPW?16KD)$/   { rams += $2 }
$1 == "RAMB18E1"                 { rams += $2 / 2 }
END { printf "Yosys counts %d LUTs, %d registers, %d DSPs and %g block RAMs.\n", luts, registers, dsps, rams }
