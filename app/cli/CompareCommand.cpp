#include "app/cli/Command.h"
#include "app/io/QtJson.h"
#include "core/analysis/Agreement.h"
#include "core/io/Bundled.h"
#include "core/io/ImageFile.h"
#include "widgets/Translation.h"

#include <cmath>

namespace hmax {
namespace {

std::shared_ptr<const Picture> firstReadable(const ImageSet& images)
{
    for (int image = 0;; ++image) {
        try {
            return images.load(image);
        } catch (const Error&) {
            if (image + 1 == images.count())
                throw;
        }
    }
}

Outcome compareFolder(Invocation& call)
{
    const auto [settingsA, settingsB] = call.sides(Phase::Output);
    if (!settingsA)
        throw UsageError(Text("hmax compare needs --versus or --ready, to say what B is."));
    ImageList list = call.images(call.operands());
    const std::shared_ptr<const ImageSet> images = imageSet(list.paths, {});
    const std::shared_ptr<const Picture> typical = firstReadable(*images);
    const std::shared_ptr<const ImageSet> photographs = baselineImagesOf(call.learning());
    const auto calibrated = [&](const Settings& settings) -> CalibratedNetwork {
        const Network network = call.network(settings);
        return {network, measureBaseline(atScaleOf(network, *photographs, *typical), *photographs, {},
                                         call.job(tr("Calibrating")))};
    };
    const SetAgreement found =
        compareOver(*images, calibrated(*settingsA), calibrated(settingsB), *bundledImages(), call.job(tr("Images")));
    for (const auto& [image, cause] : found.failures)
        list.skipped.push_back({list.paths[image], cause, true});
    const bool damaged = Invocation::tellSkipped(list.skipped);
    if (found.images == 0)
        throw list.nothingUsable();
    for (const Text& note : found.notes)
        Invocation::tell(translated(note));

    QJsonObject layers;
    QList<QStringList> rows{{tr("layer"), tr("agreement"), tr("95% interval"), tr("unrelated images")}};
    for (const std::string& compared : commonLayers(*settingsA, settingsB)) {
        const SetAgreement::OfLayer& layer = found.layers.at(compared);
        const double low = std::max(layer.agreement.low(), -1.0);
        const double high = std::min(layer.agreement.high(), 1.0);
        const QString name = toQt(compared);
        layers[name] = QJsonObject{{"agreement", layer.agreement.value},
                                   {"interval", QJsonArray{low, high}},
                                   {"unrelated", layer.unrelated},
                                   {"unrelated_sd", layer.unrelatedDeviation}};
        rows.append({name, decimals(layer.agreement.value, 3),
                     std::isnan(low) ? number(low) : tr("%1 to %2").arg(decimals(low, 3), decimals(high, 3)),
                     decimals(layer.unrelated, 3)});
    }
    return {{{"images", found.images}, {"layers", layers}, {"skipped", toJson(list.skipped)}},
            tr("Agreement of A and B, measured on %1 images after standardising each unit.\n%2")
                .arg(found.images)
                .arg(alignedText(rows)),
            !damaged};
}

} // namespace

Command compareCommand()
{
    return {"compare",
            "PATH… --versus KEY=VALUE",
            1,
            -1,
            tr("Measure how far two settings agree at each layer, over all the images."),
            {versusOption(), readyOption(), orderOption()},
            compareFolder};
}

} // namespace hmax
