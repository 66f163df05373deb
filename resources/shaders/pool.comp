// The maximum or the mean of the known cells in a window of one or two scales. A thread gives one cell.
#version 450
#extension GL_GOOGLE_include_directive : require
#include "common.glsl"

layout(local_size_x = 16, local_size_y = 16) in;
layout(binding = 0) readonly buffer Finer { uint finer[]; };
layout(binding = 1) readonly buffer Coarser { uint coarser[]; };
layout(binding = 2) readonly buffer Windows { ivec2 windows[]; }; // For each scale: those of the rows, then of the columns.
layout(binding = 3) writeonly buffer Maps { uint maps[]; };
layout(push_constant) uniform Constants {
    int rows, cols, scales, firstWindow;
    int finerRows, finerCols, coarserRows, coarserCols;
    int takesMean;
    float power;
    uint nothingKnown;
};

void main()
{
    const ivec3 cell = ivec3(gl_GlobalInvocationID);
    if (cell.y >= rows || cell.x >= cols)
        return;
    float most = -farthest;
    float sum = 0;
    int count = 0;
    for (int scale = 0; scale < scales; ++scale) {
        const ivec2 down = windows[firstWindow + scale * (rows + cols) + cell.y];
        const ivec2 across = windows[firstWindow + scale * (rows + cols) + rows + cell.x];
        for (int y = down[0]; y < down[1]; ++y) {
            for (int x = across[0]; x < across[1]; ++x) {
                const uint bits = scale == 0 ? finer[(cell.z * finerRows + y) * finerCols + x]
                                             : coarser[(cell.z * coarserRows + y) * coarserCols + x];
                if (isUnknown(bits))
                    continue;
                most = max(most, uintBitsToFloat(bits));
                sum += uintBitsToFloat(bits);
                ++count;
            }
        }
    }
    float value = takesMean != 0 ? sum / max(count, 1) : most;
    if (power != 1 && value > 0)
        value = power == 0.5 ? sqrt(value) : pow(value, power);
    maps[(cell.z * rows + cell.y) * cols + cell.x] = count > 0 ? floatBitsToUint(value) : nothingKnown;
}
