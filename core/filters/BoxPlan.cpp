// A box's sum is four entries of an integral image, whatever its size.
#include "core/filters/FilterPlan.h"

#include <array>
#include <opencv2/imgproc.hpp>

namespace hmax {
namespace {

class BoxPlan : public FilterPlan {
public:
    explicit BoxPlan(const FilterBank& bank) : m_bank(bank)
    {
        for (const Filter& filter : bank.filters) {
            mixes.push_back({{componentCount++, 1}});
            multipliesPerPixel += int(filter.impulses.size());
        }
    }

    void prepare(PaddedImage& image) const override
    {
        // OpenCV puts the sum that ends at a pixel one row down and one column right of it. Leaving out
        // the first row and column, which are margin, cancels that.
        image.upright.resize(image.pixels.size());
        image.tilted.resize(2 * image.pixels.size(), 0.0);
        const cv::Mat pixels(image.height, image.stride, CV_32F, image.pixels.data());
        cv::Mat upright(pixels.size(), CV_64F, image.upright.data());
        cv::Mat tilted(pixels.size(), CV_64F, image.tilted.data());
        cv::Mat squares;
        cv::integral(pixels(cv::Range(1, pixels.rows), cv::Range(1, pixels.cols)), upright, squares, tilted, CV_64F);

        // The regions of two neighbouring pixels overlap in the region that ends between them, one row up.
        const double* atPixel = image.tilted.data();
        double* between = image.tilted.data() + image.pixels.size();
        for (size_t i = image.stride; i + 1 < image.pixels.size(); ++i)
            between[i] = atPixel[i] + atPixel[i + 1] - between[i - image.stride];
    }

    void respond(const PaddedImage& image, int y, int x, int width, int sizeCount,
                 kernels::Rows components) const override
    {
        constexpr size_t corners = 8;
        for (int f = 0; f < sizeCount * m_bank.orientations; ++f) {
            const Filter& filter = m_bank.filters[f];
            std::array<int, corners> offsets{};
            std::array<double, corners> weights{};
            for (size_t i = 0; i < corners; ++i) {
                const Impulse& impulse = filter.impulses[i];
                const int firstEntry = impulse.between ? int(image.pixels.size()) : 0;
                offsets[i] = firstEntry + impulse.row * image.stride + impulse.column;
                weights[i] = impulse.weight;
            }
            const Buffer<double>& integral = filter.tilted ? image.tilted : image.upright;
            kernels::weightedSum(&integral[image.index(y, x)], offsets, weights, width, components[f]);
        }
    }

private:
    FilterBank m_bank;
};

} // namespace

std::unique_ptr<FilterPlan> boxPlan(const FilterBank& bank)
{
    return std::make_unique<BoxPlan>(bank);
}

} // namespace hmax
