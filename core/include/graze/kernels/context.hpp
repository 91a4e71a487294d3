// Kernels take every decision through a context, and tell it their named values. This one only
// compares, and compiles to nothing more. The filter's notices doubtful signs; the trace's records.
#pragma once

#include <graze/kernels/cores.hpp>
#include <graze/step.hpp>

#include <optional>

namespace graze::detail {

struct Label {
    Step step;
    int index = -1; ///< Which edge, axis or slab, where a step repeats.

    Label(Step named) : step(named) {}
    Label(Step named, std::size_t repeat) : step(named), index(static_cast<int>(repeat)) {}
};

// A figure says where a step happens and what its numbers measure. Figures only refer, so they are free.

/// The numbers are parameters t.
template <class S>
struct OnLinear {
    const Linear<S>& line;
};

/// The numbers are axis·(p − anchor) + offset for some points p.
template <class S>
struct OnAxis {
    const Vector<S>& axis;
    const Vector<S>& anchor;
};

/// The numbers are heights over a plane.
template <class S>
struct OverPlane {
    const PlaneCore<S>& plane;
    const Vector<S>& point;
};

/// The numbers are squared lengths.
template <class S>
struct Between {
    const Vector<S>& from;
    const Vector<S>& to;
};

/// The numbers are lengths.
template <class S>
struct Across {
    const Vector<S>& from;
    const Vector<S>& to;
};

/// The numbers are dot or cross products of two directions.
template <class S>
struct Angle {
    const Vector<S>& first;
    const Vector<S>& second;
    const Vector<S>& apex;
};

// clang-format off
template <class S> OnLinear(Linear<S>) -> OnLinear<S>;
template <class S> OnAxis(Vector<S>, Vector<S>) -> OnAxis<S>;
template <class S> OverPlane(PlaneCore<S>, Vector<S>) -> OverPlane<S>;
template <class S> Between(Vector<S>, Vector<S>) -> Between<S>;
template <class S> Across(Vector<S>, Vector<S>) -> Across<S>;
template <class S> Angle(Vector<S>, Vector<S>, Vector<S>) -> Angle<S>;
// clang-format on

/// Bookkeeping decisions, which are no steps of their own.
struct UnlabelledDecisions {
    template <class S>
    bool less(const S& a, const S& b) {
        return a < b;
    }

    template <class Value>
    bool isZero(const Value& value) {
        return value == Value{};
    }
};

/// What only a context that records has any use for.
struct Unrecorded {
    /// Values that exist only to be noted are computed under `if constexpr (Context::records)`.
    static constexpr bool records = false;

    /// Starts from the two whole cores. If `swapped`, the mover is the pair's b.
    void begin(Stage /*stage*/, bool /*swapped*/) {}

    template <class Figure, class... Values>
    void note(Label /*label*/, const Figure& /*figure*/, const Values&... /*values*/) {}

    /// The mover and the target change places.
    void exchange() {}

    /// A part stands in for one of them. A straight part comes with its line, and an edge with its number.
    template <class... LineAndEdge>
    void narrow(Role /*role*/, Part /*part*/, const LineAndEdge&... /*lineAndEdge*/) {}

    /// Picks an end of a straight part, or with a t the point there.
    template <class S, class... Parameter>
    void pick(Role /*role*/, Spot /*spot*/, const Linear<S>& /*line*/, const Parameter&... /*t*/) {}
};

/// When it ends, the mover and the target are again what they were. With an index it is one of several tries,
/// of an edge or an axis, whose steps do not build on those of the others.
template <class Context>
class Branch {
public:
    explicit Branch(Context& context, std::optional<std::size_t> index = {}) : context_(context) {
        if constexpr (Context::records) {
            context.enter(index);
        }
    }
    Branch(const Branch&) = delete;
    Branch& operator=(const Branch&) = delete;
    ~Branch() {
        if constexpr (Context::records) {
            context_.leave();
        }
    }

private:
    Context& context_;
};

struct SilentContext : UnlabelledDecisions, Unrecorded {
    using UnlabelledDecisions::isZero;
    using UnlabelledDecisions::less;

    template <class S, class Figure>
    bool less(Label /*label*/, const S& a, const S& b, const Figure& /*figure*/) {
        return a < b;
    }

    template <class S, class Figure>
    bool atMost(Label /*label*/, const S& a, const S& b, const Figure& /*figure*/) {
        return a <= b;
    }

    /// For a number or a vector.
    template <class Value, class Figure>
    bool isZero(Label /*label*/, const Value& value, const Figure& /*figure*/) {
        return value == Value{};
    }

    /// Picks the lesser of two candidates. A tie is no doubt, as either would do.
    template <class S, class Figure>
    bool improves(Label /*label*/, S& candidate, S& best, const Figure& /*figure*/) {
        return candidate < best;
    }
};

} // namespace graze::detail
