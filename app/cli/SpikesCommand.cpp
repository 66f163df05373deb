#include "app/cli/Command.h"
#include "app/figures/Parts.h"
#include "app/io/FigureFile.h"
#include "core/base/Parallel.h"
#include "core/base/Stopwatch.h"
#include "core/spiking/RandomNetwork.h"

namespace hmax {
namespace {

/// The last 200 ms of every 40th cell.
class Raster {
public:
    explicit Raster(int steps) : m_first(std::max(0, steps - 2000)), m_end(steps) {}

    void add(Spike spike)
    {
        if (spike.step >= m_first && spike.cell % 40 == 0)
            (spike.cell < RandomNetwork::Size().excitatory ? m_excitatory : m_inhibitory)
                .add(timeOf(spike.step), spike.cell);
    }

    Block block(int cells, double rate) const
    {
        const Plot plot{.x = {tr("ms"), timeOf(m_first), timeOf(m_end)},
                        .y = {tr("cell"), 0, 1.15 * cells},
                        .series = {m_excitatory, m_inhibitory}};
        return {titled({tr("Spikes of every 40th cell"), tr("mean rate %1 Hz, simulated").arg(number(rate))}), plot};
    }

private:
    static double timeOf(int step) { return step / 10.0; }

    int m_first;
    int m_end;
    Series m_excitatory{Series::Style::Points, 0, tr("excitatory")};
    Series m_inhibitory{Series::Style::Points, 1, tr("inhibitory")};
};

Outcome simulate(Invocation& call)
{
    require(
        call.arguments().isSet("benchmark"),
        Text("hmax spikes needs --benchmark. To pool an image by spikes, give any command --set c1.operation=spikes."));
    const int steps = call.count("steps", 1, 100'000'000);
    const std::string out = call.arguments().isSet("out") ? call.output("out", figureFormats()) : "";
    RandomNetwork network({}, call.settings().seed);
    Raster raster(steps);
    int64_t spikes = 0;
    const auto note = [&](Spike spike) {
        ++spikes;
        raster.add(spike);
    };
    const Stopwatch watch;
    network.run(steps, note, call.job(tr("Steps")));
    const double seconds = watch.milliseconds() / 1000;
    const double simulatedSeconds = steps * 1e-4;
    const double rate = double(spikes) / network.cellCount() / simulatedSeconds;

    Outcome outcome{{{"neurons", network.cellCount()},
                     {"synapses", network.synapseCount()},
                     {"steps", steps},
                     {"seconds", seconds},
                     {"spikes", qint64(spikes)},
                     {"mean_rate_hz", rate},
                     {"threads", threadCount()}},
                    tr("%1 neurons with %2 synapses ran %3 steps of 0.1 ms in %4 s. Their mean rate was %5 Hz.\n")
                        .arg(grouped(network.cellCount()), grouped(network.synapseCount()), grouped(steps),
                             number(seconds), number(rate))};
    if (!out.empty()) {
        const Paper paper;
        const Sheet sheet{
            {raster.block(network.cellCount(), rate)}, {paper.layoutWidth(), paper.layoutWidth() / 2}, paper};
        writeSheet(toQt(out), sheet, toQt(call.record()));
        outcome.text += tr("Wrote %1.\n").arg(toQt(out));
    }
    return outcome;
}

} // namespace

Command spikesCommand()
{
    return {"spikes",
            "--benchmark",
            0,
            0,
            tr("Simulate a random network of 9,808 Hodgkin-Huxley neurons."),
            {{"benchmark", tr("Run it, and report its time and its mean rate.")},
             {"steps", tr("Steps of 0.1 ms."), "N", "310000"},
             {"out", tr("Draw the last 200 ms as a raster, in .png, .svg or .pdf."), "FILE"}},
            simulate};
}

} // namespace hmax
