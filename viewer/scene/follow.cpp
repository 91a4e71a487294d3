#include "scene/follow.hpp"

#include "platform/failure.hpp"
#include "scene/dependencies.hpp"
#include "scene/field_formulas.hpp"
#include "scene/measure.hpp"
#include "scene/rules.hpp"
#include "scene/sliding.hpp"
#include "text/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace graze::viewer {
namespace {

void applyFormulas(const Scene& scene, Shape& shape, std::span<const ShapePtr> parents) {
    Geometry geometry = shape.geometry;
    for (const FieldFormula& formula : shape.formulas) {
        try {
            if (shape.from) {
                shape.from->place.x = valueOf(formula, scene, parents, Precision::Float64);
            } else {
                const FieldNumber number = findNumber(geometry, formula.number).value();
                number.field->component(geometry, number.index) =
                    valueOf(formula, scene, parents, scene.precision);
            }
        } catch (const Failure& failure) {
            throw Failure(fmt::format("{} fails: {}", excerpt(formula.text), failure.what()));
        }
    }
    shape.geometry = geometry;
}

/// Whether a point was put where it is, and not carried there by its parent or its parameter.
bool wasPut(const Shape& point, const Shape* old) {
    return old == nullptr || !old->slides() ||
           (old->from->place == point.from->place && anchorOf(old->geometry) != anchorOf(point.geometry));
}

/// A stored point is seldom exactly on its parent. It keeps its bits, or opening a scene would change it.
bool isOnlyRoundedOff(const Scene& scene, const Geometry& stored, const Geometry& projected,
                      const Geometry& parent) {
    constexpr double slack = 16;
    const double size = std::max(largestCoordinate(parent), maxAbs(anchorOf(stored)));
    return maxAbs(anchorOf(stored) - anchorOf(projected)) <= slack * ulp(size, scene.precision);
}

Shape followed(const Scene& scene, Shape shape, const Shape* old, std::span<const ShapePtr> parents) {
    std::erase_if(shape.formulas,
                  [&](const auto& formula) { return !takesFormula(scene, shape, formula.number); });
    const bool wasMoved = shape.slides() && shape.formulas.empty() && wasPut(shape, old) &&
                          !flawOf(shape.geometry, scene.dimension) && !flawOf(parents[0]->geometry);
    if (wasMoved) {
        shape.from->place = placeNear(scene, parents[0]->geometry, *shape.from, anchorOf(shape.geometry));
    }
    shape.undefined.clear();
    try {
        for (const ShapePtr& parent : parents) {
            if (flawOf(*parent, scene.dimension)) {
                throw Failure(excerpt(parent->name) +
                              (parent->undefined.empty() ? " is invalid" : " is undefined"));
            }
        }
        applyFormulas(scene, shape, parents);
        if (shape.from) {
            const Geometry result = derived(scene, shape);
            const bool stays =
                wasMoved && isOnlyRoundedOff(scene, shape.geometry, result, parents[0]->geometry);
            shape.geometry = stays ? shape.geometry : result;
        }
    } catch (const Failure& failure) {
        shape.undefined = failure.what();
    }
    return shape;
}

} // namespace

void follow(Scene& scene, const Scene& before) {
    const Dependencies graph(scene);
    const bool allChange = scene.precision != before.precision || scene.dimension != before.dimension;
    const bool slidersChange = scene.sliders != before.sliders;
    const auto isNew = [&](const ShapePtr& shape) { return before.find(shape->id) != shape; };
    std::vector<ShapePtr> parents;
    for (const std::size_t index : graph.order()) {
        const ShapePtr shape = scene.shapes[index];
        parents.clear();
        for (const std::size_t parent : graph.parentsOf(index)) {
            parents.push_back(scene.shapes[parent]);
        }
        const ShapePtr old = before.find(shape->id);
        const auto hasMoved = [&](const ShapePtr& parent) { // A new name or colour moves nothing.
            const ShapePtr earlier = before.find(parent->id);
            return isNew(parent) && (!earlier || !sameBits(earlier->geometry, parent->geometry) ||
                                     earlier->isDependent() || !shape->undefined.empty());
        };
        if (!allChange && old == shape && !(slidersChange && !shape->formulas.empty()) &&
            std::ranges::none_of(parents, hasMoved)) {
            continue;
        }
        Shape next = followed(scene, *shape, old.get(), parents);
        if (!sameBits(next.geometry, shape->geometry) || next.undefined != shape->undefined ||
            next.formulas.size() != shape->formulas.size() ||
            (next.from && next.from->place != shape->from->place)) {
            scene.shapes[index] = std::make_shared<const Shape>(std::move(next));
        }
    }
}

} // namespace graze::viewer
