#include "app/cli/Command.h"
#include "core/analysis/Statistics.h"
#include "core/backends/BestMatches.h"
#include "core/base/Parallel.h"
#include "core/base/Thinning.h"
#include "core/gpu/Processor.h"
#include "core/input/Input.h"
#include "core/io/Bundled.h"
#include "core/io/Files.h"
#include "core/io/ImageFile.h"
#include "core/kernels/Targets.h"
#include "widgets/Translation.h"

#include <QJsonArray>
#include <array>

namespace hmax {
namespace {

/// Means over the images of each image's median, in milliseconds.
struct Measurement {
    std::vector<double> layers;
    double total = 0;
    double workShare = 0; ///< The best-match searches' operations over those of a dense evaluation.
};

double workShareOf(const Result& result)
{
    int64_t spent = 0;
    int64_t dense = 0;
    for (const Cached<Activity>& activity : result.activities) {
        if (activity.value && activity->best) {
            spent += activity->best->operations;
            dense += activity->best->denseOperations;
        }
    }
    return dense > 0 ? double(spent) / double(dense) : 0;
}

/// A match is computed for the pools that read it.
bool ranOnGpu(const Result& result, int layer)
{
    const auto searchedThere = [&](int pool) { return result.at(pool).best && result.at(pool).best->onGpu; };
    if (result.at(layer).matching)
        return std::ranges::any_of(readersOf(result.settings(), layer), searchedThere);
    return result.at(layer).beforeQuantization().remote() || searchedThere(layer);
}

Measurement measure(const std::vector<Frame>& frames, const Network& network, int runs, const LayerNames& wanted = {})
{
    const int layers = int(network.nodes.size());
    Measurement mean{std::vector<double>(layers)};
    const auto count = double(frames.size());
    for (const Frame& frame : frames) {
        mean.workShare += workShareOf(naming(frame.name, [&] { return runOnce(frame, network, wanted); })) / count;
        std::vector<std::vector<double>> times(layers);
        std::vector<double> totals;
        for (int run = 0; run < runs; ++run) {
            const Stopwatch watch;
            const Result result = runOnce(frame, network, wanted);
            totals.push_back(watch.milliseconds());
            for (int layer = 0; layer < layers; ++layer)
                times[layer].push_back(result.milliseconds(layer));
        }
        for (int layer = 0; layer < layers; ++layer)
            mean.layers[layer] += median(times[layer]) / count;
        mean.total += median(totals) / count;
    }
    return mean;
}

/// Chikkerur and Poggio's Tables 1 and 4, in seconds on a dual-core 3 GHz machine of 2007.
struct PublishedRow {
    int height;
    int width;
    std::array<double, 4> s1;
    std::array<double, 3> s2;
};

constexpr std::array<PublishedRow, 5> publishedTimes{
    {{100, 100, {1.09, 0.7826, 0.4482, 0.3908}, {7.6586, 3.1336, 8.3878}},
     {128, 128, {1.809, 1.536, 0.8445, 0.5943}, {11.2174, 5.9716, 9.0476}},
     {256, 256, {7.406, 8.0517, 4.2913, 2.3997}, {38.3146, 33.582, 14.028}},
     {512, 512, {31.2756, 54.4857, 30.0797, 10.427}, {153.005, 163.978, 40.738}},
     {480, 640, {37.84, 85.277, 47.665, 11.539}, {180.282, 191.497, 54.109}}}};

std::vector<Frame> stretched(std::vector<Frame> frames, int height, int width)
{
    for (Frame& frame : frames)
        frame.picture = std::make_shared<const Picture>(resized(*frame.picture, height, width), frame.picture->range());
    return frames;
}

void addPaperTable(Invocation& call, const std::vector<Frame>& frames, int table, Outcome& outcome)
{
    const bool first = table == 1;
    const QStringList variants =
        first ? QStringList{"s1.method=exact", "s1.method=separable", "s1.method=svd", "s1.method=box"}
              : QStringList{"s2.sampling=all", "s2.sampling=grid", "s2.pca=variance"};
    QList<QStringList> lines{QStringList{tr("Image")} + variants};
    QJsonArray entries;
    for (const PublishedRow& row : publishedTimes) {
        QStringList line{QString("%1 × %2").arg(row.width).arg(row.height)};
        const std::vector<Frame> sized = stretched(frames, row.height, row.width);
        for (int v = 0; v < variants.size(); ++v) {
            Settings settings;
            settings.input.resize = Resize::None;
            settings.first<MatchSettings>().dictionary.prototypesPerSize = 500;
            assign(settings, variants[v].toStdString());
            const LayerNames wanted{first ? "c1" : "c2"};
            const std::vector<double> ours = measure(sized, call.network(settings, {wanted}), 3, wanted).layers;
            const double measured =
                first ? ours[chain::filter] + ours[chain::pool] : ours[chain::match] + ours[chain::globalPool];
            const double published = first ? row.s1.at(v) : row.s2.at(v);
            line.append(tr("%1 ms (%2 s)").arg(number(measured), number(published)));
            entries.append(QJsonObject{{"width", row.width},
                                       {"height", row.height},
                                       {"variant", variants[v]},
                                       {"measured_ms", measured},
                                       {"published_ms", 1000 * published}});
        }
        lines.append(line);
    }
    outcome.json[QString("table_%1").arg(table)] = entries;
    const QString title = first ? tr("Table 1: S1 and C1") : tr("Table 4: S2 and C2 with 2,000 prototypes");
    outcome.text += tr("\n%1; measured (published by Chikkerur and Poggio)\n%2").arg(title, alignedText(lines));
}

Outcome bench(Invocation& call)
{
    const int runs = call.count("runs", 1, 10'000);
    constexpr qsizetype mostImages = 64;
    const std::vector<std::string> paths = call.operands().empty() ? samplePaths() : call.images(call.operands()).paths;
    std::vector<Frame> frames;
    PictureReader reader;
    for (const std::string& path : thinned(paths, mostImages))
        frames.push_back({reader.read(path), fileNameOf(path)});

    const Network network = call.network(call.settings());
    const Measurement mean = measure(frames, network, runs);
    const QString target = toQt(kernels::currentTarget());
    const QStringList names = toQt(namesOf(network.settings));
    Outcome outcome{{{"images", int(frames.size())},
                     {"prototypes", network.prototypeCount()},
                     {"threads", threadCount()},
                     {"target", target},
                     {"total_ms", mean.total},
                     {"images_per_second", 1000 / mean.total},
                     {"s2_work_share", mean.workShare}},
                    {}};
    QList<QStringList> lines;
    const Result example = runOnce(frames.front(), network);
    QJsonObject processors;
    for (int s = 0; s < names.size(); ++s) {
        outcome.json[names[s] + "_ms"] = mean.layers[s];
        lines.append({names[s], tr("%1 ms").arg(mean.layers[s], 8, 'f', 2)});
        processors[names[s]] = ranOnGpu(example, s) ? "gpu" : "cpu";
        if (!gpuName().empty())
            lines.last().append(processors[names[s]].toString());
    }
    outcome.json["backends"] = processors;
    lines.append(
        {tr("total"), tr("%1 ms").arg(mean.total, 8, 'f', 2), tr("%1 images/s").arg(number(1000 / mean.total))});
    outcome.text =
        tr("Measured with no cache: %1 images, median of %2 runs each, %3 prototypes, %4 threads, %5\n%6"
           "The search for best matches did %7% of the operations of a dense evaluation.\n")
            .arg(QString::number(frames.size()), QString::number(runs), QString::number(network.prototypeCount()),
                 QString::number(threadCount()), target, alignedText(lines), number(100 * mean.workShare, 2));
    if (!gpuName().empty())
        outcome.text +=
            tr("The GPU is %1. It runs an image's layers together, so their time counts for the last of them.\n")
                .arg(toQt(gpuName()));
    if (call.arguments().isSet("tables")) {
        addPaperTable(call, frames, 1, outcome);
        addPaperTable(call, frames, 4, outcome);
    }
    return outcome;
}

} // namespace

Command benchCommand()
{
    return {"bench",
            "[PATH…]",
            0,
            -1,
            tr("Time each layer, on up to 64 of the images or on the bundled photographs."),
            {{"runs", tr("Timed runs an image."), "N", "7"},
             {"tables", tr("Also give Chikkerur and Poggio's timing Tables 1 and 4, ours beside theirs.")}},
            bench};
}

} // namespace hmax
