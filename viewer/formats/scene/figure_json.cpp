#include "formats/scene/figure_json.hpp"

#include "formats/scene/scene_read.hpp"
#include "platform/failure.hpp"
#include "scene/field_formulas.hpp"
#include "scene/figure_edits.hpp"
#include "scene/follow.hpp"
#include "scene/measurements.hpp"
#include "scene/rules.hpp"
#include "text/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace graze::viewer {
namespace {

/// The place of the value among the words that its key takes.
std::size_t wordAmong(const ObjectReader& reader, const Json& value,
                      std::span<const std::string_view> words) {
    const std::string word = reader.text(value);
    const auto found =
        std::ranges::find_if(words, [&](std::string_view each) { return sameWord(each, word); });
    if (found == words.end()) {
        reader.fail(value, fmt::format("{}: expected one of {}, but found {}{}", excerpt(value.key()),
                                       fmt::join(words, ", "), excerpt(value.text), didYouMean(word, words)));
    }
    return static_cast<std::size_t>(found - words.begin());
}

/// A lone name counts as a list of one.
std::vector<ShapeId> shapesNamedIn(const ObjectReader& reader, const Json& value, const ShapeNames& names) {
    const std::span<const Json> items =
        value.kind == Json::Kind::Array ? std::span<const Json>(value.items) : std::span(&value, 1);
    if (items.empty() || items.size() > maxHullPoints) {
        reader.fail(value, fmt::format("of: expected the names of 1 to {} shapes", maxHullPoints));
    }
    std::vector<ShapeId> ids(items.size());
    std::ranges::transform(items, ids.begin(), [&](const Json& item) {
        return shapeCalled(reader, item, names, reader.text(item)).id;
    });
    return ids;
}

Derivation readDerivation(ObjectReader reader, const ShapeNames& names, const Geometry& geometry) {
    static constexpr std::array<std::string_view, 3> keys{"rule", "of", "edge"};
    reader.refuseOtherKeys(keys, "it has rule and of, and for a point on a triangle perhaps edge");
    const Json& rule = reader.required(keys[0]);
    Derivation from{static_cast<Rule>(wordAmong(reader, rule, ruleKeys)),
                    shapesNamedIn(reader, reader.required(keys[1]), names)};
    if (const Json* edge = reader.optional(keys[2])) {
        from.edge = wordAmong(reader, *edge, edgeKeys);
        if (from.rule != Rule::On) {
            reader.fail(*edge, R"(edge: only the rule "on" takes one)");
        }
    }
    if (const std::vector<ShapeKind> kinds = kindsGivenBy(from.rule);
        std::ranges::count(kinds, kindOf(geometry)) == 0) {
        reader.fail(rule, fmt::format("the rule {} gives no {}; it gives: {}", excerpt(rule.text),
                                      typeKey(kindOf(geometry)), joined(kinds, ", ", typeKey)));
    }
    if (geometry.pose) {
        reader.fail(reader.json(), "a shape that follows others has no pose");
    }
    return from;
}

std::vector<FieldFormula> readFormulas(const ObjectReader& reader, const Scene& scene,
                                       const ShapeNames& names, Shape shape) {
    for (const Json& member : reader.json().items) {
        const std::string number(trimmed(member.key()));
        if (!takesFormula(scene, shape, number) || formulaFor(shape, number) != nullptr) {
            reader.fail(
                member,
                fmt::format(
                    "{}: {}", excerpt(number),
                    shape.from ? "of a follower, only the t of a point on a line takes a formula"
                               : "expected each number of the shape once at most, as in center.x or radius"));
        }
        const std::string text = reader.text(member);
        try {
            shape.formulas.push_back(readFormula(scene, names, number, text));
        } catch (const Failure& failure) {
            reader.fail(member, failure.what());
        }
    }
    return std::move(shape.formulas);
}

std::span<const Json> listedUpTo(const ObjectReader& root, const Json* list, std::size_t most) {
    if (list != nullptr && root.list(*list).size() > most) {
        root.fail(*list, fmt::format("{}: there are {}, and the limit is {}", excerpt(list->key()),
                                     list->items.size(), most));
    }
    return list != nullptr ? std::span<const Json>(list->items) : std::span<const Json>();
}

Slider readSlider(ObjectReader reader, const Scene& scene) {
    static constexpr std::array<std::string_view, 4> keys{"name", "value", "min", "max"};
    reader.refuseOtherKeys(keys, "a slider has name, value, min and max");
    Slider slider{std::string(trimmed(reader.text(reader.required(keys[0])))),
                  reader.number(reader.required(keys[1]))};
    slider.min = reader.optionalNumber(keys[2]).value_or(std::min(slider.value, 0.0));
    slider.max = reader.optionalNumber(keys[3]).value_or(std::max(slider.value, 1.0));
    std::string flaw = flawOf(slider);
    if (flaw.empty() && (slider.value < slider.min || slider.value > slider.max)) {
        flaw = "its value is not between its min and its max";
    }
    if (!flaw.empty() || scene.findSlider(slider.name) != nullptr) {
        reader.fail(reader.json(), flaw.empty() ? "an earlier slider has this name" : flaw);
    }
    return slider;
}

Measurement readMeasurement(ObjectReader reader, const Scene& scene, const ShapeNames& names) {
    static constexpr std::array<std::string_view, 2> keys{"kind", "of"};
    reader.refuseOtherKeys(keys, "a measurement has kind and of");
    Measurement measurement{static_cast<Measure>(wordAmong(reader, reader.required(keys[0]), measureKeys)),
                            shapesNamedIn(reader, reader.required(keys[1]), names)};
    if (!canMeasure(scene, measurement)) {
        reader.warn(reader.json().text,
                    fmt::format("it is not shown, as it takes {}", measurableShapes(measurement.kind)));
    }
    return measurement;
}

std::string namesJson(const Scene& scene, const std::vector<ShapeId>& ids) {
    return '[' + joined(ids, ", ", [&](ShapeId id) { return jsonString(scene.find(id)->name); }) + ']';
}

} // namespace

