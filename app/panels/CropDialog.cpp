#include "app/panels/CropDialog.h"

#include "core/input/Input.h"
#include "widgets/figure/FigureView.h"

#include <QDialogButtonBox>
#include <QPushButton>
#include <QVBoxLayout>
#include <cmath>

namespace hmax {

CropDialog::CropDialog(Workspace& workspace, QWidget* parent)
    : QDialog(parent), m_workspace(workspace), m_canvas(new FigureView)
{
    InputSettings input = workspace.settings().input;
    input.resize = Resize::LongSide;
    input.size = 640;
    m_picture = std::make_shared<const Stack>(scaledPicture(*workspace.frame().picture, input));

    setWindowTitle(tr("Crop"));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(600, 460);
    m_canvas->setAccessibleName(tr("Drag a box around the part to keep"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    const QPushButton* whole = buttons->addButton(tr("Keep All"), QDialogButtonBox::ResetRole);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_canvas, 1);
    layout->addWidget(buttons);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(whole, &QPushButton::clicked, this, [this] { crop({-1e4, -1e4, 2e4, 2e4}); });
    connect(m_canvas, &FigureView::boxed, this, &CropDialog::crop);
    display();
}

/// The box is in the picture's pixels, from its centre.
void CropDialog::crop(const QRectF& box)
{
    const auto percentCut = [](double kept, int side) {
        return std::clamp(std::round(50 - 100 * kept / side), 0.0, 95.0);
    };
    m_workspace.change(tr("cropping"), [&](Setup& setup) {
        StimulusSettings& stimulus = setup.settings.stimulus;
        stimulus.cropLeft = percentCut(-box.left(), m_picture->cols());
        stimulus.cropRight = percentCut(box.right(), m_picture->cols());
        stimulus.cropTop = percentCut(-box.top(), m_picture->rows());
        stimulus.cropBottom = percentCut(box.bottom(), m_picture->rows());
    });
    display();
}

void CropDialog::display()
{
    const StimulusSettings& stimulus = m_workspace.settings().stimulus;
    const QSizeF size(m_picture->cols(), m_picture->rows());
    const QRectF percents(QPointF(stimulus.cropLeft - 50, stimulus.cropTop - 50),
                          QPointF(50 - stimulus.cropRight, 50 - stimulus.cropBottom));
    const Tile tile{.stack = m_picture,
                    .boxes = {QTransform::fromScale(size.width() / 100, size.height() / 100).mapRect(percents)},
                    .takesBoxes = true};
    const Mosaic mosaic{.tiles = {tile}, .scale = {ColorMap::Grey}, .frame = size, .colorBar = false, .centred = true};
    m_canvas->setFigure(std::make_shared<const Figure>(Figure{{m_canvas->accessibleName(), mosaic}}));
}

} // namespace hmax
