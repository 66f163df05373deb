#pragma once

#include "core/base/Job.h"
#include "core/base/Text.h"
#include "core/data/Shape.h"
#include "core/data/StoredMaps.h"

#include <memory>
#include <optional>

namespace hmax {

class Matching;
struct Matches;

/// What one layer gives for one image. Its shape's form says which members are set.
struct Activity {
    Shape shape;

    // Form::Stored
    StoredMaps maps{};
    StoredMaps unquantized{}; ///< Only if the maps were rounded to levels.
    /// Only for the input of a network that sees motion. Its planes are frames, and the maps are the middle one.
    std::shared_ptr<const Stack> clip{};
    /// Only for the input of a network that sees colour: red - green, yellow - blue and grey - 1/2.
    std::shared_ptr<const Maps> opponents{};

    // Form::Matches
    std::shared_ptr<const Matching> matching{};

    // Form::Values
    std::shared_ptr<const Matches> best{};
    std::vector<float> values{};

    int64_t operations = 0; ///< Multiplies, or comparisons where a layer has none.
    /// Spent here on behalf of the match below, which computes nothing until it is pooled.
    int64_t matchOperations = 0;
    double matchMilliseconds = 0;

    const StoredMaps& beforeQuantization() const { return unquantized ? unquantized : maps; }
};

size_t byteSize(const Activity& activity);

/// The arithmetic of one unit, done again in double precision from the layer below.
struct Explanation {
    struct Picture {
        enum class Look {
            Grey,      ///< Plane 0, from black at 0 to white at 1.
            Signed,    ///< Plane 0, on a scale that is centred on 0.
            Magnitude, ///< Plane 0, from 0 to the largest value among the unit's pictures.
            Bars,      ///< Only for Planes::Angles: each cell's stronger planes, as strokes at their angles.
        };

        Stack values;
        Text caption;
        Look look = Look::Magnitude;
        std::optional<Field> box{}; ///< On the picture's own cells.
    };

    Field field; ///< Of the cells below that it reads.
    std::vector<Picture> pictures{};
    std::vector<Text> lines{};
    double value = unknown;      ///< Before any rounding or quantization. For a match it is the distance.
    std::vector<Cell> drivers{}; ///< The cells below that matter. The Inspector follows the first, if any.
};

struct RunContext {
    const Job& job;
    size_t mostScales = SIZE_MAX; ///< Only the finest so many are needed, so the others may be left out.
};

/// A layer with all that it has learnt. It is immutable, so threads may share it. LayerKind.h says what else a
/// subclass declares.
class Layer {
public:
    Layer() = default;
    Layer(const Layer&) = delete;
    Layer& operator=(const Layer&) = delete;
    virtual ~Layer() = default;

    virtual Activity run(const Activity& from, const RunContext& context) const = 0;

    /// The cell may be unknown. By default it is taken to follow from the cell at the same place below.
    virtual Explanation explain(const Activity& from, const Activity& own, Cell cell) const;

    /// How many of the finest scales below it needs for so many of its own.
    virtual size_t scalesNeededFor(size_t /*scales*/) const { return SIZE_MAX; }
    /// Roughly what it holds, for the cache.
    virtual size_t byteSize() const { return 0; }
};

inline size_t byteSize(const Layer& layer)
{
    return layer.byteSize();
}

/// For the lines of an explanation.
inline double shown(double value)
{
    return roundedTo(value, 4);
}

} // namespace hmax