bool FigureReader::givesFields(ObjectReader& shape) const {
    const Json* from = format_ > 1 ? shape.optional("from") : nullptr;
    const Json* rule = from != nullptr ? from->find("rule") : nullptr;
    return from != nullptr && (rule == nullptr || !sameWord(rule->string(), "on"));
}

void FigureReader::note(ObjectReader& reader, Shape& shape, std::size_t index) {
    if (format_ == 1) {
        reader.warnOfNewerKeys({"from", "formulas"});
        return;
    }
    shape.traced = reader.optionalBoolean("trace").value_or(false);
    shape.showsName = reader.optionalBoolean("show_name").value_or(true);
    if (const Noted noted{index, reader.optional("from"), reader.optional("formulas")};
        noted.from != nullptr || noted.formulas != nullptr) {
        noted_.push_back(noted);
    }
}

void FigureReader::finish(ObjectReader& root, Scene& scene, Warnings& invalidShapes) const {
    if (format_ == 1) {
        root.warnOfNewerKeys({"sliders", "measurements"});
        return;
    }
    for (const Json& item : listedUpTo(root, root.optional("sliders"), maxSliders)) {
        scene.sliders.push_back(
            readSlider(root.child(item, fmt::format("slider {}", scene.sliders.size() + 1)), scene));
    }
    const std::span<const Json> measurements =
        listedUpTo(root, root.optional("measurements"), maxMeasurements);
    if (noted_.empty() && measurements.empty()) {
        return;
    }
    const ShapeNames names(scene);
    for (const auto& [index, from, formulas] : noted_) {
        Shape shape = *scene.shapes[index];
        if (from != nullptr) {
            shape.from = readDerivation(root.child(*from, shape.name + ": from"), names, shape.geometry);
            if (const std::string misfit = misfitOf(scene, *shape.from, kindOf(shape.geometry));
                !misfit.empty()) {
                ObjectReader(root.source(), *from, shape.name, invalidShapes).warn(from->text, misfit);
            }
        }
        if (formulas != nullptr) {
            shape.formulas =
                readFormulas(root.child(*formulas, shape.name + ": formulas"), scene, names, shape);
        }
        scene.replace(std::move(shape));
    }
    for (const Json& item : measurements) {
        scene.measurements.push_back(readMeasurement(
            root.child(item, fmt::format("measurement {}", scene.measurements.size() + 1)), scene, names));
    }
    try {
        follow(scene);
    } catch (const Failure& cycle) {
        root.fail(root.required("shapes"), cycle.what());
    }
}

void writeFigureKeys(JsonObjectWriter& object, const Scene& scene, const Shape& shape) {
    if (shape.from) {
        JsonObjectWriter from;
        from.add("rule", jsonString(ruleKeys[static_cast<std::size_t>(shape.from->rule)]))
            .add("of", namesJson(scene, shape.from->parents));
        if (shape.from->edge) {
            from.add("edge", jsonString(edgeKeys[*shape.from->edge]));
        }
        object.add("from", from.text());
    }
    if (!shape.formulas.empty()) {
        JsonObjectWriter formulas;
        for (const FieldFormula& formula : shape.formulas) {
            formulas.add(formula.number, jsonString(formula.text));
        }
        object.add("formulas", formulas.text());
    }
    if (shape.traced) {
        object.add("trace", "true");
    }
    if (!shape.showsName) {
        object.add("show_name", "false");
    }
}

std::string sliderJson(const Slider& slider) {
    return JsonObjectWriter()
        .add("name", jsonString(slider.name))
        .add("value", jsonNumber(slider.value))
        .add("min", jsonNumber(slider.min))
        .add("max", jsonNumber(slider.max))
        .text();
}

std::string measurementJson(const Scene& scene, const Measurement& measurement) {
    return JsonObjectWriter()
        .add("kind", jsonString(measureKeys[static_cast<std::size_t>(measurement.kind)]))
        .add("of", namesJson(scene, measurement.of))
        .text();
}

} // namespace graze::viewer
