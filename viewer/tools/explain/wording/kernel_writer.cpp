#include "tools/explain/wording/kernel_writer.hpp"

#include <cmath>

namespace graze::viewer {
namespace {

std::string nounOf(const Actor& actor, const Shape& shape) {
    const std::string name = proseName(shape);
    switch (actor.part) {
    case Part::TriangleEdge:
        return std::string("edge $") + edgeNames[static_cast<std::size_t>(actor.edge)] + "$ of " + name;
    case Part::BoxEdge:
        return "this edge of " + name;
    case Part::Chord:
        return "the chord of " + name;
    case Part::Plane:
        return "the plane of " + name;
    case Part::Whole:
    case Part::Face:
        break;
    }
    return !isRound(shape) ? name
                           : (actor.core == CoreKind::Point ? "the centre of " : "the axis of ") + name;
}

std::string spotOf(const Actor& actor, const Shape& shape) {
    const std::string name = proseName(shape);
    const bool atEnd = actor.spot == Spot::End;
    if (actor.spot == Spot::Inner) {
        return "the point just found on " + nounOf(actor, shape);
    }
    if (actor.part == Part::TriangleEdge) {
        return std::string("corner $") +
               cornerNames[static_cast<std::size_t>(actor.edge + (atEnd ? 1 : 0)) % 3] + "$ of " + name;
    }
    if (actor.part == Part::BoxEdge) {
        return "a corner of " + name;
    }
    if (actor.part == Part::Chord) {
        return (atEnd ? "the highest corner of " : "the lowest corner of ") + name;
    }
    switch (actor.core) {
    case CoreKind::Point:
        return nounOf(actor, shape);
    case CoreKind::Linear:
        return (!actor.hasEnd ? "the origin of " : (atEnd ? "end $b$ of " : "end $a$ of ")) + name;
    case CoreKind::Box:
    case CoreKind::Triangle:
    case CoreKind::Plane:
        break;
    }
    return "a point of " + name;
}

} // namespace

KernelWriter::KernelWriter(const PairReport& report, const Run& whole, std::size_t position)
    : Writer(report, whole, position, whole.steps[position].mover.ofB), mover{step.mover},
      target{step.target}, figure(step.figure) {
    define("mover", nounOf(mover, first));
    define("target", nounOf(target, second));
    define("point", spotOf(mover, first));
    define("spot", spotOf(target, second));
    const LineLetters ofMover = lettersOf(mover);
    const LineLetters ofTarget = lettersOf(target);
    for (const auto& [name, letter] : {std::pair{"mo", ofMover.origin},
                                       {"mu", ofMover.direction},
                                       {"mt", ofMover.parameter},
                                       {"to", ofTarget.origin},
                                       {"tu", ofTarget.direction},
                                       {"tt", ofTarget.parameter},
                                       {"te", ofTarget.end}}) {
        define(name, fill(name[0] == 'm' ? "@1{#1}" : "@2{#1}", {letter}));
    }
}

LineLetters KernelWriter::lettersOf(const Actor& actor) const {
    const bool isMover = actor.ofB == mover.ofB;
    const auto isWholeLine = [](const Actor& each) {
        return each.core == CoreKind::Linear && each.part == Part::Whole;
    };
    if (isWholeLine(mover) && isWholeLine(target) && !seeksHit()) {
        return actor.ofB ? LineLetters{"o_2", "v", "t", "e"} : LineLetters{"o_1", "u", "s", "e"};
    }
    if (step.is(Step::LinesParallel) || step.is(Step::LinesNearest) || step.is(Step::LineToLine)) {
        return isMover ? LineLetters{"o_1", "u", "t", "e"} : LineLetters{"o_2", "v", "t", "e"};
    }
    const bool runsFromAToB = !isMover && isWholeLine(actor) && actor.hasEnd;
    return {runsFromAToB ? "a" : "o", "u", "t", runsFromAToB ? "b" : "e"};
}

void KernelWriter::sketchLine(const Actor& actor) {
    sketch.guide(wholeLine(actor.span.origin, actor.span.direction));
    sketch.stroke(actor.span, tintOf(actor));
}

void KernelWriter::introduceLine(const Actor& actor) {
    const bool isMover = actor.ofB == mover.ofB;
    const LineLetters letters = lettersOf(actor);
    given(isMover ? "@mo" : "@to", actor.span.origin);
    given(isMover ? "@mu" : "@tu", actor.span.direction);
    sketchLine(actor);
    sketch.dot(actor.span.origin, tintOf(actor),
               letters.origin == "a" ? "" : letters.origin); // A corner has its name.
    sketch.arrow(actor.span.origin, actor.span.direction, tintOf(actor), letters.direction);
}

bool KernelWriter::pointIsNamedP() const {
    return first.name == "p" && kindOf(first.geometry) == ShapeKind::Point;
}

void KernelWriter::sayWhichPoint() {
    if (!pointIsNamedP()) {
        say("Here $@1p$ is @point.");
    }
}

void KernelWriter::introducePoint() {
    sayWhichPoint();
    given("@1p", mover.point);
    sketch.dot(mover.point, firstTint, pointIsNamedP() ? "" : "p");
}

void KernelWriter::sketchGap() {
    sketch.guide(figureSpan(), Tint::Plain, tagged("D²", wide()));
    sketch.dot(figure.origin, firstTint);
    sketch.dot(figure.origin + figure.direction, secondTint);
    const double size = maxAbs(figure.origin);
    cancels("\\text{gap}", {size + std::sqrt(wide()), -size}, std::sqrt(wide()));
}

void KernelWriter::sketchParameter(Wide t, const Actor& actor) {
    sketch.dot(figureSpan().at(static_cast<double>(t)), Tint::Plain, tagged(lettersOf(actor).parameter, t));
}

bool isRound(const Shape& shape) {
    return findField(shape.geometry, FieldRole::Radius) != nullptr;
}

double radiusOf(const Shape& shape) {
    const Field* radius = findField(shape.geometry, FieldRole::Radius);
    return radius != nullptr ? radius->get(shape.geometry) : 0;
}

} // namespace graze::viewer
