// The context that writes down a run. It turns the kernels' working numbers, which may be rescaled and
// measured along unnormalized axes, into the scene's own units.
#pragma once

#include <graze/kernels/pair.hpp>
#include <graze/trace.hpp>
#include <graze/validate.hpp>

#include <limits>

namespace graze::detail {

template <class S>
class Recorder : public UnlabelledDecisions {
public:
    static constexpr bool records = true;
    using UnlabelledDecisions::isZero;
    using UnlabelledDecisions::less;

    explicit Recorder(const Units<S>& units) : units_(units) {}

    Trace take() { return std::move(steps_); }

    void begin(Stage stage, bool swapped) {
        stage_ = stage;
        swapped_ = swapped;
    }

    template <class Where, class... Values>
    void note(Label label, const Where& where, const Values&... values) {
        steps_.push_back(
            {label.step, stage_, swapped_, label.index, Relation::None, false, {}, figureOf(where)});
        (add(where, values), ...);
    }

    template <class Where>
    bool less(Label label, const S& a, const S& b, const Where& where) {
        return decide(label, Relation::Less, a < b, where, a, b);
    }

    template <class Where>
    bool atMost(Label label, const S& a, const S& b, const Where& where) {
        return decide(label, Relation::AtMost, a <= b, where, a, b);
    }

    template <class Value, class Where>
    bool isZero(Label label, const Value& value, const Where& where) {
        return decide(label, Relation::Equal, value == Value{}, where, value, Value{});
    }

    template <class Where>
    bool improves(Label label, const S& candidate, const S& best, const Where& where) {
        return less(label, candidate, best, where);
    }

    /// A decision that the kernel took in an equivalent form, free of roots and division.
    template <class Where>
    void decided(Label label, Relation relation, bool outcome, const Where& where, const S& a, const S& b) {
        decide(label, relation, outcome, where, a, b);
    }

private:
    static constexpr double infinity = std::numeric_limits<double>::infinity();

    template <class Where, class Value>
    bool decide(Label label, Relation relation, bool outcome, const Where& where, const Value& a,
                const Value& b) {
        note(label, where, a, b);
        steps_.back().relation = relation;
        steps_.back().outcome = outcome;
        return outcome;
    }

    static double real(const S& x, int exponent = 0) { return shifted(double{toReal(x)}, exponent) + 0; }
    static Vec3<double> real(const Vector<S>& v, int exponent = 0) {
        return {real(v.x, exponent), real(v.y, exponent), real(v.z, exponent)};
    }
    static Vec3<double> unit(const Vector<S>& v) { return real(detail::isZero(v) ? v : normalized(v)); }
    Vec3<double> point(const Vector<S>& p) const { return real(p, units_.exponent()); }
    int directionExponent(const Linear<S>& line) const {
        return units_.exponent() - units_.parameterExponent(line);
    }

    Figure figureOf(const OnLinear<S>& on) const {
        return {FigureKind::Line, point(on.line.origin), real(on.line.direction, directionExponent(on.line))};
    }
    Figure figureOf(const OnAxis<S>& on) const { return {FigureKind::Axis, point(on.anchor), unit(on.axis)}; }
    Figure figureOf(const OverPlane<S>& over) const {
        const Vector<S> drop = alongNormal(over.plane.normal, over.plane.height(over.point)).vector;
        return {
            FigureKind::Plane, point(over.point - drop), unit(over.plane.normal), {}, {point(over.point)}};
    }
    Figure figureOf(const Across<S>& across) const {
        return {FigureKind::Segment,
                point(across.from),
                point(across.to - across.from),
                {},
                {point(across.from), point(across.to)}};
    }
    Figure figureOf(const Between<S>& between) const { return figureOf(Across{between.from, between.to}); }
    Figure figureOf(const Angle<S>& angle) const {
        return {FigureKind::Angle, point(angle.apex), unit(angle.first), unit(angle.second)};
    }

    void push(double value) { steps_.back().values.push_back(value); }

    void pushWithMark(double value) {
        push(value);
        Figure& figure = steps_.back().figure;
        if (std::isfinite(value)) {
            figure.marks.emplace_back(figure.origin.x + figure.direction.x * value,
                                      figure.origin.y + figure.direction.y * value,
                                      figure.origin.z + figure.direction.z * value);
        }
    }

    void add(const OnLinear<S>& on, const S& t) { pushWithMark(real(t, units_.parameterExponent(on.line))); }
    void add(const OnLinear<S>& on, const Vector<S>& direction) {
        push(real(length(direction), directionExponent(on.line)));
    }
    void add(const OnAxis<S>& on, const S& x) { pushWithMark(real(x / length(on.axis), units_.exponent())); }
    void add(const OverPlane<S>& over, const S& x) {
        push(real(x / length(over.plane.normal), units_.exponent()));
    }
    void add(const Between<S>& /*between*/, const S& squared) { push(real(squared, 2 * units_.exponent())); }
    void add(const Across<S>& /*across*/, const S& x) { push(real(x, units_.exponent())); }
    void add(const Across<S>& across, const std::optional<S>& x) {
        if (x) {
            add(across, *x);
        }
    }
    void add(const Angle<S>& angle, const S& x) {
        push(x == S(0) ? 0 : real(x / length(angle.first) / length(angle.second)));
    }
    void add(const Angle<S>& angle, const Vector<S>& area) { add(angle, length(area)); }

    /// For a Span or a Interval.
    template <class Where, class Range>
        requires requires(Range range) { range.low; }
    void add(const Where& where, const Range& range) {
        range.low ? add(where, *range.low) : push(-infinity);
        range.high ? add(where, *range.high) : push(infinity);
    }

    const Units<S>& units_;
    Trace steps_;
    Stage stage_ = Stage::Closest;
    bool swapped_ = false;
};

template <class S>
Trace record(const AnyShape<RealOf<S>>& a, const AnyShape<RealOf<S>>& b,
             const QueryOptions<RealOf<S>>& options) {
    if (validate(a) || validate(b)) {
        return {};
    }
    const AnyPair<S> pair(a, b);
    Recorder<S> recorder(pair.units());
    const Proximity<S> proximity = pair.proximity(recorder);
    const auto [onA, onB] = closestSurfacePoints(proximity);
    recorder.note(Step::Distance, Across{onA.point, onB.point}, proximity.distance());
    pair.intersects(proximity, options.tolerance, recorder);
    if (proximity.shared) {
        pair.hit(recorder);
        pair.penetration(proximity, options.planar, recorder);
    }
    return recorder.take();
}

} // namespace graze::detail
