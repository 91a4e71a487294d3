#include "tools/hunt/resize.hpp"

#include "scene/transform.hpp"

namespace graze::viewer {

Geometry resized(const Geometry& geometry, const Vec& pivot, double factor) {
    if (const auto plane = equationOf(geometry)) {
        const double atPivot = glm::dot(plane->normal, pivot);
        return withEquation(geometry, {plane->normal, (plane->w + atPivot) * factor - atPivot});
    }
    Geometry result = scaled(geometry, pivot, Vec(factor));
    if (const Field* direction = findField(geometry, FieldRole::Direction)) {
        direction->setVector(result, direction->vector(geometry));
    }
    return result;
}

} // namespace graze::viewer
