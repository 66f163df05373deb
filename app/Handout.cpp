#include "app/Handout.h"

#include "app/engine/WholeScene.h"
#include "app/figures/LayerParts.h"
#include "core/io/Bundled.h"
#include "core/io/ImageFile.h"
#include "widgets/Translation.h"
#include "widgets/figure/Theme.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QTextCursor>
#include <QTextDocument>

namespace hmax {
namespace {

/// The document is laid out in pixels at 96 an inch.
constexpr double textWidthMm = 170;
constexpr double pixelsPerMm = 96 / 25.4;
constexpr double mostFigureHeightMm = 86;
constexpr double footHeightMm = 5;

class Pages {
public:
    explicit Pages(QTextDocument& document) : m_cursor(&document) {}

    void startPage() { m_breaks = true; }

    void add(const QString& text, int pixels = 13, bool bold = false)
    {
        QFont font = figureFont(bold);
        font.setPixelSize(pixels);
        QTextCharFormat letters;
        letters.setFont(font);
        letters.setForeground(Theme::light().text);
        beginBlock(bold ? 12 : 4);
        m_cursor.insertText(text, letters);
    }

    void addLabelled(const QString& label, const QString& text)
    {
        if (!text.isEmpty())
            add(label + u' ' + text);
    }

    void add(const QImage& figure)
    {
        const QString name = QString::number(m_cursor.position());
        m_cursor.document()->addResource(QTextDocument::ImageResource, QUrl(name), figure);
        const QSizeF size = QSizeF(figure.size())
                                .scaled(QSizeF(textWidthMm - 4, mostFigureHeightMm) * pixelsPerMm, Qt::KeepAspectRatio);
        QTextImageFormat picture;
        picture.setName(name);
        picture.setWidth(size.width());
        picture.setHeight(size.height());
        beginBlock(6);
        m_cursor.insertImage(picture);
    }

private:
    void beginBlock(double spaceAbove)
    {
        QTextBlockFormat block;
        block.setTopMargin(spaceAbove);
        block.setPageBreakPolicy(std::exchange(m_breaks, false) ? QTextFormat::PageBreak_AlwaysBefore
                                                                : QTextFormat::PageBreak_Auto);
        m_cursor.atStart() ? m_cursor.setBlockFormat(block) : m_cursor.insertBlock(block);
    }

    QTextCursor m_cursor;
    bool m_breaks = false;
};

QImage figureOf(const Lesson::Step& step, const Scene& scene)
{
    const Paper paper{.widthMm = textWidthMm, .dpi = 220, .textPoints = 6.5};
    Sheet sheet = sheetOf(scene, {.views = {step.panel}, .paper = paper, .viewport = step.viewport, .caption = false});
    sheet.size.setHeight(sheet.size.width() * mostFigureHeightMm / textWidthMm);
    const double inputWidth = showsOneImage({step.panel}) ? sheet.size.width() / 7 : 0;
    Block& root = sheet.figure.root;
    if (!step.viewport.part)
        root = viewNamed(step.panel).draw(scene, sheet.size - QSizeF(inputWidth, 0));
    if (inputWidth > 0) { // On paper there is no diagram to show the picture.
        root.weight = 6;
        root = Block::row({{tr("The picture"), portraitOf(scene.result, inputLayer, {})}, root});
    }
    return renderSheet(sheet);
}

} // namespace

StepScenes scenesOf(const Lesson& lesson, const Job& job)
{
    StepScenes scenes;
    for (const Lesson::Step& step : lesson.steps) {
        Document document = step.document;
        if (document.gallery.isEmpty())
            document.gallery = toQt(samplePaths());
        const Frame frame = document.frame.picture ? document.frame : readImage(toStd(document.source)).frame;
        scenes.push_back(wholeScene(document, frame, {step.panel}, {job.cancelled, {}}));
        job.report(int(scenes.size()), int(lesson.steps.size()));
    }
    return scenes;
}

std::unique_ptr<QTextDocument> handoutOf(const Lesson& lesson, const StepScenes& scenes)
{
    auto document = std::make_unique<QTextDocument>();
    document->setMetaInformation(QTextDocument::DocumentTitle, lesson.title);
    document->setDocumentMargin(0);
    Pages pages(*document);
    pages.add(lesson.title, 24, true);
    for (size_t index = 0; index < scenes.size(); ++index) {
        const Lesson::Step& step = lesson.steps[index];
        if (index > 0 && index % 2 == 0)
            pages.startPage();
        pages.add(tr("Step %1").arg(index + 1), 15, true);
        pages.add(step.text);
        pages.add(figureOf(step, *scenes[index]));
        pages.addLabelled(tr("Try:"), step.task);
        pages.addLabelled(tr("Question:"), step.question);
    }
    if (std::ranges::any_of(lesson.steps, [](const Lesson::Step& step) { return !step.answer.isEmpty(); })) {
        pages.startPage();
        pages.add(tr("Answers"), 18, true);
    }
    for (size_t index = 0; index < scenes.size(); ++index)
        pages.addLabelled(tr("Step %1").arg(index + 1) + u':', lesson.steps[index].answer);
    document->setPageSize(QSizeF(textWidthMm, 297 - 14 - 9 - footHeightMm) * pixelsPerMm);
    return document;
}

QByteArray toPdf(const QTextDocument& handout)
{
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    {
        QPdfWriter pdf(&file);
        pdf.setCreator("HMAX Explorer");
        pdf.setTitle(handout.metaInformation(QTextDocument::DocumentTitle));
        pdf.setPageSize(QPageSize::A4);
        pdf.setPageMargins({20, 14, 20, 9}, QPageLayout::Millimeter);
        pdf.setResolution(96);
        QPainter painter(&pdf);
        const QSizeF page = handout.pageSize();
        for (int index = 0; index < handout.pageCount(); ++index) {
            if (index > 0)
                pdf.newPage();
            painter.setTransform(QTransform::fromTranslate(0, -index * page.height()));
            QAbstractTextDocumentLayout::PaintContext context;
            context.clip = {QPointF(0, index * page.height()), page};
            painter.setClipRect(context.clip);
            handout.documentLayout()->draw(&painter, context);
            painter.setClipping(false);
            painter.setFont(figureFont());
            const QRectF foot(context.clip.bottomLeft(), QSizeF(page.width(), footHeightMm * pixelsPerMm));
            painter.drawText(foot, Qt::AlignRight | Qt::AlignBottom,
                             QString("%1/%2").arg(index + 1).arg(handout.pageCount()));
        }
    }
    return file.data();
}

} // namespace hmax
