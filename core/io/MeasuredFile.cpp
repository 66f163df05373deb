#include "core/io/MeasuredFile.h"

#include "core/base/Naming.h"
#include "core/base/Unicode.h"
#include "core/io/Files.h"
#include "core/io/ImageFinder.h"
#include "core/io/LabelledTable.h"
#include "core/io/Mat.h"

#include <algorithm>
#include <utility>

namespace hmax {
namespace {

constexpr size_t mostValues = 100'000'000;

Measured fromText(const std::string& bytes)
{
    const LabelledTable table = parseLabelledTable(bytes);
    const bool square = table.numbers.shape[0] == table.numbers.shape[1];
    const auto saysSomething = [](const std::vector<std::string>& labels) { return !onlyCount(labels); };
    const std::set rows(table.rowLabels.begin(), table.rowLabels.end());
    if (square && saysSomething(table.rowLabels) && table.rowLabels != table.columnLabels &&
        rows == std::set(table.columnLabels.begin(), table.columnLabels.end()))
        throw Error(Text("Its rows and its columns are in different orders."));
    Measured measured = measuredFrom(table.numbers.shape, table.numbers.values);
    if (square)
        measured.labels =
            saysSomething(table.rowLabels) || table.columnLabels.empty() ? table.rowLabels : table.columnLabels;
    return measured;
}

Measured fromNpy(const std::string& path)
{
    const NumericArray array = readNpyArray(path, mostValues);
    return measuredFrom(array.shape, array.values);
}

/// Column-major values are the row-major ones of the transpose, and every layout may be transposed.
Measured fromArray(const MatArray& array)
{
    return measuredFrom({array.dimensions.rbegin(), array.dimensions.rend()}, array.values);
}

/// The RSA toolbox names a matrix "region | subject | Session: n". Without bars, a number tells subjects apart.
struct ToolboxName {
    std::string kind;
    std::string subject;
};

ToolboxName parseToolboxName(const std::string& name, size_t index)
{
    const size_t bar = name.find('|');
    const size_t session = caseFolded(name).rfind("| session");
    if (bar != std::string::npos)
        return {trimmed(name.substr(0, bar)),
                session == std::string::npos ? std::to_string(index) : name.substr(0, session)};
    return {trimmed(name.substr(0, name.find_last_not_of("0123456789") + 1)), std::to_string(index)};
}

/// The sessions of a subject are averaged, since they are no independent subjects.
Measured joinSubjects(const std::vector<MatArray>& arrays, const std::vector<std::string>& subjectOfArray)
{
    Measured joint;
    std::vector<std::string> subjects;
    std::vector<std::vector<std::vector<float>>> sessions;
    for (size_t i = 0; i < arrays.size(); ++i) {
        if (subjectOfArray[i].empty())
            continue;
        Measured own = fromArray(arrays[i]);
        if (std::exchange(joint.stimuli, own.stimuli) != own.stimuli && !subjects.empty())
            throw Error(Text("Its matrices differ in size."));
        for (size_t k = 0; k < own.subjects.size(); ++k) {
            const std::string name = subjectOfArray[i] + ' ' + std::to_string(k);
            const size_t place = std::ranges::find(subjects, name) - subjects.begin();
            if (place == subjects.size())
                subjects.push_back(name);
            sessions.resize(subjects.size());
            sessions[place].push_back(std::move(own.subjects[k]));
        }
    }
    if (subjects.empty())
        throw Error(Text("It holds no matrix."));
    for (const auto& ofSubject : sessions)
        joint.subjects.push_back(pairMeans(ofSubject));
    return joint;
}

class MatMeasurements {
public:
    MatMeasurements(const std::string& path, std::string chosen)
        : m_path(path), m_file(path), m_variables(m_file.variables()), m_chosen(std::move(chosen))
    {
    }

    Measured read()
    {
        const MatReader::Variable variable = chooseVariable();
        Measured measured;
        if (variable.kind == MatReader::Kind::Structs)
            measured = fromStructs(variable);
        else
            measured = fromArray(m_file.array(variable.name));
        for (const char* name : {"labels", "conditionLabels", "conditions", "stimuli", "images"}) {
            const auto found = std::ranges::find(m_variables, name, &MatReader::Variable::name);
            const bool isText = found != m_variables.end() && found->kind != MatReader::Kind::Numbers &&
                                found->kind != MatReader::Kind::Structs;
            if (isText && measured.labels.empty())
                measured.labels = m_file.texts(name);
        }
        if (!measured.labels.empty() && int(measured.labels.size()) != measured.stimuli)
            throw Error(Text("It has %1 labels for %2 stimuli.").arg(measured.labels.size()).arg(measured.stimuli));
        return measured;
    }

private:
    static bool mayHoldMatrices(const MatReader::Variable& variable)
    {
        if (variable.kind == MatReader::Kind::Structs)
            return std::ranges::count(variable.fields, "RDM") > 0;
        return variable.kind == MatReader::Kind::Numbers &&
               std::ranges::max(variable.dimensions) >= Measured::leastStimuli;
    }

