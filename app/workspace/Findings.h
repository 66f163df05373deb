#pragma once

#include "core/hardware/DesignSpace.h"
#include "core/recognition/Experiment.h"

#include <QStringList>

#include <bitset>

namespace hmax {

// What long tasks have found. All are immutable, so figures on other threads may share them.

/// Examples of each class: files, or frames that were taught and exist only here.
struct ClassSet {
    struct Example {
        int label = 0;
        QString path;
        std::shared_ptr<const Stack> picture{};
    };

    QString title;
    QStringList classes;
    std::vector<Example> examples;

    LabelledImages labelled() const;
    /// Empty for a taught frame.
    QStringList paths() const;
    int taughtCount() const;
};

struct Assessment {
    std::shared_ptr<const ClassSet> classes;
    Protocol protocol;
    std::vector<Variant> variants; ///< A and B, or one alone.
    std::vector<Evaluation> evaluations;
    uint64_t identity = newIdentity();
};

/// The open images, each through the model.
struct Survey {
    static constexpr int mostImages = 1000;

    struct Image {
        QString path;
        std::shared_ptr<const Stack> thumbnail;
        std::vector<float> distances;
        std::vector<std::array<float, 3>>
            boxes;     ///< Of each prototype's best match: y, x and side, in thumbnail pixels.
        int place = 0; ///< Among the open images.
    };
    /// For the input, S1, C1 and C2. One that is too large has no rows.
    using Matrices = std::array<Matrix, 4>;
    using Layers = std::bitset<3>; ///< Those below C2.

    int offered = 0; ///< The number of open images, used or not.
    Layers layers{}; ///< That were asked for.
    std::vector<Image> images;
    Matrix c2; ///< Normalised.
    Matrices dissimilarities;
    std::optional<Matrices> ofPinned;
    std::vector<Text> notes;
};

struct Findings {
    std::shared_ptr<const ClassSet> classes;
    std::shared_ptr<const Assessment> assessment;
    std::shared_ptr<const Survey> survey; ///< Null while it is out of date, like the one below.
    std::shared_ptr<const DesignSpace> designs;
};

/// The picture inside a square of unknown pixels, at most `side` across.
Stack thumbnailOf(const Stack& picture, int side);

} // namespace hmax
