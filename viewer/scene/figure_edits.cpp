#include "scene/figure_edits.hpp"

#include "platform/failure.hpp"
#include "scene/dependencies.hpp"
#include "scene/edits.hpp"
#include "scene/expression.hpp"
#include "scene/field_formulas.hpp"
#include "scene/measure.hpp"
#include "scene/sliding.hpp"
#include "text/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace graze::viewer {
namespace {

void typeOneNumber(Scene& scene, ShapeId id, const std::string& number, std::string_view typed) {
    const ShapeNames names(scene);
    const FieldFormula formula = readFormula(scene, names, number, typed);
    if (formula.shapes.empty() && formula.sliders.empty()) {
        setNumber(scene, id, number,
                  evaluateExpression(typed, number == parameterKey ? Precision::Float64 : scene.precision));
        return;
    }
    if (!takesFormula(scene, *scene.find(id), number)) {
        throw Failure(fmt::format("{} stays on its shape, so its position takes no formula.",
                                  excerpt(scene.find(id)->name)));
    }
    std::vector<ShapePtr> parents(formula.shapes.size());
    std::ranges::transform(formula.shapes, parents.begin(),
                           [&](const auto& name) { return names.find(name); });
    try {
        valueOf(formula, scene, parents, Precision::Float64);
    } catch (const Failure& failure) {
        throw Failure(fmt::format("Cannot read {}: {}", excerpt(formula.text), failure.what()));
    }
    restyleShapes(scene, {id}, [&](Shape& shape) {
        std::erase_if(shape.formulas, [&](const FieldFormula& old) { return old.number == number; });
        shape.formulas.push_back(formula);
    });
}

} // namespace

void setNumber(Scene& scene, ShapeId id, std::string_view number, double value) {
    const ShapePtr old = scene.find(id);
    if (!old) {
        return;
    }
    Shape shape = *old;
    if (std::erase_if(shape.formulas, [&](const auto& formula) { return formula.number == number; }) > 0) {
        shape.undefined.clear();
        scene.replace(shape);
    }
    if (const auto found = findNumber(shape.geometry, number)) {
        found->field->component(shape.geometry, found->index) = value;
        if (found->field->role == FieldRole::Scale &&
            roundingRadiusOf(shape.geometry) > 0) { // It stays round.
            found->field->setVector(shape.geometry, Vec(value));
        }
        scene.setGeometry(id, shape.geometry);
    } else if (number == parameterKey && parameterOf(scene, shape) && std::isfinite(value)) {
        const Span track = *trackOf(scene.find(shape.from->parents[0])->geometry, *shape.from);
        shape.from->place.x = std::clamp(value, track.first, track.last);
        scene.replace(std::move(shape));
    }
}

void typeNumber(Scene& scene, ShapeId id, std::string_view number, std::string_view typed) {
    const ShapePtr shape = scene.find(id);
    if (!shape) {
        return;
    }
    const std::vector<std::string> parts = componentsIn(typed);
    const auto found = findNumber(shape->geometry, number);
    if (parts.empty() || !found) {
        typeOneNumber(scene, id, std::string(number), typed);
        return;
    }
    const Field& field = *found->field;
    const int count = static_cast<int>(parts.size());
    if (count != field.size() && !(count == 2 && field.size() == 3 && scene.dimension == 2)) {
        throw Failure(fmt::format("{} has {}, and {} has {}.", field.label,
                                  counted(static_cast<std::size_t>(field.size()), "number"),
                                  excerpt(trimmed(typed)), count));
    }
    for (int i = 0; i < count; ++i) {
        typeOneNumber(scene, id, field.keyOf(i), parts[static_cast<std::size_t>(i)]);
    }
}

void freeShapes(Scene& scene, const std::vector<ShapeId>& ids) {
    restyleShapes(scene, ids, [](Shape& shape) {
        shape.from.reset();
        shape.formulas.clear();
        shape.undefined.clear();
    });
}

void addSlider(Scene& scene) {
    if (scene.sliders.size() == maxSliders) {
        throw Failure(fmt::format("A scene has at most {} sliders.", maxSliders));
    }
    constexpr std::string_view letters = "tuvskmn";
    std::string name = "t";
    for (std::size_t i = 1; scene.findSlider(name) != nullptr; ++i) {
        name = i < letters.size() ? std::string(1, letters[i]) : fmt::format("t{}", i);
    }
    scene.sliders.push_back({name});
}

void changeSlider(Scene& scene, const std::string& name, Slider changed) {
    const auto slider = std::ranges::find(scene.sliders, name, &Slider::name);
    if (slider == scene.sliders.end()) {
        return;
    }
    if (const std::string flaw = flawOf(changed); !flaw.empty()) {
        throw Failure(fmt::format("The slider stays as it was: {}.", flaw));
    }
    if (changed.name != name && scene.findSlider(changed.name) != nullptr) {
        throw Failure(fmt::format("Another slider is called {}.", excerpt(changed.name)));
    }
    changed.value = std::clamp(changed.value, changed.min, changed.max);
    *slider = changed;
    if (changed.name != name) {
        renameInFormulas(scene, false, name, changed.name);
    }
}

void removeSlider(Scene& scene, const std::string& name) {
    std::erase_if(scene.sliders, [&](const Slider& slider) { return slider.name == name; });
    freeOrphans(scene);
}

std::string flawOf(const Slider& slider) {
    if (!isPlainName(slider.name)) {
        return fmt::format(
            "a formula could not use the name \"{}\"; take letters and digits, but not pi or e",
            excerpt(slider.name));
    }
    if (!std::isfinite(slider.max - slider.min) || !std::isfinite(slider.value)) {
        return "its numbers must be finite";
    }
    return slider.min < slider.max ? "" : "its min must be less than its max";
}

} // namespace graze::viewer
