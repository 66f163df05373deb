#pragma once

namespace hmax {

struct PixelSize {
    int rows = 0;
    int cols = 0;

    bool operator==(const PixelSize&) const = default;
};

/// In a picture's own pixels, from its top left corner. It may reach outside the picture.
struct Box {
    double top = 0;
    double left = 0;
    double height = 0;
    double width = 0;

    static Box around(double y, double x, double height, double width)
    {
        return {y - height / 2, x - width / 2, height, width};
    }

    double centreY() const { return top + height / 2; }
    double centreX() const { return left + width / 2; }
    bool contains(double y, double x) const { return y >= top && y < top + height && x >= left && x < left + width; }
    bool operator==(const Box&) const = default;
};

} // namespace hmax
