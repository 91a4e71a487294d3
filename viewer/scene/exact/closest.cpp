#include "scene/exact/closest.hpp"

#include <graze/convex/any_form.hpp>
#include <graze/exact.hpp>
#include <graze/exact/rational.hpp>
#include <graze/exact/separation.hpp>

namespace graze::viewer::precise {

Vector closestOn(const Geometry& a, const Geometry& b) {
    if (isSimple(a) && isSimple(b)) {
        const exact::ClosestCores cores =
            exact::closestCores(*detail::asSimple(a), *detail::asSimple(b)).value();
        const Vector gap = exactly(cores.pointB) - exactly(cores.pointA);
        if (cores.distanceSquared <= cores.radiusA * cores.radiusA) { // The core of b reaches into a.
            return exactly(cores.pointB);
        }
        return sgn(cores.radiusA) == 0 ? exactly(cores.pointA)
                                       : exactly(cores.pointA) + gap * (cores.radiusA / length(gap));
    }
    if (meshOf(a) != nullptr || meshOf(b) != nullptr || exact::intersects(a, b)) {
        return exactly(exact::closestPoints(a, b).pointA);
    }
    return exactly(detail::exactSeparation(a, b, false).onA);
}

Vector closestOnSurface(Geometry shape, const Vec& point, int dimension) {
    if (auto* mesh = std::get_if<Mesh<double>>(&shape.shape)) {
        mesh->solid = false;
    }
    const Geometry probe = Point<double>{point};
    return isSolid(kindOf(shape)) && exact::intersects(shape, probe)
               ? exactly(detail::exactSeparation(shape, probe, dimension == 2).onA)
               : closestOn(shape, probe);
}

} // namespace graze::viewer::precise
