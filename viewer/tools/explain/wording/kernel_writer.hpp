// The wording of Graze's own steps. The first actor is the step's mover. Patterns can also use:
//   @mover @target   "edge ab of ramp", "the centre of ball"
//   @point @spot     the picked point of each: "end b of rod"
//   @mo @mu @mt      the letters of a straight mover's origin, direction and parameter, in its colour
//   @to @tu @tt @te  those of a straight target, and of its end
#pragma once

#include "tools/explain/wording/writer.hpp"

#include <cmath>

namespace graze::viewer {

using graze::detail::CoreKind;
using graze::detail::Part;
using graze::detail::Participant;
using graze::detail::Spot;

struct Actor : Participant {
    Span span{origin, direction, hasStart ? 0 : -infinity, hasEnd ? 1 : infinity};
};

/// As the lessons have them: a line is o + t u, a segment runs from a to b, and two straight shapes are
/// o₁ + s u and o₂ + t v.
struct LineLetters {
    std::string origin;
    std::string direction;
    std::string parameter;
    std::string end;
};

class KernelWriter : public Writer {
public:
    KernelWriter(const PairReport& report, const Run& whole, std::size_t position);

    const Actor mover;
    const Actor target;
    const Figure& figure;

    LineLetters lettersOf(const Actor& actor) const;

    bool seeksHit() const { return step.place.stage == Stage::Hit; }
    /// The figure of a Line, an Axis or a Segment.
    Span figureSpan(Wide from = 0, Wide to = 1) const {
        return stretchOf(figure.origin, figure.direction, from, to);
    }

    /// How fast the figure's line climbs over a plane or a slab. The step before gave the sine of that angle.
    Wide rate() const { return neighbour(-1)->values[0] * std::sqrt(squared(figure.direction)); }

    /// Lights a straight actor, and continues it as a whole line.
    void sketchLine(const Actor& actor);
    /// The same, and gives and draws its origin and direction.
    void introduceLine(const Actor& actor);
    /// Says what p is, gives it and draws it.
    void introducePoint();
    /// A point that the user has called p needs no introduction, and no second label.
    bool pointIsNamedP() const;
    void sayWhichPoint();
    /// Draws the figure as the gap from the mover to the target, whose square is the step's first value.
    void sketchGap();
    /// The point at t on the figure's line, which is that of the actor.
    void sketchParameter(Wide t) { sketchParameter(t, mover); }
    void sketchParameter(Wide t, const Actor& actor);

private:
    Tint tintOf(const Actor& actor) const { return actor.ofB ? Tint::B : Tint::A; }
};

/// Whether it has a radius, even one of 0.
bool isRound(const Shape& shape);
/// 0 for a shape without one.
double radiusOf(const Shape& shape);

extern const Wordings<KernelWriter> linearWording, planeWording, triangleWording, boxWording, verdictWording,
    axisWording, hitWording;

} // namespace graze::viewer
