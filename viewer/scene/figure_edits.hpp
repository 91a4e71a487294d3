// Edits of fields, formulas, rules and sliders. Those that are refused throw a Failure.
#pragma once

#include "scene/scene.hpp"

#include <string>
#include <string_view>

namespace graze::viewer {

/// Sets one number of a shape, by its key, and takes away any formula that it had.
void setNumber(Scene& scene, ShapeId id, std::string_view number, double value);

/// What a user types into that number's field: a constant, a formula, or a vector of those for the whole
/// field.
void typeNumber(Scene& scene, ShapeId id, std::string_view number, std::string_view typed);

/// Takes away their rules and formulas. They stay where they are.
void freeShapes(Scene& scene, const std::vector<ShapeId>& ids);

/// Under the first free name of t, u, v and so on.
void addSlider(Scene& scene);

/// Puts another slider in the place of the one with that name. Formulas follow a new name.
void changeSlider(Scene& scene, const std::string& name, Slider changed);

/// The fields that used it keep their values.
void removeSlider(Scene& scene, const std::string& name);

/// Why the slider cannot be, if it cannot.
std::string flawOf(const Slider& slider);

} // namespace graze::viewer
