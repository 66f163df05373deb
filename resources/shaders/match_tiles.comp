// Matching fused with the global pool, laid out like a matrix product. A group takes 64 prototypes through its slice of
// the windows, 64 at a time, and each thread holds 4 x 4 of those sums. Only the least sums leave the group.
#version 450
#extension GL_GOOGLE_include_directive : require
#extension GL_EXT_control_flow_attributes : require
#include "common.glsl"

layout(local_size_x = 16, local_size_y = 16) in;
layout(binding = 0) readonly buffer Canvas { float canvas[]; };
layout(binding = 1) readonly buffer Prototypes { vec4 prototypes[]; }; // (tap, prototype)
layout(binding = 2) readonly buffer Table { int table[]; };
layout(binding = 3) writeonly buffer Results { Least results[]; }; // (slice, prototype)
layout(push_constant) uniform Constants {
    int metric, taps, firstOffset, firstResult;
    int firstWindow, windowCount, prototypeCount;
};

// 16 taps of the tile's windows, and of its prototypes.
shared vec4 windowTaps[16][16];
shared vec4 prototypeTaps[16][16];
shared Least leasts[64][16];

int across = int(gl_LocalInvocationID.x);
int down = int(gl_LocalInvocationID.y);

void load(int tap, ivec4 windows)
{
    vec4 x = vec4(0);
    vec4 p = vec4(0);
    if (tap < taps) {
        const ivec4 cells = windows + table[firstOffset + tap];
        x = vec4(canvas[cells[0]], canvas[cells[1]], canvas[cells[2]], canvas[cells[3]]);
        p = prototypes[(tap * gl_NumWorkGroups.x + gl_WorkGroupID.x) * 16 + across];
    }
    barrier();
    windowTaps[down][across] = x;
    prototypeTaps[down][across] = p;
    barrier();
}

void main()
{
    Least best[4];
    [[unroll]] for (int p = 0; p < 4; ++p)
        best[p] = Least(farthest, nowhere);

    for (int first = 64 * int(gl_WorkGroupID.y); first < windowCount; first += 64 * int(gl_NumWorkGroups.y)) {
        ivec4 windows; // Past the end, the last one is repeated.
        [[unroll]] for (int w = 0; w < 4; ++w)
            windows[w] = table[firstWindow + min(first + 16 * w + across, windowCount - 1)];
        mat4 sums = mat4(0);
        vec4 energies = vec4(0);
        for (int tap = 0; tap < taps; tap += 16) {
            load(tap + down, windows);
            [[unroll]] for (int k = 0; k < 16; ++k) {
                const vec4 x = windowTaps[k][across];
                const vec4 p = prototypeTaps[k][down];
                if (metric == euclidean) {
                    const mat4 differences = mat4(x - p[0], x - p[1], x - p[2], x - p[3]);
                    sums += matrixCompMult(differences, differences);
                } else if (metric == manhattan) {
                    sums += mat4(abs(x - p[0]), abs(x - p[1]), abs(x - p[2]), abs(x - p[3]));
                } else {
                    sums += outerProduct(x, p);
                    energies += x * x;
                }
            }
        }
        [[unroll]] for (int p = 0; p < 4; ++p) {
            [[unroll]] for (int w = 0; w < 4; ++w) {
                const float sum = metric == dotProduct ? angleSum(sums[p][w], energies[w]) : sums[p][w];
                best[p] = lesser(best[p], Least(sum, windows[w]));
            }
        }
    }

    [[unroll]] for (int p = 0; p < 4; ++p)
        leasts[4 * down + p][across] = best[p];
    barrier();
    const int own = int(gl_LocalInvocationIndex);
    const int prototype = 64 * int(gl_WorkGroupID.x) + own;
    if (own < 64 && prototype < prototypeCount) {
        Least least = leasts[own][0];
        for (int i = 1; i < 16; ++i)
            least = lesser(least, leasts[own][i]);
        results[firstResult + int(gl_WorkGroupID.y) * prototypeCount + prototype] = least;
    }
}
