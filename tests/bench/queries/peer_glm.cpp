// GLM's tests need unit directions and normals, and a point on each plane. They get them untimed.
#define GLM_ENABLE_EXPERIMENTAL
#include "contender.hpp"

#include <glm/gtx/intersect.hpp>

namespace graze::bench {
namespace {

struct PointAndNormal {
    glm::dvec3 point;
    glm::dvec3 normal;
};

struct ToGlm {
    template <class Kind>
    Kind operator()(const Kind& s) const {
        return s;
    }
    Ray<double> operator()(const Ray<double>& s) const { return {s.origin, glm::normalize(s.direction)}; }
    PointAndNormal operator()(const Plane<double>& s) const {
        return {s.normal * (-s.w / glm::dot(s.normal, s.normal)), glm::normalize(s.normal)};
    }
};

struct GlmQuery {
    bool operator()(const Ray<double>& ray, const PointAndNormal& plane) const {
        double t = 0;
        return glm::intersectRayPlane(ray.origin, ray.direction, plane.point, plane.normal, t);
    }
    bool operator()(const Ray<double>& ray, const Triangle<double>& s) const {
        glm::dvec2 weights;
        double t = 0;
        return glm::intersectRayTriangle(ray.origin, ray.direction, s.a, s.b, s.c, weights, t) && t >= 0;
    }
    bool operator()(const Line<double>& line, const Triangle<double>& s) const {
        glm::dvec3 position;
        return glm::intersectLineTriangle(line.origin, line.direction, s.a, s.b, s.c, position);
    }
    bool operator()(const Ray<double>& ray, const Sphere<double>& s) const {
        double t = 0;
        return glm::intersectRaySphere(ray.origin, ray.direction, s.center, s.radius * s.radius, t);
    }
};

} // namespace

Contender glmIntersects(const Inputs& inputs) {
    return forKindsOf(inputs, [&]<class A, class B>(const A& a, const B& b) -> Contender {
        if constexpr (requires { GlmQuery{}(ToGlm{}(a), ToGlm{}(b)); }) {
            return makeContender<A, B>(inputs, ToGlm{}, GlmQuery{});
        } else {
            return {};
        }
    });
}

} // namespace graze::bench
