// Edits of a whole scene. Those that can be refused throw a Failure and change nothing.
#pragma once

#include "scene/scene.hpp"

#include <functional>

namespace graze::viewer {

/// Adds a shape in the colour that is used least. Without a name, a point gets a free capital letter, and any
/// other shape is named after its kind.
ShapeId addShape(Scene& scene, const Geometry& geometry, std::string name = "");

/// Adds the shapes, renaming those whose names are taken. Rules and formulas may refer only to one another,
/// by the ids and names that they come with.
std::vector<ShapeId> insertShapes(Scene& scene, std::vector<Shape> shapes);

/// Unlocked copies in the same place, each in a colour of its own.
std::vector<ShapeId> duplicateShapes(Scene& scene, const std::vector<ShapeId>& ids);

/// The hull of the shapes' corners. They must be bounded, have flat sides, and agree in their radius.
Geometry hullOf(const Scene& scene, const std::vector<ShapeId>& ids);

/// Without repeated points, and without inner ones if there are more than a hull may have. All must be
/// finite.
Hull<double> withoutSparePoints(const Hull<double>& hull);

/// With a new last point, which stands out from the hull's largest face, or in 2D from its longest side.
Geometry withPointAdded(Geometry hull, int dimension);

void renameShape(Scene& scene, ShapeId id, std::string_view name);
/// Of a shape, or else of a slider.
void renameInFormulas(Scene& scene, bool ofShape, const std::string& oldName, const std::string& newName);

/// Changes anything about the shapes but their geometry.
void restyleShapes(Scene& scene, const std::vector<ShapeId>& ids, const std::function<void(Shape&)>& change);

/// What a change of precision or dimension does to the shapes.
struct Disturbance {
    std::vector<std::string> changed;     ///< Their names.
    std::vector<std::string> invalidated; ///< Those that were valid and no longer are.
    double largestMove = 0;
    std::string movedMost;
};

Disturbance setPrecision(Scene& scene, Precision precision);
Disturbance setDimension(Scene& scene, int dimension);

/// "3 shapes moved, by at most 2.4e-8 (ball)."
std::string describe(const Disturbance& disturbance);

} // namespace graze::viewer
