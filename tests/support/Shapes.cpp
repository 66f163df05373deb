#include "tests/support/Shapes.h"

#include "core/base/Random.h"

#include <QDir>
#include <QImage>
#include <QPainter>

namespace hmax {

void writeShapes(const QString& folder, int count, int seed)
{
    const QStringList classes{"=1+1", "<b>x<b>", "a,\"b\""};
    for (int label = 0; label < classes.size(); ++label) {
        QDir(folder).mkpath(classes[label]);
        for (int i = 0; i < count; ++i) {
            Random random{seed, label, i};
            QImage image(96, 96, QImage::Format_Grayscale8);
            for (int pixel = 0; pixel < 96 * 96; ++pixel)
                image.scanLine(pixel / 96)[pixel % 96] = uchar(90 + random.below(30));
            QPainter painter(&image);
            painter.setRenderHint(QPainter::Antialiasing);
            painter.setPen(QPen(Qt::white, 3));
            painter.translate(40 + random.below(16), 40 + random.below(16));
            const int radius = 16 + random.below(10);
            if (label == 0)
                painter.drawEllipse(QPoint(), radius, radius);
            else if (label == 1)
                painter.drawLines(QList<QLine>{{-radius, 0, radius, 0}, {0, -radius, 0, radius}});
            else
                painter.drawPolygon(QPolygon(QList<QPoint>{{-radius, radius}, {radius, radius}, {0, -radius}}));
            painter.end();
            image.save(QDir(folder).filePath(classes[label] + QString("/%1.png").arg(i)));
        }
    }
}

} // namespace hmax
