// The nearest point on the surface of a convex set around the origin: the expanding polytope algorithm.
// van den Bergen, "Proximity queries and penetration depth computation on 3D game objects" (2001).
#pragma once

#include <graze/convex/polytope.hpp>

namespace graze::detail {

/// The set reaches height/‖direction‖ along the direction.
template <class S>
struct EpaResult {
    Vector<S> direction;
    S height;
    bool converged = true; ///< If not, it is the least reach that was found.
};

/// `start` are the corners of a simplex that holds the origin, perhaps on its border.
template <class S, class Support, class Observer = Unobserved>
EpaResult<S> runEpa(const Simplex<S>& start, const Support& support, const S& size, const S& tolerance,
                    int mostRounds, const Observer& observe = {}) {
    std::vector<Vector<S>> corners(start.count);
    for (std::size_t i = 0; i < start.count; ++i) {
        corners[i] = start.corners[i].difference;
    }
    const AffineBasis<S> basis = affineBasis(std::move(corners), support, tolerance);
    if (basis.points.size() < 4) {
        return {basis.normal, S(0)};
    }
    Polytope<S> polytope(basis.points, size);
    std::optional<EpaResult<S>> best;
    for (int round = 0; round < mostRounds && !polytope.faces.empty(); ++round) {
        const auto& face = polytope.nearestFace();
        if (isZero(face.normal)) {
            break;
        }
        const Vector<S> found = support(face.normal);
        const S height = dot(face.normal, found);
        if (!Rounded<S> || !best || height < best->height) { // Rounded normals have the length 1.
            best = {face.normal, height, false};
        }
        best->converged = best->height - polytope.heightOf(face) <= tolerance;
        observe(polytope, face, found, best->converged);
        if (best->converged || !polytope.grow(found)) {
            break;
        }
    }
    return best.value_or(EpaResult<S>{unitAxis<S>(0), support(unitAxis<S>(0)).x, false});
}

} // namespace graze::detail
