#pragma once

#include "core/data/Dictionary.h"
#include "core/settings/Options.h"

namespace hmax {

/// Cuts prototypes from the maps of some images, without holding them all. It is shown every image, chooses the
/// places, and is then shown the images that it chose. Different images may be shown from different threads.
///
/// Where prototype i of a size is cut depends only on the seed, the size, i and the images' shapes. So variants of a
/// model share their places, unless they have a least response, and a larger dictionary begins with the smaller one.
class PrototypeCutter {
public:
    PrototypeCutter(const DictionarySettings& settings, int64_t seed, int images, int planes, bool sparse);

    void survey(int image, const Maps& maps);
    /// Returns the images to cut from. Throws an Error that names the layer if some size fits none.
    std::vector<int> choosePlaces(const std::string& layer);
    /// The finest input level gives the thumbnails.
    void cut(int image, const Maps& maps, const Stack& input);

    std::vector<PrototypeSet> takeSets() { return std::move(m_sets); }

private:
    DictionarySettings m_settings;
    int64_t m_seed;
    std::vector<std::vector<std::pair<Span, Span>>> m_known; ///< The known rectangle of each image's bands.
    std::vector<Maps> m_strongest; ///< For each image, each cell's strongest plane. Only with a least response.
    std::vector<PrototypeSet> m_sets;
};

/// Fills in the crop of an origin, `extent` retinal units across.
void drawThumbnail(Origin& origin, const Stack& input, double extent);

/// A square on the retina of an image that has a name and a hash.
struct Selected {
    std::string imageName;
    std::string imageHash;
    double centreY = 0;
    double centreX = 0;
    double extent = 0;
};

/// The dictionary with one more prototype, cut where a window of the maps best covers the square, and its unit.
/// Throws an Error if no size fits anywhere.
std::pair<Dictionary, int> withPrototypeAt(Dictionary dictionary, const Stack& input, const Maps& maps,
                                           const Selected& square);

} // namespace hmax
