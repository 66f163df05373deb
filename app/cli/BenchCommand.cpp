#include "app/cli/Command.h"
#include "core/analysis/Statistics.h"
#include "core/base/Parallel.h"
#include "core/base/Thinning.h"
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

constexpr std::array stages{Stage::Input, Stage::S1, Stage::C1, Stage::S2, Stage::C2};

/// Means over the images of each image's median, in milliseconds.
struct Measurement {
    std::array<double, stages.size()> stage{};
    double total = 0;
    double workShare = 0; ///< S2's operations over those of a dense evaluation.
};

Measurement measure(const std::vector<Frame>& frames, const Network& network, int runs, Stage last = Stage::C2)
{
    Measurement mean;
    const auto count = double(frames.size());
    for (const Frame& frame : frames) {
        const Result warmUp = naming(frame.name, [&] {
            Result result = runOnce(frame, network, last);
            result.s1 = {};
            return result;
        });
        if (warmUp.matches.value && warmUp.matches->denseOperations > 0)
            mean.workShare += double(warmUp.matches->operations) / double(warmUp.matches->denseOperations) / count;
        std::array<std::vector<double>, stages.size()> times;
        std::vector<double> totals;
        for (int run = 0; run < runs; ++run) {
            const Stopwatch watch;
            const Result result = runOnce(frame, network, last);
            totals.push_back(watch.milliseconds());
            for (size_t s = 0; s < stages.size(); ++s)
                times[s].push_back(result.milliseconds(stages[s]));
        }
        for (size_t s = 0; s < stages.size(); ++s)
            mean.stage[s] += median(times[s]) / count;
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
            settings.dictionary.prototypesPerSize = 500;
            assign(settings, variants[v].toStdString());
            const Measurement ours =
                measure(sized, call.network(settings, {.dictionary = !first}), 3, first ? Stage::C1 : Stage::C2);
            const double measured = first ? ours.stage[1] + ours.stage[2] : ours.stage[3] + ours.stage[4];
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
    for (const std::string& path : thinned(paths, mostImages))
        frames.push_back(readImage(path).frame);

    const Network network = call.network(call.settings());
    const Measurement mean = measure(frames, network, runs);
    const QString target = toQt(kernels::currentTarget());
    const QStringList names{"input", "s1", "c1", "s2", "c2"};
    Outcome outcome{{{"images", int(frames.size())},
                     {"prototypes", network.dictionary->count()},
                     {"threads", threadCount()},
                     {"target", target},
                     {"total_ms", mean.total},
                     {"images_per_second", 1000 / mean.total},
                     {"s2_work_share", mean.workShare}},
                    {}};
    QList<QStringList> lines;
    for (int s = 0; s < names.size(); ++s) {
        outcome.json[names[s] + "_ms"] = mean.stage[s];
        lines.append({names[s], tr("%1 ms").arg(mean.stage[s], 8, 'f', 2)});
    }
    lines.append(
        {tr("total"), tr("%1 ms").arg(mean.total, 8, 'f', 2), tr("%1 images/s").arg(number(1000 / mean.total))});
    outcome.text =
        tr("Measured with no cache: %1 images, median of %2 runs each, %3 prototypes, %4 threads, %5\n%6"
           "S2 did %7% of the operations of a dense evaluation.\n")
            .arg(QString::number(frames.size()), QString::number(runs), QString::number(network.dictionary->count()),
                 QString::number(threadCount()), target, alignedText(lines), number(100 * mean.workShare, 2));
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
            tr("Time each stage, on up to 64 of the images or on the bundled photographs."),
            {{"runs", tr("Timed runs an image."), "N", "7"},
             {"tables", tr("Also give Chikkerur and Poggio's timing Tables 1 and 4, ours beside theirs.")}},
            bench};
}

} // namespace hmax
