// Draws into a DrawList in world coordinates. Clipping happens here, in doubles.
#pragma once

#include "draw/draw_list.hpp"
#include "interaction/projection.hpp"

#include <span>

namespace graze::viewer {

struct Pen {
    Color color;
    double width = 2;
    double dash = 0;
    Layer layer = Layer::Scene;
};

class Canvas {
public:
    Canvas(const Projection& projection, const Theme& theme, Medium medium = Medium::Pixels);

    const Projection& projection() const { return projection_; }
    const Theme& theme() const { return theme_; }
    DrawList& list() { return list_; }
    bool makesPaths() const { return list_.medium == Medium::Paths; }

    void line(const Span& span, const Pen& pen);
    void line(const Vec& from, const Vec& to, const Pen& pen) { line(Span{from, to - from}, pen); }
    /// The pen's opacity is scaled by one factor at each end.
    void fadingLine(const Vec& from, const Vec& to, const Pen& pen, double fromOpacity, double toOpacity);
    void polyline(std::span<const Vec> points, const Pen& pen, bool closed = false);
    void arrow(const Vec& from, const Vec& to, const Pen& pen);
    /// Only the head, at `to`.
    void arrowhead(const Vec& from, const Vec& to, const Pen& pen);

    /// The mark of a right angle between the ways to two points. Left out if either is too near to show it.
    void rightAngle(const Vec& corner, const Vec& first, const Vec& second, const Color& color);

    /// A convex polygon.
    void polygon(const std::vector<Vec>& corners, const Color& color, Layer layer = Layer::Scene);
    /// With a colour at each corner. Left out if a corner is behind the eye.
    void triangle(const std::array<Vec, 3>& corners, const std::array<Color, 3>& colors,
                  Layer layer = Layer::Scene);

    /// For Medium::Paths: the outline around the points. `look` gives all but its corners.
    void silhouette(std::span<const Vec> points, Silhouette look, Layer layer = Layer::Scene);
    /// A convex polygon that is not drawn, but hides the lines behind it.
    void occluder(const std::vector<Vec>& corners);

    /// A dot of that radius in pixels, with a rim in the background's colour.
    void dot(const Vec& point, double radius, const Color& color, Layer layer = Layer::Front);
    void ring(const Vec& point, double radius, const Color& color);
    void diamond(const Vec& point, double radius, const Color& color, Layer layer);
    void square(const Vec& point, double radius, const Color& color);

    /// `label.anchor` is set from the point. Nothing is added if that is off screen.
    void label(const Vec& point, Label label);
    /// The direction on screen from one point to another, for a label's side.
    Pixel awayFrom(const Vec& from, const Vec& to) const;

    /// In pixels, for things that belong to the viewport and not to the scene.
    void screenLine(Pixel from, Pixel to, const Pen& pen);
    void screenDot(Pixel center, double radius, const Color& color) {
        screenLine(center, center, {color, 2 * radius, 0, Layer::Front});
    }

    bool onScreen(Pixel pixel, double margin = 0) const;

private:
    Stroke& addStroke(const Vec& fromView, const Vec& toView, const Pen& pen);

    Projection projection_;
    const Theme& theme_;
    DrawList list_;
};

} // namespace graze::viewer
