// |g . x| / ||x|| for one filter size. A thread gives one cell of four planes.
#version 450

layout(local_size_x = 16, local_size_y = 16) in;
layout(binding = 0) readonly buffer Image { float pixels[]; };
layout(binding = 1) readonly buffer Taps { vec4 taps[]; };
layout(binding = 2) writeonly buffer Maps { uint maps[]; }; // As bits, since a shader need not keep a NaN.
layout(push_constant) uniform Constants {
    int imageCols, rows, cols, planes, firstRow;
    int shift; // A pixel's index less its cell's.
    int supportedTop, supportedBottom, supportedLeft, supportedRight;
    int size, firstTap, normalised;
    uint unsupported;
    float noiseFloor;
};

vec4 responsesAt(int y, int x, int group)
{
    // The window's middle is taken off, so that a flat one leaves no rounding behind.
    const float middle = pixels[y * imageCols + x];
    int tap = firstTap + group * (size * size + 1);
    vec4 sums = vec4(0);
    float energy = 0;
    for (int r = -size / 2; r <= size / 2; ++r) {
        const int left = (y + r) * imageCols + x - size / 2;
        vec4 rowSums = vec4(0);
        float rowEnergy = 0;
        for (int c = 0; c < size; ++c, ++tap) {
            const float pixel = pixels[left + c];
            rowSums += taps[tap] * (pixel - middle);
            rowEnergy += pixel * pixel;
        }
        sums += rowSums;
        energy += rowEnergy;
    }
    sums += taps[tap] * middle;
    const float scale = normalised == 0 ? 1.0 / size : energy > 0 ? inversesqrt(energy) : 0;
    const vec4 responses = abs(sums) * scale;
    return responses * step(noiseFloor, responses);
}

void main()
{
    const int x = int(gl_GlobalInvocationID.x);
    const int y = int(gl_GlobalInvocationID.y) + firstRow;
    const int group = int(gl_GlobalInvocationID.z);
    if (y >= rows || x >= cols)
        return;
    uvec4 bits = uvec4(unsupported);
    if (y >= supportedTop && y < supportedBottom && x >= supportedLeft && x < supportedRight)
        bits = floatBitsToUint(responsesAt(y + shift, x + shift, group));
    for (int i = 0; i < 4 && 4 * group + i < planes; ++i)
        maps[((4 * group + i) * rows + y) * cols + x] = bits[i];
}
