// Tells which parts of lines are behind a surface, as shaders/stroke.frag does for the window.
#pragma once

#include "draw/draw_list.hpp"

#include <vector>

namespace graze::viewer {

class DepthMap {
public:
    explicit DepthMap(const DrawList& list);

    /// A stretch of a stroke, in fractions of its length on screen.
    struct Stretch {
        double from;
        double to;
        bool hidden;
    };

    /// In order, and together the whole stroke.
    std::vector<Stretch> stretchesOf(const Stroke& stroke) const;

private:
    void add(const Vec& a, const Vec& b, const Vec& c);
    bool hides(const Stroke& stroke, double fraction) const;
    /// Linear on screen, and larger for what is nearer.
    double nearness(double depth) const { return list_.parallel ? -depth : 1 / depth; }

    const DrawList& list_;
    double cellSize_; ///< In pixels.
    glm::ivec2 size_;
    std::vector<float> nearest_;
};

} // namespace graze::viewer
