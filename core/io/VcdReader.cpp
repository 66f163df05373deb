#include "core/base/Unicode.h"
#include "core/io/TimelineFiles.h"

#include <charconv>
#include <cmath>
#include <map>
#include <sstream>

namespace hmax {
namespace {

constexpr int64_t mostBytes = 32 << 20;

/// In seconds, from words such as "10 ns".
double timeUnit(const std::string& words)
{
    const std::map<std::string, int> exponents{{"s", 0}, {"ms", -3}, {"us", -6}, {"ns", -9}, {"ps", -12}, {"fs", -15}};
    int count = 0;
    const char* end = words.data() + words.size();
    const auto exponent = exponents.find({std::from_chars(words.data(), end, count).ptr, end});
    if (count <= 0 || exponent == exponents.end())
        throw Error(Text("Its $timescale, “%1”, is not a time.").arg(words.substr(0, 40)));
    return count * std::pow(10, exponent->second);
}

class VcdReader {
public:
    explicit VcdReader(const std::string& text) : m_tokens(text) {}

    RecordedTimeline read()
    {
        for (std::string token; m_tokens >> token;) {
            if (token[0] == '$')
                command(token);
            else if (token[0] == '#')
                moveTo(token);
            else if (std::string name;
                     std::string_view("bBrR").find(token[0]) != std::string_view::npos && m_tokens >> name)
                change(name, token.substr(1));
            else
                change(token.substr(1), token.substr(0, 1));
        }
        noteChanges();
        if (m_timeline.slices.empty() || m_timeline.secondsATick == 0)
            throw Error(Text("It holds no timeline. That needs a $timescale, and the variables activity and image in "
                             "scopes such as s1 and s2. make sim writes such a file."));
        return std::move(m_timeline);
    }

private:
    /// The variables of one stage, which count from 1, and those that it had when its present slice began.
    struct Track {
        std::map<std::string, int> values;
        std::map<std::string, int> begun;
        int64_t since = 0;
    };

    void command(const std::string& name)
    {
        if (name.starts_with("$dump") || name == "$end")
            return; // Values follow, as they do anywhere else.
        std::vector<std::string> words;
        for (std::string word; m_tokens >> word && word != "$end";)
            words.push_back(word);
        if (name == "$timescale")
            m_timeline.secondsATick = timeUnit(joined(words, ""));
        if (name == "$scope" || name == "$upscope")
            m_scope = words.empty() ? "" : words.back();
        if (name == "$var" && words.size() >= 4)
            declare(words[2], words[3].substr(0, words[3].find('[')));
    }

    void declare(const std::string& identifier, const std::string& variable)
    {
        constexpr std::array stages{"input", "s1", "c1", "s2", "c2"};
        const auto* stage = std::ranges::find(stages, m_scope);
        if (stage != stages.end() && (variable == "activity" || variable == "image" || variable == "size"))
            m_variables.emplace(identifier, &m_tracks[Unit(stage - stages.begin())].values[variable]);
    }

    /// An x or a z counts as 0.
    void change(const std::string& identifier, const std::string& bits)
    {
        int value = 0;
        std::from_chars(bits.data(), bits.data() + bits.size(), value, 2);
        for (auto [entry, end] = m_variables.equal_range(identifier); entry != end; ++entry)
            *entry->second = std::max(value, 0);
    }

    void moveTo(const std::string& token)
    {
        int64_t time = -1;
        const char* end = token.data() + token.size();
        if (std::from_chars(token.data() + 1, end, time).ptr != end || time < m_now)
            throw Error(Text("“%1” is not a time after %2.").arg(token.substr(0, 40)).arg(m_now));
        if (time > m_now)
            noteChanges();
        m_now = time;
    }

    void noteChanges()
    {
        for (auto& [unit, track] : m_tracks) {
            if (track.values == track.begun)
                continue;
            const int activity = track.begun["activity"];
            if (activity >= 1 && activity <= int(Occupation::Read) + 1 && track.begun["image"] > 0)
                m_timeline.slices.push_back(
                    {unit, Occupation(activity - 1), track.begun["image"] - 1, track.since, m_now});
            track.begun = track.values;
            track.since = m_now;
        }
    }

    std::istringstream m_tokens;
    std::string m_scope;
    std::map<Unit, Track> m_tracks;
    std::multimap<std::string, int*> m_variables;
    int64_t m_now = 0;
    RecordedTimeline m_timeline;
};

} // namespace

RecordedTimeline readVcd(const std::string& path)
{
    const std::string bytes = readFile(path, mostBytes);
    RecordedTimeline timeline = naming(path, [&] { return VcdReader(decodedText(bytes)).read(); });
    timeline.name = fileNameOf(path);
    return timeline;
}

} // namespace hmax
