#include "analysis/textbook/textbook.hpp"

#include "analysis/textbook/algorithms.hpp"
#include "analysis/textbook/gjk_epa.hpp"
#include "analysis/textbook/rational.hpp"
#include "analysis/textbook/sweeps.hpp"

#include <utility>

namespace graze::viewer {
namespace {

bool takesInOrder(Textbook algorithm, ShapeKind a, ShapeKind b) {
    if (algorithm == Textbook::Cubic && a == ShapeKind::Segment) {
        return b == ShapeKind::Segment;
    }
    if (isIterative(algorithm) || algorithm == Textbook::Advancement) {
        return !isUnbounded(a) && !isUnbounded(b) && std::max(a, b) != ShapeKind::Mesh;
    }
    return algorithm == Textbook::SeparatingAxes ? isBox(a) && isBox(b)
                                                 : kindsOf(algorithm) == std::pair(a, b);
}

template <template <class> class S>
const S<double>& as(const Geometry& geometry) {
    return std::get<S<double>>(geometry.shape);
}

template <class T>
Claim runAs(Textbook algorithm, const Geometry& a, const Geometry& b, bool planar,
            textbook::Recorder recorder) {
    textbook::Algorithms<T> book(recorder);
    switch (algorithm) {
    case Textbook::MollerTrumbore:
        return book.mollerTrumbore(as<Ray>(a), as<Triangle>(b));
    case Textbook::Slab:
        return book.slab(as<Ray>(a), as<Aabb>(b));
    case Textbook::Quadratic:
        return book.quadratic(as<Ray>(a), as<Sphere>(b));
    case Textbook::Pythagoras:
        return book.pythagoras(as<Point>(a), as<Segment>(b));
    case Textbook::TwoByTwo:
        return book.twoByTwo(as<Segment>(a), as<Segment>(b));
    case Textbook::Barycentric:
        return book.barycentric(as<Point>(a), as<Triangle>(b));
    case Textbook::Gjk:
    case Textbook::Epa:
        return textbook::GjkEpa<T>(a, b, planar, recorder.run).answer(algorithm == Textbook::Epa);
    case Textbook::Advancement:
        return textbook::Sweeps<T>(recorder).advancement(a, b);
    case Textbook::SweptSphere:
        return textbook::Sweeps<T>(recorder).sweptSphere(a, b);
    case Textbook::Cubic:
        return textbook::Sweeps<T>(recorder).cubic(a, b);
    case Textbook::SeparatingAxes:
        break;
    }
    return book.separatingAxes(a, b);
}

bool isSwapped(Textbook algorithm, const PairCase& pair) {
    return !takesInOrder(algorithm, kindOf(pair.a), kindOf(pair.b));
}

/// The algorithms that answer with points are never swapped, so no claim needs turning back.
Claim run(Textbook algorithm, const PairCase& pair, Arithmetic arithmetic, textbook::Recorder recorder) {
    const bool swapped = isSwapped(algorithm, pair);
    constexpr std::array runs{runAs<float>, runAs<double>, runAs<textbook::Rational>};
    return runs[static_cast<std::size_t>(arithmetic)](
        algorithm, swapped ? pair.b : pair.a, swapped ? pair.a : pair.b, pair.dimension == 2, recorder);
}

} // namespace

Arithmetic arithmeticOf(Precision precision) {
    return precision == Precision::Float32 ? Arithmetic::Float32 : Arithmetic::Float64;
}

std::pair<ShapeKind, ShapeKind> kindsOf(Textbook algorithm) {
    using enum ShapeKind;
    switch (algorithm) {
    case Textbook::MollerTrumbore:
        return {Ray, Triangle};
    case Textbook::Slab:
        return {Ray, Aabb};
    case Textbook::Quadratic:
        return {Ray, Sphere};
    case Textbook::Pythagoras:
        return {Point, Segment};
    case Textbook::TwoByTwo:
        return {Segment, Segment};
    case Textbook::Barycentric:
    case Textbook::Cubic:
        return {Point, Triangle};
    case Textbook::SweptSphere:
        return {Sphere, Triangle};
    case Textbook::Advancement:
    case Textbook::Gjk:
    case Textbook::Epa:
        return {Hull, Hull};
    case Textbook::SeparatingAxes:
        break;
    }
    return {Obb, Obb};
}

bool takesKinds(Textbook algorithm, ShapeKind a, ShapeKind b) {
    return takesInOrder(algorithm, a, b) || takesInOrder(algorithm, b, a);
}

bool takes(Textbook algorithm, const Geometry& a, const Geometry& b) {
    const auto suits = [&](const Geometry& shape) {
        const Motion<double> motion = detail::motionOf(shape);
        if (algorithm == Textbook::Advancement) {
            return !motion.to;
        }
        return (isIterative(algorithm) || !shape.pose) && !(isSweep(algorithm) && motion.turns()) &&
               !(algorithm == Textbook::SweptSphere && motion.to);
    };
    return suits(a) && suits(b) && takesKinds(algorithm, kindOf(a), kindOf(b));
}

Claim runTextbook(Textbook algorithm, const PairCase& pair) {
    return takes(algorithm, pair.a, pair.b) ? run(algorithm, pair, arithmeticOf(pair.precision), {})
                                            : Claim{};
}

std::optional<Run> traceTextbook(Textbook algorithm, const PairCase& pair, Arithmetic arithmetic) {
    if (!takes(algorithm, pair.a, pair.b)) {
        return std::nullopt;
    }
    Run record{.swapped = isSwapped(algorithm, pair)};
    const bool measures = algorithm == Textbook::Pythagoras || algorithm == Textbook::TwoByTwo;
    record.answer =
        run(algorithm, pair, arithmetic,
            {&record, isSweep(algorithm) ? Stage::Impact : (measures ? Stage::Closest : Stage::Verdict)});
    return record;
}

} // namespace graze::viewer
