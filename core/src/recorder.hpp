// The context that writes down a run. It turns the kernels' working numbers, which may be rescaled and
// measured along unnormalized axes, into the scene's own units.
#pragma once

#include <graze/kernels/pair.hpp>
#include <graze/trace.hpp>
#include <graze/validate.hpp>

#include <limits>

namespace graze::detail {

template <Rounded S>
long double toWide(S x) {
    return x;
}

template <class S>
class Recorder : public UnlabelledDecisions {
public:
    static constexpr bool records = true;
    using UnlabelledDecisions::isZero;
    using UnlabelledDecisions::less;

    explicit Recorder(const AnyPair<S>& pair) : units_(pair.units()) {
        pair.visitBodies([this](const auto& a, const auto& b) {
            wholes_ = {this->wholeOf(a.core, false), this->wholeOf(b.core, true)};
        });
    }

    Trace take() { return std::move(steps_); }

    void begin(Stage stage, bool swapped) {
        stage_ = stage;
        swapped_ = swapped;
        GRAZE_DETAIL_ASSERT(outer_.empty());
        now_ = {wholes_[swapped ? 1 : 0], wholes_[swapped ? 0 : 1]};
    }

    // Unrecorded and Branch say what these mean.

    void exchange() { std::swap(now_.mover, now_.target); }

    void narrow(Role role, Part part) { participant(role).part = part; }

    void narrow(Role role, Part part, const Linear<S>& line, std::size_t edge = 0) {
        narrow(role, part);
        participant(role).edge = static_cast<int>(edge);
        lay(participant(role), line);
    }

    void pick(Role role, Spot spot, const Linear<S>& line, const S& t = {}) {
        participant(role).spot = spot;
        participant(role).point = point(spot == Spot::Inner ? line.pointAt(t)
                                        : spot == Spot::End ? line.end
                                                            : line.origin);
    }

    void enter(std::optional<std::size_t> index) {
        constexpr int mostTries = 64;
        outer_.push_back(now_);
        if (index) {
            const int number = static_cast<int>(*index) + 1;
            GRAZE_DETAIL_ASSERT(number < mostTries);
            now_.group = now_.group == 0 ? number : now_.group;
            now_.chain = now_.chain * mostTries + number;
        }
    }

    void leave() {
        now_ = outer_.back();
        outer_.pop_back();
    }

    template <class Where, class... Values>
    void note(Label label, const Where& where, const Values&... values) {
        steps_.push_back({.step = label.step,
                          .stage = stage_,
                          .swapped = swapped_,
                          .index = label.index,
                          .figure = figureOf(where),
                          .mover = now_.mover,
                          .target = now_.target,
                          .group = now_.group,
                          .chain = standsAlone(label.step) ? -1 - now_.chain : now_.chain});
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
    static constexpr long double infinity = std::numeric_limits<long double>::infinity();

    struct Situation {
        Participant mover;
        Participant target;
        int group = 0;
        int chain = 0;
    };

    /// Results can be compared between runs, however they were reached.
    static bool standsAlone(Step step) {
        return step == Step::Nearer || step == Step::Distance || step == Step::WithinTolerance ||
               step == Step::HitRange || step == Step::Depth;
    }

    Participant& participant(Role role) { return role == Role::Mover ? now_.mover : now_.target; }

    void lay(Participant& straight, const Linear<S>& line) const {
        straight.origin = straight.point = point(line.origin);
        straight.direction = real(line.direction, directionExponent(line));
        straight.hasStart = line.hasStart;
        straight.hasEnd = line.hasEnd;
        straight.spot = Spot::Start;
    }

    template <class Core>
    Participant wholeOf(const Core& core, bool ofB) const {
        Participant whole{.ofB = ofB, .core = Core::rank};
        whole.origin = whole.point = point(anchorOf(core));
        if constexpr (isCore<Core, Linear>) {
            lay(whole, core);
        }
        return whole;
    }

    template <class Where, class Value>
    bool decide(Label label, Relation relation, bool outcome, const Where& where, const Value& a,
                const Value& b) {
        note(label, where, a, b);
        steps_.back().relation = relation;
        steps_.back().outcome = outcome;
        return outcome;
    }

    static long double wide(const S& x, int exponent = 0) { return std::ldexp(toWide(x), exponent) + 0; }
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

    void push(long double value) {
        steps_.back().values.push_back(static_cast<double>(value) + 0);
        steps_.back().wideValues.push_back(value);
    }

    void pushWithMark(long double number) {
        push(number);
        const double value = steps_.back().values.back();
        Figure& figure = steps_.back().figure;
        if (std::isfinite(value)) {
            figure.marks.emplace_back(figure.origin.x + figure.direction.x * value,
                                      figure.origin.y + figure.direction.y * value,
                                      figure.origin.z + figure.direction.z * value);
        }
    }

    void add(const OnLinear<S>& on, const S& t) { pushWithMark(wide(t, units_.parameterExponent(on.line))); }
    void add(const OnLinear<S>& on, const Vector<S>& direction) {
        push(wide(length(direction), directionExponent(on.line)));
    }
    void add(const OnAxis<S>& on, const S& x) { pushWithMark(wide(x / length(on.axis), units_.exponent())); }
    void add(const OverPlane<S>& over, const S& x) {
        push(wide(x / length(over.plane.normal), units_.exponent()));
    }
    void add(const Between<S>& /*between*/, const S& squared) { push(wide(squared, 2 * units_.exponent())); }
    void add(const Across<S>& /*across*/, const S& x) { push(wide(x, units_.exponent())); }
    void add(const Across<S>& across, const std::optional<S>& x) {
        if (x) {
            add(across, *x);
        }
    }
    void add(const Angle<S>& angle, const S& x) {
        push(x == S(0) ? 0 : wide(x / length(angle.first) / length(angle.second)));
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
    std::array<Participant, 2> wholes_;
    Situation now_;
    std::vector<Situation> outer_;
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
    Recorder<S> recorder(pair);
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
