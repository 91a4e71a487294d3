#include "analysis/subjects/glm.hpp"

#include <graze/convert.hpp>
#include <graze/exact.hpp>

#define GLM_ENABLE_EXPERIMENTAL
#include <glm/gtx/intersect.hpp>

namespace graze::viewer {
namespace {

Claim hitOrMiss(bool hit, double t) {
    return hit ? Claim{.intersects = true, .t = t} : Claim{false};
}

template <class T>
Claim call(const Ray<T>& ray, const Plane<T>& plane) {
    T t{};
    const bool hit =
        glm::intersectRayPlane(ray.origin, ray.direction, plane.normal * -plane.w, plane.normal, t);
    return hitOrMiss(hit, t);
}

template <class T>
Claim call(const Ray<T>& ray, const Triangle<T>& triangle) {
    glm::vec<2, T> barycentric{};
    T t{};
    const bool hit = glm::intersectRayTriangle(ray.origin, ray.direction, triangle.a, triangle.b, triangle.c,
                                               barycentric, t);
    return hitOrMiss(hit, t);
}

template <class T>
Claim call(const Line<T>& line, const Triangle<T>& triangle) {
    Vec3<T> position{}; // t, u and v, despite its name.
    const bool hit =
        glm::intersectLineTriangle(line.origin, line.direction, triangle.a, triangle.b, triangle.c, position);
    return hitOrMiss(hit, position.x);
}

template <class T>
Claim call(const Ray<T>& ray, const Sphere<T>& sphere) {
    T t{};
    const bool hit =
        glm::intersectRaySphere(ray.origin, ray.direction, sphere.center, sphere.radius * sphere.radius, t);
    // From inside, GLM's t is the way out. That is a convention and no fault, so it is not judged.
    const bool inside =
        exact::intersects(Geometry(Point<double>{ray.origin}), Geometry(convert<double>(sphere)));
    return inside ? Claim{hit} : hitOrMiss(hit, t);
}

template <class T>
Claim call(const Line<T>& line, const Sphere<T>& sphere) {
    std::array<Vec3<T>, 2> points{};
    std::array<Vec3<T>, 2> normals{};
    const bool hit = glm::intersectLineSphere(line.origin, line.origin + line.direction, sphere.center,
                                              sphere.radius, points[0], normals[0], points[1], normals[1]);
    return hit ? Claim{.intersects = true, .pointA = points[0], .pointB = points[0]} : Claim{false};
}

template <template <class> class A, template <class> class B>
Claim answer(const PairCase& pair) {
    const auto& a = std::get<A<double>>(pair.a.shape);
    const auto& b = std::get<B<double>>(pair.b.shape);
    return pair.precision == Precision::Float32 ? call(convert<float>(a), convert<float>(b)) : call(a, b);
}

template <template <class> class A, template <class> class B>
FunctionSubject subject(std::string name, std::string summary, Precondition precondition) {
    const KindPair kinds{kindOf(A<double>{}), kindOf(B<double>{})};
    return {{std::move(name), std::move(summary), kinds, precondition}, answer<A, B>};
}

} // namespace

std::vector<FunctionSubject> glmSubjects() {
    using enum Precondition;
    return {
        subject<Ray, Plane>("glm-ray-plane", "glm::intersectRayPlane; unit vectors only", UnitVectors),
        subject<Ray, Triangle>("glm-ray-triangle", "glm::intersectRayTriangle; unit directions only",
                               UnitVectors),
        subject<Line, Triangle>("glm-line-triangle", "glm::intersectLineTriangle; unit directions only",
                                UnitVectors),
        subject<Ray, Sphere>("glm-ray-sphere", "glm::intersectRaySphere; unit directions only", UnitVectors),
        subject<Line, Sphere>("glm-line-sphere",
                              "glm::intersectLineSphere, through origin and origin + direction", TwoPoints)};
}

} // namespace graze::viewer
