#include "widgets/forms/ParameterEditor.h"

#include "widgets/Translation.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QWheelEvent>

namespace hmax {
namespace {

/// Scrolling the form must not edit whatever passes under the pointer.
template <class Control>
class WheelShy : public Control {
public:
    WheelShy() { this->setFocusPolicy(Qt::StrongFocus); }

protected:
    void wheelEvent(QWheelEvent* event) override
    {
        if (this->hasFocus())
            Control::wheelEvent(event);
        else
            event->ignore();
    }
};

/// Takes a decimal comma or point, and lets any number through, so that the table can say what is wrong with it.
class NumberBox : public WheelShy<QDoubleSpinBox> {
public:
    explicit NumberBox(const Parameter& row) : m_range(row.range), m_whole(row.kind != Parameter::Kind::Real)
    {
        setDecimals(12);
        setRange(-1e15, 1e15);
        setKeyboardTracking(false);
        const bool even = row.key == "c1.pool_size" || row.key == "c1.pool_growth";
        setSingleStep(even ? 2 : m_whole || m_range.most > 10 ? 1 : 0.05);
    }

    QString textFromValue(double value) const override
    {
        return m_range.zeroIsOff && value == 0 ? hmax::tr("Off") : QString::fromStdString(numberText(value));
    }

    double valueFromText(const QString& text) const override { return QString(text).replace(u',', u'.').toDouble(); }

    QValidator::State validate(QString& text, int& /*position*/) const override
    {
        bool isNumber = false;
        // In a whole number a comma may well separate thousands, so it is not guessed at.
        (m_whole ? text : QString(text).replace(u',', u'.')).toDouble(&isNumber);
        return isNumber || text == textFromValue(0) ? QValidator::Acceptable : QValidator::Intermediate;
    }

    void stepBy(int steps) override
    {
        const double next = value() + steps * singleStep();
        const bool off = m_range.zeroIsOff && steps < 0 && next < m_range.least;
        setValue(off ? 0 : std::clamp(next, m_range.least, m_range.most));
    }

private:
    AllowedRange m_range;
    bool m_whole;
};

} // namespace

ParameterEditor::ParameterEditor(const Parameter& row, QWidget* parent) : QWidget(parent), m_row(row)
{
    QWidget* control = makeControl();
    control->setObjectName(QString::fromUtf8(row.key));
    control->setAccessibleName(translated(row.label));
    control->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setToolTip(QString("<p>%1</p><code>%2</code>").arg(translated(row.help).toHtmlEscaped(), control->objectName()));
    setFocusProxy(control);
    setMinimumWidth(64);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(control);
}

QWidget* ParameterEditor::makeControl()
{
    switch (m_row.kind) {
    case Parameter::Kind::Switch: {
        auto* box = new QCheckBox;
        connect(box, &QCheckBox::toggled, this, [this](bool on) { emit proposed(on ? "true" : "false"); });
        m_display = [box](const QString& value) { box->setChecked(value == "true"); };
        return box;
    }
    case Parameter::Kind::Choice: {
        auto* box = new WheelShy<QComboBox>;
        for (const Choice& choice : m_row.choices)
            box->addItem(translated(choice.label), QString::fromUtf8(choice.name));
        connect(box, &QComboBox::currentIndexChanged, this,
                [this, box] { emit proposed(box->currentData().toString()); });
        m_display = [box](const QString& value) { box->setCurrentIndex(box->findData(value)); };
        return box;
    }
    case Parameter::Kind::List: {
        auto* line = new QLineEdit;
        connect(line, &QLineEdit::editingFinished, this, [this, line] { emit proposed(line->text()); });
        m_display = [line](const QString& value) {
            line->setText(value);
            line->setCursorPosition(0);
        };
        return line;
    }
    default: {
        auto* box = new NumberBox(m_row);
        connect(box, &QDoubleSpinBox::valueChanged, this,
                [this](double value) { emit proposed(QString::fromStdString(numberText(value))); });
        m_display = [box](const QString& value) { box->setValue(value.toDouble()); };
        return box;
    }
    }
}

void ParameterEditor::display(const Settings& settings)
{
    const QSignalBlocker quiet(this);
    m_display(QString::fromStdString(m_row.get(settings)));
}

} // namespace hmax