    MatReader::Variable chooseVariable()
    {
        std::vector<MatReader::Variable> fitting;
        std::ranges::copy_if(m_variables, std::back_inserter(fitting), mayHoldMatrices);
        std::vector<std::string> names;
        for (const MatReader::Variable& variable : fitting) {
            if (variable.name == m_chosen) {
                m_chosen.clear();
                return variable;
            }
            names.push_back(variable.name);
        }
        if (fitting.empty())
            throw Error(Text("It holds no matrix."));
        const auto isPlainlyMeant = [](const MatReader::Variable& variable) {
            const std::string name = caseFolded(variable.name);
            return variable.kind == MatReader::Kind::Structs || name.starts_with("rdm") || name == "dissimilarities";
        };
        if (std::ranges::count_if(fitting, isPlainlyMeant) == 1)
            fitting = {*std::ranges::find_if(fitting, isPlainlyMeant)};
        if (fitting.size() > 1 || (!m_chosen.empty() && fitting.front().kind != MatReader::Kind::Structs))
            throw MustChoose(m_path, names);
        return fitting.front();
    }

    Measured fromStructs(const MatReader::Variable& variable) const
    {
        const std::vector<MatArray> arrays = m_file.fieldArrays(variable.name, "RDM");
        const bool named = std::ranges::count(variable.fields, "name") > 0;
        const std::vector<std::string> names =
            named ? m_file.fieldTexts(variable.name, "name") : std::vector<std::string>(arrays.size());
        std::vector<std::string> kinds;
        std::vector<std::string> subjects;
        for (size_t i = 0; i < names.size(); ++i) {
            const auto [kind, subject] = parseToolboxName(names[i], i);
            if (std::ranges::count(kinds, kind) == 0)
                kinds.push_back(kind);
            const bool wanted = m_chosen.empty() || m_chosen == "all" || m_chosen == kind || m_chosen == names[i];
            subjects.push_back(wanted ? subject : "");
        }
        const bool unclear = m_chosen.empty() ? kinds.size() > 1 : std::ranges::all_of(subjects, &std::string::empty);
        if (kinds.size() == names.size())
            kinds = names;
        kinds.emplace_back("all");
        if (unclear)
            throw MustChoose(m_path, kinds);
        return joinSubjects(arrays, subjects);
    }

    std::string m_path;
    MatReader m_file;
    std::vector<MatReader::Variable> m_variables;
    std::string m_chosen;
};

/// For each image, the stimulus whose label names it.
std::vector<int> orderByLabels(const std::vector<std::string>& labels, const ImageList& images)
{
    std::map<std::string, std::vector<std::string>> byListedLabel;
    for (const auto& [path, label] : images.labels)
        byListedLabel[caseFolded(composed(label))].push_back(path);
    std::map<std::string, int> placeOfPath;
    for (const std::string& path : images.paths)
        placeOfPath.emplace(path, int(placeOfPath.size()));

    const ImageFinder finder(images.paths);
    std::vector<int> order(images.paths.size(), -1);
    for (int stimulus = 0; stimulus < int(labels.size()); ++stimulus) {
        const std::string& label = labels[stimulus];
        std::vector<std::string> paths = byListedLabel[caseFolded(composed(label))];
        if (paths.size() != 1)
            paths = finder.find(label);
        if (paths.size() != 1)
            throw Error((paths.empty() ? Text("Its label “%1” names none of the images.")
                                       : Text("Its label “%1” names several of the images."))
                            .arg(label));
        if (std::exchange(order[placeOfPath.at(paths.front())], stimulus) >= 0)
            throw Error(Text("Two of its labels name the image %1.").arg(paths.front()));
    }
    return order;
}

} // namespace

MustChoose::MustChoose(const std::string& path, std::vector<std::string> names)
    : Error(Text("%1 holds several kinds of matrix. Choose by adding to its name one of: #%2")
                .arg(path)
                .arg(joined(names, ", #"))),
      names(std::move(names))
{
}

std::string fileOfMeasured(const std::string& path)
{
    const std::string beforeChoice = path.substr(0, path.rfind('#'));
    return !isFile(path) && suffixOf(beforeChoice) == "mat" ? beforeChoice : path;
}

std::shared_ptr<const Measured> readMeasured(const std::string& path)
{
    const std::string file = fileOfMeasured(path);
    const std::string chosen = path.substr(std::min(path.size(), file.size() + 1));
    const std::string format = formatOf(file, {"npy", "mat", "csv", "tsv", "txt"});
    if (!isFile(file))
        throw FileError(file, Text("There is no such file."));
    const std::string text = format == "npy" || format == "mat" ? "" : readFile(file, 128 << 20);
    Measured measured;
    try {
        measured = format == "mat"   ? MatMeasurements(file, chosen).read()
                   : format == "npy" ? fromNpy(file)
                                     : fromText(text);
    } catch (const MustChoose&) {
        throw;
    } catch (const std::exception& failure) {
        throw FileError(file, messageOf(failure));
    }
    measured.path = absolutePath(file) + path.substr(file.size());
    return std::make_shared<const Measured>(std::move(measured));
}

Measured inOrderOf(const Measured& measured, const ImageList& images)
{
    return naming(measured.path.empty() ? "target" : fileNameOf(measured.path), [&] {
        if (int(images.paths.size()) != measured.stimuli)
            throw Error(
                Text("It has %1 stimuli, and there are %2 images.").arg(measured.stimuli).arg(images.paths.size()));
        if (measured.labels.empty())
            return measured;
        try {
            return measured.reordered(orderByLabels(measured.labels, images));
        } catch (const Error&) {
            if (!onlyCount(measured.labels))
                throw;
            return measured;
        }
    });
}

} // namespace hmax
