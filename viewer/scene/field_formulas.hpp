// Fields that are worked out from sliders and from other shapes' fields: (A.x + B.x) / 2.
#pragma once

#include "scene/names.hpp"
#include "scene/scene.hpp"

#include <string>
#include <string_view>

namespace graze::viewer {

/// The key of the parameter of a point that slides along a line.
constexpr std::string_view parameterKey = "t";

/// One number of a shape's geometry.
struct FieldNumber {
    const Field* field = nullptr;
    int index = 0;
};

/// By its key, such as "center.x".
std::optional<FieldNumber> findNumber(const Geometry& geometry, std::string_view key);

/// Whether the shape has that number, and no rule sets it.
bool takesFormula(const Scene& scene, const Shape& shape, std::string_view number);

/// Null if that number of the shape has none.
const FieldFormula* formulaFor(const Shape& shape, std::string_view number);

/// Throws a Failure if the text cannot be read, or names what the scene lacks.
FieldFormula readFormula(const Scene& scene, const ShapeNames& names, std::string number,
                         std::string_view text);

/// The shapes that it names must be among `parents`. Throws a Failure that gives the cause if it has no
/// value.
double valueOf(const FieldFormula& formula, const Scene& scene, std::span<const ShapePtr> parents,
               Precision precision);

/// Gives the shapes, or the sliders, that the formula uses the names that `rename` has for them.
FieldFormula withNames(const FieldFormula& formula, bool ofShapes,
                       const std::function<std::string(const std::string&)>& rename);

/// Whether a formula can use the name as it is.
bool isPlainName(std::string_view name);

} // namespace graze::viewer
