#include "app/figures/Parts.h"
#include "app/panels/FigureControls.h"
#include "core/io/MeasuredFile.h"
#include "widgets/Translation.h"
#include "widgets/figure/FigureView.h"

#include <QCheckBox>
#include <QFileDialog>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QToolButton>

namespace hmax {

// The controls of the panels that are about a set of images: similarity and recognition.

void FigurePanel::addMatrixControls()
{
    addLayerChoice(
        tr("The layer that is shown large"), keptLayers,
        [this] { return matrixLayer(m_workspace.selection(), m_workspace.settings()); },
        [](Selection& selection, const QString& layer) { selection.pairLayer = layer; });
    addEditor("rdm.metric");
    addControl(new QLabel(tr("Standardise")));
    addEditor("rdm.standardise");
    addChoice("colors", tr("What the colours and the map show"), {tr("Values"), tr("Percentiles")},
              &Selection::rankColors);
    addChoice("sides", tr("What stands along the sides"), {tr("Names"), tr("Pictures"), tr("Categories")},
              &Selection::matrixSides);
    if (m_view.name == "rsa")
        addTool("measured", tr("Measured…"), [this] {
            const QString path = QFileDialog::getOpenFileName(this, tr("Open Measured Dissimilarities"), {},
                                                              tr("Matrices (*.npy *.mat *.csv *.tsv *.txt)"));
            if (!path.isEmpty())
                openMeasured(path);
        });
}

void FigurePanel::openMeasured(const QString& path)
{
    m_studies.startTask([this, path](const Job&) -> Background::Completion {
        try {
            return [this, measured = readMeasured(toStd(path))] {
                m_workspace.change(tr("opening measurements"), [&](Setup& setup) { setup.measured = measured; });
            };
        } catch (const MustChoose& choice) {
            return [this, path, names = toQt(choice.names)] {
                bool accepted = false;
                const QString name =
                    QInputDialog::getItem(this, tr("Open Measured Dissimilarities"), tr("The file holds several. Use:"),
                                          names, 0, false, &accepted);
                if (accepted)
                    openMeasured(toQt(fileOfMeasured(toStd(path))) + u'#' + name);
            };
        }
    });
}

void FigurePanel::addSearchControls()
{
    auto* ranges = new QLineEdit("s1.gamma=0.1:1.5 s1.lambda=0.5:2");
    ranges->setObjectName("ranges");
    ranges->setAccessibleName(tr("The settings to tune, each as KEY=LOW:HIGH. A setting's tooltip gives its key."));
    ranges->setToolTip(ranges->accessibleName());
    addControl(ranges, 30);
    const QToolButton* search = addTool("search", tr("Search"), [this, ranges] { m_studies.search(ranges->text()); });
    connect(ranges, &QLineEdit::returnPressed, search, &QToolButton::click);
}

void FigurePanel::addRecognitionControls()
{
    const auto mayDropTaught = [this](const QString& title, const QString& question) {
        const std::shared_ptr<const ClassSet> classes = m_workspace.studyResults().classes;
        const int taught = classes ? classes->taughtCount() : 0;
        return taught == 0 ||
               QMessageBox::question(this, title, question.arg(taught), QMessageBox::Yes | QMessageBox::No,
                                     QMessageBox::No) == QMessageBox::Yes;
    };
    addTool("folder", tr("Folder of Classes…"), [this, mayDropTaught] {
        if (!mayDropTaught(tr("Folder of Classes…"),
                           tr("The folder's classes will replace the %1 taught frames. Go on?")))
            return;
        if (const QString folder = QFileDialog::getExistingDirectory(this, tr("Choose One Folder of Class Folders"));
            !folder.isEmpty())
            m_studies.openClasses(folder);
    });
    auto* name = new QLineEdit;
    name->setObjectName("class");
    name->setPlaceholderText(tr("class name"));
    name->setAccessibleName(tr("The class to teach"));
    name->setMinimumWidth(90);
    name->setMaximumWidth(140);
    addControl(name, 10);
    QToolButton* teach = addTool("teach", tr("Hold to Teach"), {});
    teach->setAutoRepeat(true);
    teach->setAutoRepeatDelay(120);
    teach->setAutoRepeatInterval(120);
    teach->setEnabled(false);
    connect(name, &QLineEdit::textChanged, teach,
            [teach](const QString& text) { teach->setEnabled(!text.trimmed().isEmpty()); });
    connect(teach, &QToolButton::pressed, this, [this, name] { m_studies.teach(name->text().trimmed()); });
    // The field would go on taking the keys, such as Space for the camera.
    connect(teach, &QToolButton::released, this, [this, name] { name->hasFocus() ? m_canvas->setFocus() : void(); });
    addTool("train", tr("Train"), [this] {
        m_canvas->setFocus();
        m_studies.train();
    });
    auto* retrain = new QCheckBox(tr("Retrain B"));
    addControl(retrain);
    keepShowing([=, this] {
        retrain->setVisible(m_workspace.setup().pinned.has_value());
        retrain->setChecked(m_workspace.selection().retrainB);
    });
    connect(retrain, &QCheckBox::clicked, this,
            [this](bool on) { m_workspace.select([&](Selection& selection) { selection.retrainB = on; }); });
    addTool("forget", tr("Forget"), [this, mayDropTaught] {
        if (mayDropTaught(tr("Forget"), tr("Forget the %1 taught frames?")))
            m_studies.forgetClasses();
    });
}

} // namespace hmax
