// Copies the known cells of one band onto the canvas, where all bands lie in margins of zeros.
#version 450

layout(local_size_x = 16, local_size_y = 16) in;
layout(binding = 0) readonly buffer Band { float band[]; };
layout(binding = 1) writeonly buffer Canvas { float canvas[]; };
layout(push_constant) uniform Constants {
    int rows, cols, top, bottom, left, right;
    int origin, stride, planeStride;
};

void main()
{
    const ivec3 cell = ivec3(gl_GlobalInvocationID) + ivec3(left, top, 0);
    if (cell.y < bottom && cell.x < right)
        canvas[cell.z * planeStride + origin + cell.y * stride + cell.x] = band[(cell.z * rows + cell.y) * cols + cell.x];
}
