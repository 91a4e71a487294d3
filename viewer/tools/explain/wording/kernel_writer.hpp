// The wording of Graze's own steps. The first actor is the cast's mover. Patterns can also use:
//   @mover @target   "edge ab of ramp", "the centre of ball"
//   @point @spot     the picked point of each: "end b of rod"
#pragma once

#include "tools/explain/wording/writer.hpp"

namespace graze::viewer {

class KernelWriter : public Writer {
public:
    KernelWriter(const PairReport& report, const Run& whole, std::size_t position);

    const Cast& cast;
    const Figure& figure;

    bool seeksHit() const { return step.place.stage == Stage::Hit; }
    /// The figure of a Line, an Axis or a Segment.
    Span figureSpan(double from = 0, double to = 1) const {
        return {figure.origin, figure.direction, from, to};
    }

    /// Lights a straight actor, and continues it as a whole line.
    void sketchLine(const Actor& actor);
    /// The same, and gives and draws its origin and direction. `number` is their subscript, or 0.
    void introduceLine(const Actor& actor, int number = 0);
    /// Says what p is, gives it and draws it.
    void introducePoint();
    /// A point that the user has called p needs no introduction, and no second label.
    bool pointIsNamedP() const;
    void sayWhichPoint();
    /// Draws the figure as the gap from the mover to the target, whose square is the step's first value.
    void sketchGap();
    /// The point at t on the mover.
    void sketchParameter(double t);

private:
    Tint tintOf(const Actor& actor) const { return actor.ofB ? Tint::B : Tint::A; }
};

/// 0 for a shape without one.
double radiusOf(const Shape& shape);

struct KernelWording {
    Step step;
    std::string_view key;
    void (*write)(KernelWriter&);
};

std::span<const KernelWording> linearWording();
std::span<const KernelWording> planeWording();
std::span<const KernelWording> triangleWording();
std::span<const KernelWording> boxWording();
std::span<const KernelWording> verdictWording();
std::span<const KernelWording> axisWording();
std::span<const KernelWording> hitWording();

} // namespace graze::viewer
