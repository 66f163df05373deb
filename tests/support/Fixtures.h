#pragma once

#include "core/backends/BestMatches.h"
#include "core/base/Random.h"
#include "core/io/Bundled.h"
#include "core/io/ClassFolder.h"
#include "core/io/Files.h"
#include "core/io/ImageFile.h"
#include "core/network/Learner.h"
#include "core/network/Parameter.h"
#include "core/network/Pipeline.h"
#include "core/network/Presets.h"
#include "widgets/Strings.h"

#include <QImage>
#include <QJsonObject>
#include <QStringList>

namespace hmax {

/// Starts the runtime, as the programs do.
void setUpTests();

QString dataPath(const QString& relative);
QByteArray contentsOf(const QString& path);
void writeFile(const QString& path, const QByteArray& bytes);
LoadedImage readImage(const QString& path);
/// One of the bundled samples, as Qt reads it.
QImage sampleImage(int index);

struct NpyArray {
    std::vector<int> shape;
    std::vector<float> values;
};

NpyArray readNpy(const QString& path);

/// A preset with "key=value" changes.
Settings settingsWith(std::initializer_list<std::string_view> assignments, std::string_view presetName = "classic");

/// Learnt from the bundled photographs, or holding the model's dictionary.
Network networkFor(const Settings& settings, std::shared_ptr<const Model> model = {});

Frame frameOf(Stack picture);
Frame photograph(const QString& name = "camera.png");
Stack noiseImage(int rows, int cols, Random random);

/// Infinite if the sizes differ or only one of a pair is unknown. `relative` divides by max(1, |expected|).
double largestError(std::span<const float> actual, std::span<const float> expected, bool relative = false);
double largestError(const Maps& actual, const Maps& expected);

/// Runs `work` once on each vector target of this processor.
void onEveryTarget(const std::function<void()>& work);

/// The message of the Error that `work` throws, or an empty string.
QString refusalOf(const std::function<void()>& work);

struct Finished {
    int status = 0;
    QJsonObject json;
    QString messages;
};

QString hmaxPath();

/// Runs the real `hmax` with --json.
Finished runHmax(const QStringList& arguments);

} // namespace hmax
