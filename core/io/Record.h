#pragma once

#include "core/network/Network.h"
#include "core/settings/Row.h"

namespace hmax {

/// How a result was made. Every table, result and figure carries this, and settings can be read back from it.
struct Recorded {
    Settings settings;
    std::optional<Settings> versus{};  ///< B, where two were compared.
    std::vector<Phase> laterPhases{};  ///< Those after the features whose settings had an effect.
    std::optional<Network> network{};  ///< If one network served throughout.
    bool learntInEachRun = false;      ///< Otherwise: each run cut its own dictionary from its training images.
    std::vector<std::string> inputs{}; ///< Paths, which may name frames. Their files are read to hash them.
    std::optional<int> unknownUnits{}; ///< The features that some image has no value for.
};

/// A JSON object, which docs/files.md describes.
std::string recordText(const Recorded& recorded, const Job& job = {});

enum class DictionaryOrigin { Bundled, OwnImages, Unrecorded };
DictionaryOrigin originOf(const Dictionary& dictionary);

/// Whether JSON holds a record whose dictionary its settings alone would not give.
bool recordNeedsModel(std::string_view text);

} // namespace hmax
