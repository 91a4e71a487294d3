#include "tools/hunt/resize.hpp"

#include "scene/transform.hpp"

namespace graze::viewer {

Geometry resized(Geometry geometry, const Vec& pivot, double factor) {
    if (auto* plane = std::get_if<Plane<double>>(&geometry)) {
        const double atPivot = glm::dot(plane->normal, pivot);
        plane->w = (plane->w + atPivot) * factor - atPivot;
        return geometry;
    }
    Geometry result = scaled(geometry, pivot, Vec(factor));
    if (const Field* direction = findField(geometry, FieldRole::Direction)) {
        direction->setVector(result, direction->vector(geometry));
    }
    return result;
}

} // namespace graze::viewer
