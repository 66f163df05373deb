#pragma once

#include "app/figures/Scene.h"
#include "widgets/figure/Export.h"

// Figures are pure functions of a scene and of the room that they get, in the units of the layout.
// The more room, the more they show. They may be made on any thread.
namespace hmax {

Block layersFigure(const Scene& scene, QSizeF room);
Block filtersFigure(const Scene& scene, QSizeF room);
Block quantizationFigure(const Scene& scene, QSizeF room);
Block hardwareFigure(const Scene& scene, QSizeF room);
Block compareFigure(const Scene& scene, QSizeF room);

/// Whether there is room for all pages of a panel at once.
inline bool isSpacious(QSizeF room)
{
    return room.width() >= 820 && room.height() >= 560;
}

struct View {
    QString name;
    Text title;
    Block (*draw)(const Scene&, QSizeF) = nullptr;
    double exportAspect = 1.4;
    double exportWidthMm = 180;

    /// For a view that does not show the frame: all that it depends on. It is redrawn only when that changes.
    std::string (*dependsOn)(const Scene&) = nullptr;

    Figure figure(const Scene& scene, QSizeF room) const;

    /// Writes a .png, .svg or .pdf file. For the GUI thread only.
    void write(const QString& path, const Scene& scene, const Paper& paper, const Viewport& viewport = {}) const;
};

std::span<const View> views();

/// Throws a UsageError that lists the views.
const View& viewNamed(const QString& name);

} // namespace hmax
