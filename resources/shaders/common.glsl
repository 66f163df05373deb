// By its bits, since a compiler may assume that no float is a NaN.
bool isUnknown(uint bits)
{
    return (bits & 0x7fffffffu) > 0x7f800000u;
}

// In the order of Metric.
const int euclidean = 0;
const int manhattan = 1;
const int dotProduct = 2;

const float farthest = 3e38;
const int nowhere = 0x7fffffff;

struct Least {
    float sum;
    int window;
};

// The first window wins a tie.
Least lesser(Least a, Least b)
{
    return b.sum < a.sum || (b.sum == a.sum && b.window < a.window) ? b : a;
}

// For a prototype of unit norm: 2 - 2 cos.
float angleSum(float product, float energy)
{
    return max(0, 2 - 2 * (energy > 0 ? product * inversesqrt(energy) : 0));
}
