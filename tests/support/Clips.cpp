#include "tests/support/Clips.h"

#include "tests/support/Fixtures.h"

#include <QDir>

namespace hmax {
namespace {

constexpr int side = 64;

} // namespace

Stack movingSquare(int frame, int across, int down, int look)
{
    constexpr int squareSide = 28;
    const int travel = frame % 24 - 12;
    const int top = (side - squareSide) / 2 + travel * down;
    const int left = (side - squareSide) / 2 + travel * across;
    Stack picture = Stack::image(side, side);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const bool inside = Span{0, squareSide}.contains(y - top) && Span{0, squareSide}.contains(x - left);
            Random grain = inside ? Random{look, (y - top) / 3, (x - left) / 3} : Random{-look, y / 3, x / 3};
            picture.at(0, y, x) = float(grain.below(256)) / 255;
        }
    }
    return picture;
}

void writeClip(const QString& path, int frames, int across, int down, int look, int frameRate)
{
    QByteArray bytes = QString("YUV4MPEG2 W%1 H%1 F%2:1 Ip A1:1 Cmono\n").arg(side).arg(frameRate).toLatin1();
    for (int frame = 0; frame < frames; ++frame) {
        bytes += "FRAME\n";
        const Stack picture = movingSquare(frame, across, down, look);
        for (const float grey : picture.values())
            bytes += char(qRound(255 * grey));
    }
    QDir().mkpath(QFileInfo(path).path());
    writeFile(path, bytes);
}

} // namespace hmax
