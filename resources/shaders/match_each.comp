// Matching fused with the global pool, for prototypes that have planes or windows of their own. A group takes one
// prototype, and its threads share the windows.
#version 450
#extension GL_GOOGLE_include_directive : require
#include "common.glsl"

layout(local_size_x = 64) in;
layout(binding = 0) readonly buffer Canvas { float canvas[]; };
layout(binding = 1) readonly buffer Prototypes { vec2 prototypes[]; }; // (prototype, tap): its value and its plane.
layout(binding = 2) readonly buffer Table { int table[]; };
layout(binding = 3) writeonly buffer Results { Least results[]; };
layout(push_constant) uniform Constants {
    int metric, taps, firstOffset, firstResult;
    int firstRange, firstPrototype, area, planeStride;
};

shared Least leasts[64];

float sumAt(int prototype, int window)
{
    float sum = 0;
    float energy = 0;
    for (int tap = 0; tap < taps; ++tap) {
        const vec2 p = prototypes[prototype * taps + tap];
        const float x = canvas[window + int(p[1]) * planeStride + table[firstOffset + tap % area]];
        sum += metric == euclidean ? (x - p[0]) * (x - p[0]) : metric == manhattan ? abs(x - p[0]) : x * p[0];
        energy += x * x;
    }
    return metric == dotProduct ? angleSum(sum, energy) : sum;
}

void main()
{
    const int prototype = firstPrototype + int(gl_WorkGroupID.x);
    const int thread = int(gl_LocalInvocationID.x);
    const int firstWindow = table[firstRange + 2 * prototype];
    const int windowCount = table[firstRange + 2 * prototype + 1];
    Least best = Least(farthest, nowhere);
    for (int i = thread; i < windowCount; i += 64)
        best = lesser(best, Least(sumAt(prototype, table[firstWindow + i]), table[firstWindow + i]));
    leasts[thread] = best;
    barrier();
    if (thread == 0) {
        for (int i = 1; i < 64; ++i)
            best = lesser(best, leasts[i]);
        results[firstResult + prototype] = best;
    }
}
