#pragma once

#include "app/workspace/Workspace.h"

#include <QDialog>

namespace hmax {

class FigureView;

/// Shows the whole of the present frame. A box that is dragged on it becomes the crop.
class CropDialog : public QDialog {
    Q_OBJECT

public:
    CropDialog(Workspace& workspace, QWidget* parent);

private:
    void crop(const QRectF& box);
    void display();

    Workspace& m_workspace;
    std::shared_ptr<const Stack> m_picture;
    FigureView* m_canvas;
};

} // namespace hmax
