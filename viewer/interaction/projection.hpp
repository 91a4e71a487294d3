// Between the world and the screen, in doubles.
// View space has x to the right, y up and z ahead, in units of the camera's distance, with the target at
// (0, 0, 1). What is on screen has small coordinates there, however large or far away the scene is.
#pragma once

#include "interaction/camera.hpp"
#include "interaction/input.hpp"

namespace graze::viewer {

class Projection {
public:
    Projection(const Camera& camera, Pixel size);

    const Camera& camera() const { return camera_; }
    Pixel size() const { return size_; }
    /// Pixels per unit of view space at the target.
    double focal() const { return focal_; }

    Vec toView(const Vec& point) const {
        return directionToView((point - camera_.target) / camera_.distance) + Vec(0, 0, 1);
    }
    /// Turns, but does not scale.
    Vec directionToView(const Vec& direction) const { return direction * axes_; }
    Vec toWorld(const Vec& view) const {
        return camera_.target + axes_ * (view - Vec(0, 0, 1)) * camera_.distance;
    }

    bool inFront(const Vec& view) const;
    Pixel viewToPixel(const Vec& view) const;
    /// Empty behind the eye.
    std::optional<Pixel> toPixel(const Vec& point) const;
    /// The world length of one pixel at that point.
    double pixelSize(const Vec& point) const;
    /// The unit direction from the eye to that point.
    Vec sightTo(const Vec& point) const;

    /// The line of sight. Its origin is level with the target, and t counts units of view depth from there.
    Line<double> sightAt(Pixel pixel) const;
    /// Where the line of sight meets a plane, unless that is behind the eye or near the horizon.
    std::optional<Vec> onPlane(Pixel pixel, const Vec& point, const Vec& normal) const;
    /// How far along a unit axis through `point` the pixel is, unless that is past its vanishing point.
    std::optional<double> alongAxis(Pixel pixel, const Vec& point, const Vec& axis) const;

    /// The part that is on screen, in view space.
    std::optional<std::pair<Vec, Vec>> clip(const Span& span) const;
    std::vector<Vec> clip(const std::vector<Vec>& polygon) const;

    /// Whether some of that ball may be on screen.
    bool sees(const Vec& center, double radius) const;

    /// The round spacing of the grid's fine lines.
    double gridStep() const;
    /// Where the grid lies along an axis: at 0, or at a round level just past the target if 0 is out of
    /// sight.
    double gridLevel(int axis) const;

private:
    Camera camera_;
    Pixel size_;
    double focal_;
    glm::dmat3 axes_;
    std::array<glm::dvec4, 6> walls_; ///< Inside is where wall·(view, 1) ≥ 0.
};

double distanceToSegment(Pixel pixel, Pixel from, Pixel to);

/// In 2D a plane is shown, picked and snapped to as the line that it stands for.
Geometry displayed(const Geometry& geometry, const Camera& camera);

/// The corners of the square sheet that stands for a plane, around the point under the camera's target.
std::vector<Vec> sheetOf(const Plane<double>& plane, const Camera& camera);

} // namespace graze::viewer
