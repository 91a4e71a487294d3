// Who is who in a step. The kernels reduce a pair to simpler ones, such as a corner of one shape and an edge
// of the other, and their trace says only "a point" and "a line". This follows a trace to tell whose.
#pragma once

#include "scene/measure.hpp"

#include <graze/trace.hpp>

namespace graze::viewer {

struct Actor {
    enum class Part : std::uint8_t {
        Core, ///< A sphere's centre, a capsule's axis, otherwise the shape itself.
        TriangleEdge,
        BoxEdge,
        Chord, ///< From the lowest corner to the highest.
        Plane, ///< Of a triangle.
    };
    enum class Spot : std::uint8_t { Start, End, Inner };

    bool ofB = false;
    Part part = Part::Core;
    int edge = 0;
    Span span = {};          ///< If it is straight. A point has only an origin.
    Spot spot = Spot::Start; ///< The point of it that has been picked.
};

struct Cast {
    Actor mover; ///< What is measured from.
    Actor target;
    Vec point{0};          ///< The mover's picked point.
    Vec normal{0};         ///< Of the last plane or slab, as a unit vector.
    bool twoLines = false; ///< The mover's point is a first guess, which an end of the target overrules.
};

class CastFollower {
public:
    CastFollower(const Geometry& a, const Geometry& b) : shapes_{a, b} {}

    /// Takes the steps of a trace in order.
    Cast follow(const TraceStep& step);

    // Of the last step. See RecordedStep and StepPlace.
    int group() const { return group_; }
    int chain() const { return chain_; }

private:
    Actor core(bool ofB) const;
    void begin(const Actor& mover, const Actor& target);
    void beginEdge(const TraceStep& step);
    void place(const TraceStep& step);
    void pick(Actor::Spot spot);
    void act(const TraceStep& step);

    std::array<Geometry, 2> shapes_;
    Cast cast_;
    std::optional<Stage> stage_;
    Actor outerEdge_;
    int innerEdge_ = -1; ///< An edge of one triangle is tried against each edge of the other in turn.
    int group_ = 0;
    int chain_ = 0;
};

} // namespace graze::viewer
