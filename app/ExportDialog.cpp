#include "app/ExportDialog.h"

#include "app/figures/Parts.h"
#include "app/io/FigureFile.h"
#include "app/panels/Dialogs.h"
#include "widgets/Translation.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QGuiApplication>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QSettings>
#include <QSpinBox>

namespace hmax {

ExportDialog::ExportDialog(const QString& view, const Viewport& viewport, Engine& engine, const Session& session,
                           QWidget* parent)
    : QDialog(parent), m_view(view), m_viewport(viewport), m_engine(engine), m_session(session),
      m_width(new QDoubleSpinBox), m_dpi(new QSpinBox), m_font(new QDoubleSpinBox), m_theme(new QComboBox),
      m_marks(new QCheckBox(tr("Frame what is selected"))), m_caption(new QCheckBox(tr("Caption with the settings"))),
      m_preview(new QLabel), m_message(new QLabel)
{
    setWindowTitle(tr("Export a Figure"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_preview->setObjectName("preview");
    m_preview->setAccessibleName(tr("Preview"));
    m_preview->setAlignment(Qt::AlignCenter);
    m_preview->setMinimumSize(240, 180);
    m_preview->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_message->setTextFormat(Qt::PlainText);
    m_message->setWordWrap(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    const auto add = [&](const char* name, const QString& text, const std::function<void()>& work) {
        QPushButton* button = buttons->addButton(text, QDialogButtonBox::ActionRole);
        button->setObjectName(name);
        connect(button, &QPushButton::clicked, this, work);
        return button;
    };
    add("numbers", tr("Save the &Numbers…"), [this] { save(true); });
    add("copy", tr("&Copy"), [this] { copy(); });
    QPushButton* usual = add("save", tr("&Save…"), [this] { save(false); });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* layout = new QGridLayout(this);
    layout->addWidget(makeOptions(view), 0, 0);
    layout->addWidget(m_preview, 0, 1);
    layout->addWidget(m_message, 1, 0, 1, 2);
    layout->addWidget(buttons, 2, 0, 1, 2);
    layout->setColumnStretch(1, 1);
    layout->setRowStretch(0, 1);
    resize(QSize(1060, 660).boundedTo(parent->size() * 0.92));
    usual->setDefault(true);
    usual->setFocus();

    m_pause.setSingleShot(true);
    m_pause.setInterval(120);
    m_pause.callOnTimeout(this, &ExportDialog::preview);
    connect(&engine, &Engine::updated, &m_pause, qOverload<>(&QTimer::start));
    connect(this, &QDialog::finished, &engine, [&engine] { engine.setExported({}); });
    refresh();
}

QWidget* ExportDialog::makeViewList(const QString& chosen)
{
    auto* column = new QVBoxLayout(new QWidget);
    column->setContentsMargins(4, 2, 4, 2);
    column->setSpacing(2);
    for (const View& view : views()) {
        auto* box = m_views.emplace_back(new QCheckBox(translated(view.title)));
        box->setObjectName(view.name);
        box->setChecked(view.name == chosen);
        column->addWidget(box);
        connect(box, &QCheckBox::toggled, this, &ExportDialog::refresh);
    }
    auto* scroller = new QScrollArea;
    scroller->setWidget(column->parentWidget());
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setMinimumWidth(column->sizeHint().width() + 24);
    return scroller;
}

/// The choices of the last export are offered again.
void ExportDialog::recallChoices()
{
    const QSettings stored;
    m_width->setValue(stored.value("export/width_mm", m_width->value()).toDouble());
    m_dpi->setValue(stored.value("export/dpi", m_dpi->value()).toInt());
    m_font->setValue(stored.value("export/font_pt", m_font->value()).toDouble());
    m_theme->setCurrentIndex(int(stored.value("export/dark").toBool()));
    m_marks->setChecked(stored.value("export/marks").toBool());
    m_caption->setChecked(stored.value("export/caption", true).toBool());
}

void ExportDialog::rememberChoices() const
{
    const FigureSpec chosen = spec();
    QSettings stored;
    stored.setValue("export/width_mm", chosen.paper.widthMm);
    stored.setValue("export/dpi", chosen.paper.dpi);
    stored.setValue("export/font_pt", chosen.paper.textPoints);
    stored.setValue("export/dark", chosen.paper.dark);
    stored.setValue("export/marks", chosen.viewport.marks);
    stored.setValue("export/caption", chosen.caption);
}

void ExportDialog::resizeEvent(QResizeEvent* /*event*/)
{
    m_pause.start();
}

QWidget* ExportDialog::makeOptions(const QString& chosen)
{
    auto* form = new QFormLayout(new QWidget);
    form->setContentsMargins({});
    form->setVerticalSpacing(4);
    form->addRow(makeViewList(chosen));
    auto* sizes = new QComboBox;
    sizes->addItem(tr("One column"), 85);
    sizes->addItem(tr("Two columns"), 180);
    sizes->addItem(tr("Slide"), 339);
    connect(sizes, &QComboBox::activated, this, [this, sizes](int index) {
        m_width->setValue(sizes->currentData().toDouble());
        m_font->setValue(index == 2 ? 11 : Paper().textPoints);
    });
    m_width->setRange(40, 1200);
    m_width->setDecimals(0);
    m_width->setValue(viewNamed(chosen).exportWidthMm);
    m_dpi->setRange(30, 2400);
    m_dpi->setValue(Paper().dpi);
    m_font->setRange(6, 36);
    m_font->setDecimals(1);
    m_font->setValue(Paper().textPoints);
    m_theme->addItems({tr("Print, on white"), tr("Dark")});
    form->addRow(tr("Size"), sizes);
    form->addRow(tr("Width, mm"), m_width);
    form->addRow(tr("PNG dpi"), m_dpi);
    form->addRow(tr("Text, pt"), m_font);
    form->addRow(tr("Theme"), m_theme);
    form->addRow(m_marks);
    form->addRow(m_caption);
    recallChoices();
    sizes->setCurrentIndex(sizes->findData(int(m_width->value())));
    for (const QCheckBox* box : {m_marks, m_caption})
        connect(box, &QCheckBox::toggled, this, &ExportDialog::refresh);
    for (const QDoubleSpinBox* box : {m_width, m_font})
        connect(box, &QDoubleSpinBox::valueChanged, this, &ExportDialog::refresh);
    connect(m_theme, &QComboBox::currentIndexChanged, this, &ExportDialog::refresh);
    return form->parentWidget();
}

FigureSpec ExportDialog::spec() const
{
    FigureSpec spec{{}, {m_width->value(), m_dpi->value(), m_font->value(), m_theme->currentIndex() == 1}, m_viewport};
    for (const QCheckBox* box : m_views) {
        if (box->isChecked())
            spec.views.append(box->objectName());
    }
    if (spec.views != QStringList{m_view})
        spec.viewport.part.reset();
    spec.viewport.marks = m_marks->isChecked();
    spec.caption = m_caption->isChecked();
    return spec;
}

void ExportDialog::refresh()
{
    m_engine.setExported(spec().views);
    for (QPushButton* button : findChildren<QPushButton*>())
        button->setEnabled(button->objectName().isEmpty() || !spec().views.isEmpty());
}

void ExportDialog::preview()
{
    if (spec().views.isEmpty() || !m_engine.scene())
        return m_preview->setText(tr("Choose one or more panels."));
    Sheet sheet = sheetOf(*m_engine.scene(), spec());
    const QSizeF pixels = sheet.size.scaled(QSizeF(m_preview->size()) * devicePixelRatioF(), Qt::KeepAspectRatio);
    m_message->setText(tr("%1 × %2 mm")
                           .arg(sheet.paper.widthMm)
                           .arg(sheet.paper.widthMm * sheet.size.height() / sheet.size.width(), 0, 'f', 0));
    sheet.paper.dpi = std::max(1, int(pixels.width() / sheet.paper.widthMm * 25.4));
    QImage image = renderSheet(sheet);
    image.setDevicePixelRatio(devicePixelRatioF());
    m_preview->setPixmap(QPixmap::fromImage(image));
}

void ExportDialog::finishWith(const std::function<QString()>& work)
{
    if (isPending(spec().views, *m_engine.scene()))
        return m_message->setText(pendingText());

    try {
        emit noted(work());
        rememberChoices();
        accept();
    } catch (const std::exception& failure) {
        m_message->setText(describe(failure));
    }
}

void ExportDialog::save(bool numbers)
{
    const QList<FileKind> kinds =
        numbers ? QList<FileKind>{{tr("Table"), "csv"}}
                : QList<FileKind>{{tr("PNG image"), "png"}, {tr("SVG drawing"), "svg"}, {tr("PDF document"), "pdf"}};
    const QString path = askWhereToSave(this, windowTitle(), kinds, spec().views.join(u'-'));
    if (path.isEmpty() || !m_engine.scene())
        return;
    finishWith([&] {
        m_session.inputs().checkOutput(toStd(path));
        const std::shared_ptr<const Scene> scene = m_engine.scene();
        Recipe recipe{m_session.document(), spec()};
        recipe.document.setup = scene->setup;
        recipe.document.selection = scene->selection;
        const Runner run = [this](const std::function<void()>& work) { writeBehindProgress(this, work); };
        QString text;
        run([&] { text = toText(recipe, *scene); }); // It reads every file that it names.
        writeSheet(path, sheetOf(*scene, recipe.spec), text, run);
        return tr("Wrote %1.").arg(path);
    });
}

void ExportDialog::copy()
{
    if (m_engine.scene())
        finishWith([this] {
            QGuiApplication::clipboard()->setImage(renderSheet(sheetOf(*m_engine.scene(), spec())));
            return tr("The figure is on the clipboard.");
        });
}

} // namespace hmax
