#include "app/cli/Command.h"
#include "app/io/QtJson.h"
#include "core/io/MeasuredFile.h"
#include "core/io/Methods.h"
#include "core/similarity/Fit.h"
#include "core/similarity/LayerMatrix.h"
#include "widgets/Translation.h"

#include <cmath>

namespace hmax {
namespace {

QJsonArray endsOf(const AgreementRange& range, double RankAgreement::*measure)
{
    return {range.low.*measure, range.high.*measure};
}

QString rangeText(const AgreementRange& range, double RankAgreement::*measure)
{
    return tr("%1 to %2").arg(decimals(range.low.*measure, 3), decimals(range.high.*measure, 3));
}

Outcome compareWithMeasured(Invocation& call)
{
    constexpr auto tau = &RankAgreement::tauA;
    constexpr auto spearman = &RankAgreement::spearman;
    const std::shared_ptr<const Measured> target = call.measured();
    if (!target)
        throw UsageError(Text("--target is needed: a .npy, .mat or .csv file of measured dissimilarities."));
    const Settings& settings = call.settings();
    if (settings.stimulus != withoutDrawing(settings).stimulus)
        throw UsageError(Text("stimulus.kind cannot be applied: it would replace every image by the same drawing."));
    const LayerNames layers = call.arguments().isSet("layer") ? call.layers(settings) : keptLayers(settings);
    const ImageList images = call.images(call.operands());
    Invocation::tellSkipped(images.skipped);
    const Measured measured = inOrderOf(*target, images);
    const std::shared_ptr<ImageSet> set = imageSet(images.paths, {});
    set->names = images.paths;
    const Study study =
        studyLayers(*set, call.network(settings, {layers}), layers, measured, call.job(tr("Computing")));
    if (study.remarks.stretched)
        Invocation::tell(translated(stretchingNote()));
    call.recorded().laterPhases = {Phase::Similarity};
    call.recorded().unknownUnits = study.remarks.unknownUnits;

    Outcome outcome{{{"images", toJson(images.paths)}, {"subjects", int(measured.subjects.size())}}};
    QJsonObject byLayer;
    QList<QStringList> rows{{"layer", "τa", "95% interval", "shuffled stimuli", "Spearman", "95% interval"}};
    for (const auto& [layer, fit] : study.layers) {
        byLayer[toQt(layer)] = QJsonObject{{"tau_a", fit.value.tauA},
                                           {"interval", endsOf(fit.interval, tau)},
                                           {"shuffled", endsOf(fit.shuffled, tau)},
                                           {"spearman", fit.value.spearman},
                                           {"spearman_interval", endsOf(fit.interval, spearman)}};
        rows.append({toQt(layer), decimals(fit.value.tauA, 3), rangeText(fit.interval, tau),
                     rangeText(fit.shuffled, tau), decimals(fit.value.spearman, 3), rangeText(fit.interval, spearman)});
        if (std::isnan(fit.value.tauA)) {
            Invocation::tell(
                tr("%1 has no fit, since it finds all pairs of images equally far apart.").arg(toQt(layer)));
            outcome.complete = false;
        }
    }
    if (const std::optional<AgreementRange>& ceiling = study.noiseCeiling) {
        outcome.json["noise_ceiling"] = endsOf(*ceiling, tau);
        outcome.json["spearman_noise_ceiling"] = endsOf(*ceiling, spearman);
        rows.append({"noise ceiling", {}, rangeText(*ceiling, tau), {}, {}, rangeText(*ceiling, spearman)});
    }
    outcome.json["layers"] = byLayer;
    outcome.text =
        tr("Stimuli: %1. Subjects: %2.\n").arg(images.paths.size()).arg(measured.subjects.size()) + alignedText(rows);
    return outcome;
}

Outcome writeMethods(Invocation& call)
{
    const QCommandLineParser& arguments = call.arguments();
    const Model* model = call.learning().model.get();
    std::vector<Phase>& phases = call.recorded().laterPhases;
    if (arguments.isSet("classifier") || (model && model->classifier))
        phases.push_back(Phase::Classifier);
    if (arguments.isSet("rsa") || call.settings().rdm != RdmSettings())
        phases.push_back(Phase::Similarity);
    const Methods methods = methodsOf(call.network(call.settings()), phases);
    const QString text = toQt(methods.paragraph + "\n\n" + methods.bibtex);
    if (arguments.isSet("out")) {
        const std::string path = call.output("out", {});
        writeFile(path, suffixOf(path) == "bib" ? methods.bibtex : toStd(text));
    }
    return {{{"methods", toQt(methods.paragraph)}, {"bibtex", toQt(methods.bibtex)}}, text};
}

} // namespace

Command rsaCommand()
{
    const QCommandLineOption layers("layer", tr("The layers to fit, as in c1,c2. By default, all."), "LAYERS");
    return {"rsa",
            "PATH… --target FILE",
            1,
            -1,
            tr("Compare each layer's dissimilarities with measured ones."),
            QList{targetOption(), layers, orderOption()} + metricOptions(),
            compareWithMeasured};
}

Command methodsCommand()
{
    return {
        "methods",
        {},
        0,
        0,
        tr("Describe the network for a paper, with BibTeX."),
        QList<QCommandLineOption>{{"out", tr("Also write it to this file; a .bib file gets the BibTeX alone."), "FILE"},
                                  {"classifier", tr("Describe the classifier too.")},
                                  {"rsa", tr("Describe the comparison with measured dissimilarities too.")}} +
            metricOptions(),
        writeMethods};
}

} // namespace hmax
