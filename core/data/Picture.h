#pragma once

#include "core/data/Stack.h"

#include <functional>
#include <memory>
#include <optional>
#include <string>

namespace hmax {

/// The numbers in a file that stand for black and for white.
struct SampleRange {
    double black = 0;
    double white = 1;
};

struct Film;

/// Grey, from 0 for black to 1 for white, with alpha as an optional second plane.
class Picture : public Stack {
public:
    Picture(Stack planes, std::optional<SampleRange> range = {}) : Stack(std::move(planes)), m_range(range) {}

    /// For samples of over 8 bits, which seldom fill their type: the file's numbers that 0 and 1 stand for.
    const std::optional<SampleRange>& range() const { return m_range; }

    /// Null for a still picture.
    const Film* film() const { return m_film.get(); }
    void setFilm(std::shared_ptr<const Film> film) { m_film = std::move(film); }

    /// Red - green and yellow - blue, each as a picture whose grey is (1 + that) / 2. None for a grey picture. Few
    /// networks want them, so they are made when they are asked for.
    std::vector<Picture> opponents() const { return m_opponents ? m_opponents() : std::vector<Picture>(); }
    bool hasColours() const { return bool(m_opponents); }
    void setOpponents(std::function<std::vector<Picture>()> make) { m_opponents = std::move(make); }

    /// Of the grey pixels, so it stays the same when a file is renamed or saved in another lossless format.
    std::string hash() const;

private:
    std::optional<SampleRange> m_range;
    std::shared_ptr<const Film> m_film;
    std::function<std::vector<Picture>()> m_opponents;
};

} // namespace hmax
