#include "tests/support/Fixtures.h"

#include "core/base/Parallel.h"
#include "core/io/Files.h"
#include "core/io/ImageFile.h"
#include "core/io/ImageList.h"
#include "core/kernels/Targets.h"
#include "core/network/Parameter.h"
#include "core/network/Presets.h"

#include <QJsonDocument>
#include <QProcess>
#include <QRegularExpression>
#include <cmath>
#include <cstring>

namespace hmax {

void setUpTests()
{
    configureRuntime();
}

QString dataPath(const QString& relative)
{
    return HMAX_TEST_DATA "/" + relative;
}

QByteArray contentsOf(const QString& path)
{
    return QByteArray::fromStdString(readFile(toStd(path), 1 << 30));
}

void writeFile(const QString& path, const QByteArray& bytes)
{
    writeFile(toStd(path), bytes.toStdString());
}

LoadedImage readImage(const QString& path)
{
    return readImage(toStd(path));
}

QImage sampleImage(int index)
{
    return QImage::fromData(QByteArray::fromStdString(std::string(bundledBytes(samplePaths()[index]))));
}

NpyArray readNpy(const QString& path)
{
    const QByteArray bytes = contentsOf(path);
    const qsizetype start = bytes.indexOf('\n', 10) + 1;
    NpyArray array{{}, std::vector<float>((bytes.size() - start) / sizeof(float))};
    const QString shape = QRegularExpression(R"(\((.*)\))").match(bytes.mid(10, start - 10)).captured(1);
    for (const QString& extent : shape.split(QRegularExpression("[, ]"), Qt::SkipEmptyParts))
        array.shape.push_back(extent.toInt());
    std::memcpy(array.values.data(), bytes.constData() + start, array.values.size() * sizeof(float));
    return array;
}

Settings settingsWith(std::initializer_list<std::string_view> assignments, std::string_view presetName)
{
    Settings settings = preset(presetName).settings;
    for (const std::string_view assignment : assignments)
        assign(settings, assignment);
    return settings;
}

Network networkFor(const Settings& settings, std::shared_ptr<const Model> model)
{
    return Learner().network(settings, {bundledImages(), std::move(model)});
}

Frame frameOf(Stack picture)
{
    return {std::make_shared<const Picture>(std::move(picture)), "test"};
}

Frame photograph(const QString& name)
{
    return readImage(":/samples/" + name).frame;
}

Stack noiseImage(int rows, int cols, Random random)
{
    Stack image = Stack::image(rows, cols);
    for (float& grey : image.values())
        grey = float(random.uniform());
    return image;
}

double largestError(std::span<const float> actual, std::span<const float> expected, bool relative)
{
    if (actual.size() != expected.size())
        return INFINITY;
    double largest = 0;
    for (size_t i = 0; i < actual.size(); ++i) {
        if (std::isnan(actual[i]) != std::isnan(expected[i]))
            return INFINITY;
        const double scale = relative ? std::max(1.0F, std::abs(expected[i])) : 1;
        largest = std::max(largest, std::abs(actual[i] - expected[i]) / scale);
    }
    return largest;
}

double largestError(const Maps& actual, const Maps& expected)
{
    double largest = actual.size() == expected.size() ? 0 : INFINITY;
    for (size_t s = 0; s < std::min(actual.size(), expected.size()); ++s)
        largest = std::max(largest, largestError(actual[s].values(), expected[s].values()));
    return largest;
}

void onEveryTarget(const std::function<void()>& work)
{
    for (const std::string& target : kernels::availableTargets()) {
        kernels::useTarget(target);
        work();
    }
    kernels::useTarget({});
}

QString refusalOf(const std::function<void()>& work)
{
    try {
        work();
    } catch (const Error& refusal) {
        return refusal.what();
    }
    return {};
}

QString hmaxPath()
{
    return HMAX_PROGRAM;
}

Finished runHmax(const QStringList& arguments)
{
    QProcess process;
    process.start(HMAX_PROGRAM, arguments + QStringList{"--json"});
    process.waitForFinished(-1);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            QJsonDocument::fromJson(process.readAllStandardOutput()).object(), process.readAllStandardError()};
}

} // namespace hmax
