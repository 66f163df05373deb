// At each cell, the planes that lie under a share of the way from the least to the greatest become 0.
#version 450
#extension GL_GOOGLE_include_directive : require
#include "common.glsl"

layout(local_size_x = 16, local_size_y = 16) in;
layout(binding = 0) buffer Maps { uint maps[]; };
layout(push_constant) uniform Constants {
    int rows, cols, planes;
    float share;
};

void main()
{
    const int cell = int(gl_GlobalInvocationID.y) * cols + int(gl_GlobalInvocationID.x);
    if (gl_GlobalInvocationID.y >= rows || gl_GlobalInvocationID.x >= cols || isUnknown(maps[cell]))
        return;
    float least = farthest;
    float most = -farthest;
    for (int plane = 0; plane < planes; ++plane) {
        const float value = uintBitsToFloat(maps[plane * rows * cols + cell]);
        least = min(least, value);
        most = max(most, value);
    }
    const float threshold = min(least + share * (most - least), most);
    for (int plane = 0; plane < planes; ++plane) {
        if (uintBitsToFloat(maps[plane * rows * cols + cell]) < threshold)
            maps[plane * rows * cols + cell] = 0;
    }
}
