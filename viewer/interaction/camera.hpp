// Where the user looks from, and the ways that it moves.
#pragma once

#include "scene/measure.hpp"
#include "scene/scene.hpp"

#include <algorithm>

namespace graze::viewer {

/// The tangent of half the vertical field of view, for a view of that width over height. A narrow view
/// sees more from top to bottom, so that it need not cut off the sides of a scene.
inline double halfViewTangent(double aspect) {
    return 0.3 * std::max(1.0, 0.9 / aspect);
}

/// In radians, for a pixel of a drag.
constexpr double orbitPerPixel = 0.007;

struct Camera {
    Vec target{0};
    double distance = 12;
    glm::dmat3 basis{1}; ///< Unit columns: right, up, and back towards the eye.
    int upAxis = 1;      ///< y or z.
    bool orthographic = false;
    bool flat = false; ///< The view of a 2D scene: along z, and never turned.

    Vec up() const { return glm::dmat3(1)[upAxis]; }
    bool parallel() const { return orthographic || flat; }
    friend bool operator==(const Camera&, const Camera&) = default;
};

/// From above and a little to the right.
Camera defaultCamera(int upAxis = 1, bool flat = false);
/// The scene's own camera, or one that frames everything in a view of that width over height.
Camera cameraFor(const Scene& scene, int upAxis, double aspect);
Viewpoint viewpointOf(const Camera& camera);

/// With the eye on the side that `back` points to, upright.
Camera lookingFrom(Camera camera, const Vec& back);
Camera orbited(Camera camera, double yaw, double pitch);
/// Scales the distance, within the range that doubles keep steady. `fixed` stays where it is on screen.
Camera zoomed(Camera camera, double factor, const Vec& fixed);
Camera framing(Camera camera, const Bounds& bounds, double aspect);
/// What a view must hold to show those shapes, or every visible one if none are named.
Bounds boundsToShow(const Scene& scene, const std::vector<ShapeId>& ids = {});

/// Part of the way from one to the other, for s from 0 to 1.
Camera between(const Camera& from, const Camera& to, double s);

} // namespace graze::viewer
