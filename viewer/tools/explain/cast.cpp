#include "tools/explain/cast.hpp"

namespace graze::viewer {
namespace {

// Chains are numbered from the edge or axis that they belong to.
constexpr int chainsInGroup = 16;
constexpr int firstComparison = 8;

Span spanOf(const Figure& figure) {
    return {figure.origin, figure.direction};
}

} // namespace

Actor CastFollower::core(bool ofB) const {
    const Geometry& shape = shapes_[ofB ? 1 : 0];
    Span span = viewer::spanOf(shape).value_or(Span{anchorOf(shape)});
    if (const auto* capsule = std::get_if<Capsule<double>>(&shape)) {
        span = {capsule->a, capsule->b - capsule->a};
    }
    return {.ofB = ofB, .span = span};
}

void CastFollower::begin(const Actor& mover, const Actor& target) {
    cast_ = {mover, target, mover.span.origin};
}

void CastFollower::beginEdge(const TraceStep& step) {
    const bool firstIsB = step.swapped;
    if (step.step == Step::BoxEdge) {
        const bool ofB = (step.index < 12) == firstIsB;
        begin({ofB, Actor::Part::BoxEdge, step.index % 12, spanOf(step.figure)}, core(!ofB));
    } else if (group_ > 0 && (step.index == 0 || innerEdge_ >= 0)) {
        innerEdge_ = step.index;
        chain_ = group_ * chainsInGroup + 1 + step.index;
        begin(outerEdge_, {firstIsB, Actor::Part::TriangleEdge, step.index, spanOf(step.figure)});
        return;
    } else {
        outerEdge_ = {!firstIsB, Actor::Part::TriangleEdge, step.index, spanOf(step.figure)};
        const ShapeKind first = kindOf(shapes_[firstIsB ? 1 : 0]);
        if (isBox(first) || first == ShapeKind::Triangle) {
            begin(outerEdge_, core(firstIsB));
        } else {
            begin(core(firstIsB), outerEdge_);
        }
    }
    group_ = 1 + step.index;
    chain_ = group_ * chainsInGroup;
}

void CastFollower::place(const TraceStep& step) {
    using enum Step;
    switch (step.step) {
    case TriangleEdge:
    case BoxEdge:
        beginEdge(step);
        break;
    case Nearer:
        chain_ = group_ * chainsInGroup + firstComparison + 1 + innerEdge_;
        innerEdge_ = innerEdge_ == 2 ? -1 : innerEdge_;
        break;
    case FaceAxis:
    case EdgeAxis:
    case FlatAxis:
        group_ = 1 + step.index;
        chain_ = group_ * chainsInGroup;
        break;
    case WithinTolerance:
    case Distance:
    case HitRange:
    case Depth:
        group_ = 0;
        chain_ = 1; // Results can be compared however they were reached.
        break;
    case LowestToHighest:
        begin({cast_.mover.ofB, Actor::Part::Chord, 0, spanOf(step.figure)}, cast_.target);
        break;
    case ParallelToPlane:
    case ParallelToSlab:
        cast_.normal = step.figure.second;
        break;
    default:
        break;
    }
}

void CastFollower::pick(Actor::Spot spot) {
    cast_.mover.spot = spot;
    cast_.point = cast_.mover.span.at(spot == Actor::Spot::End ? 1 : 0);
}

void CastFollower::act(const TraceStep& step) {
    using enum Step;
    const Actor::Spot end =
        step.step == PastEnd || step.step == ClampToEnd ? Actor::Spot::End : Actor::Spot::Start;
    switch (step.step) {
    case TrianglePlane:
        cast_.target.part = Actor::Part::Plane;
        break;
    case LinesParallel:
        cast_.twoLines = true;
        break;
    case LinesNearest:
    case PlaneCrossing:
    case NearestToFaces:
        cast_.mover.spot = Actor::Spot::Inner;
        cast_.point = spanOf(step.figure).at(step.values[0]);
        break;
    case ClampToStart:
    case ClampToEnd:
        if (step.outcome) {
            pick(end);
        }
        break;
    case NoDirection:
    case BeforeStart:
    case PastEnd:
        if (step.outcome && cast_.twoLines) {
            begin(Actor(cast_.target), Actor(cast_.mover));
            pick(end);
        } else if (step.outcome) {
            cast_.target.spot = end;
        }
        break;
    default:
        break;
    }
}

Cast CastFollower::follow(const TraceStep& step) {
    if (stage_ != step.stage) {
        stage_ = step.stage;
        begin(core(step.swapped), core(!step.swapped));
        group_ = 0;
        chain_ = 0;
    }
    place(step);
    const Cast cast = cast_;
    act(step);
    return cast;
}

} // namespace graze::viewer
