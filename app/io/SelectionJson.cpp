#include "app/io/Document.h"

#include "core/detection/Detector.h"
#include "core/fixed/FixedPoint.h"

#include <QJsonArray>

namespace hmax {
namespace {

struct Member {
    const char* name;
    double least;
    double most;
    std::function<QJsonValue(const Selection&)> get;
    std::function<void(Selection&, const QJsonValue&)> set;
};

template <class Value>
Member member(const char* name, Value Selection::*field, double least = 0, double most = 1)
{
    const auto get = [field](const Selection& selection) -> QJsonValue {
        if constexpr (std::is_enum_v<Value>)
            return int(selection.*field);
        else if constexpr (std::is_same_v<Value, QStringList>)
            return QJsonArray::fromStringList(selection.*field);
        else
            return selection.*field;
    };
    const auto set = [field](Selection& selection, const QJsonValue& value) {
        if constexpr (std::is_enum_v<Value>)
            selection.*field = Value(value.toInt());
        else
            selection.*field = value.toVariant().value<Value>();
    };
    return {name, least, most, get, set};
}

std::vector<Member> members()
{
    using S = Selection;
    constexpr double any = 1e6;
    return {member("scale", &S::scale, 0, any),
            member("orientation", &S::plane, 0, any),
            member("prototype", &S::unit, 0, any),
            member("y", &S::y),
            member("x", &S::x),
            member("at_best_match", &S::atBestMatch),
            member("inspecting", &S::inspecting),
            member("layer", &S::layer),
            member("prototype_layer", &S::prototypeLayer),
            member("filters_page", &S::filtersPage),
            member("quantization_page", &S::quantizationPage, 0, 2),
            member("lloyd_max_percent", &S::lloydMaxPercent, 0, 100),
            member("compare_mode", &S::compareMode, 0, 2),
            member("hardware_page", &S::hardwarePage, 0, 3),
            member("in_cycles", &S::inCycles),
            member("signal", &S::signal, 0, signalCount - 1),
            member("first_sweep", &S::firstSweep),
            member("second_sweep", &S::secondSweep),
            member("sweeps_accuracy", &S::sweepsAccuracy),
            member("cost", &S::cost, 0, 3),
            member("variation", &S::variation, 0, 5),
            member("dictionary_percent", &S::dictionaryPercent, 0, 100),
            member("retrain_b", &S::retrainB),
            member("true_class", &S::truth, -1, any),
            member("predicted_class", &S::predicted, -1, any),
            member("first_image", &S::firstImage, 0, any),
            member("second_image", &S::secondImage, 0, any),
            member("pair_layer", &S::pairLayer),
            member("rank_colors", &S::rankColors),
            member("matrix_sides", &S::matrixSides, 0, 2),
            member("threshold", &S::threshold, -1000, 1000),
            member("least_scale", &S::leastScale, ScaleRange::smallest, ScaleRange::largest),
            member("most_scale", &S::mostScale, ScaleRange::smallest, ScaleRange::largest),
            member("image_labels", &S::imageLabels),
            member("image_groups", &S::imageGroups)};
}

/// Documents of version 1 number the classic layers.
QJsonObject withLayerNames(QJsonObject selection)
{
    const auto rename = [&](const char* member, const QStringList& names) {
        if (const QString name = names.value(selection.value(member).toInt(-1)); !name.isEmpty())
            selection[member] = name;
    };
    rename("layer", {"", "input", "s1", "c1", "s2"});
    rename("pair_layer", {"input", "s1", "c1", "c2"});
    return selection;
}

} // namespace

QJsonObject toJson(const Selection& selection)
{
    QJsonObject object;
    for (const Member& field : members())
        object[field.name] = field.get(selection);
    return object;
}

void applyJson(Selection& selection, const QJsonObject& stored)
{
    const QJsonObject object = withLayerNames(stored);
    for (const Member& field : members()) {
        const QJsonValue value = object[field.name];
        if (value.isUndefined())
            continue;
        if (value.type() != field.get(selection).type() ||
            (value.isDouble() && !(value.toDouble() >= field.least && value.toDouble() <= field.most)))
            throw Error(Text("Its “%1” has a value that cannot be used.").arg(field.name));
        field.set(selection, value);
    }
}

} // namespace hmax
