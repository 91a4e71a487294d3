#include "analysis/phrases.hpp"

#include "scene/measure.hpp"
#include "scene/motion.hpp"
#include "scene/transform.hpp"

#include <graze/precompiled.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace graze::viewer {
namespace {

/// The primitives of the prim1IntersectsPrim2 family, in the order that they take in a name.
struct Primitive {
    ShapeKind kind;
    std::string_view first;
    std::string_view second;
};

constexpr std::array<Primitive, 8> primitives{{{ShapeKind::Point, "point", "Point"},
                                               {ShapeKind::Line, "line", "Line"},
                                               {ShapeKind::Ray, "ray", "Ray"},
                                               {ShapeKind::Segment, "lineSegment", "LineSegment"},
                                               {ShapeKind::Triangle, "triangle", "Triangle"},
                                               {ShapeKind::Sphere, "sphere", "Sphere"},
                                               {ShapeKind::Aabb, "aabb", "AABB"},
                                               {ShapeKind::Plane, "plane", "Plane"}}};

std::optional<std::string> namedTest(ShapeKind a, ShapeKind b) {
    const auto one = std::ranges::find(primitives, a, &Primitive::kind);
    const auto other = std::ranges::find(primitives, b, &Primitive::kind);
    if (one == primitives.end() || other == primitives.end()) {
        return std::nullopt;
    }
    return fmt::format("{}Intersects{}", std::min(one, other)->first, std::max(one, other)->second);
}

std::optional<std::string_view> namedDistance(ShapeKind a, ShapeKind b) {
    if (std::min(a, b) != ShapeKind::Point) {
        return std::nullopt;
    }
    switch (std::max(a, b)) {
    case ShapeKind::Point:
        return "pointPoint";
    case ShapeKind::Line:
        return "linePoint";
    case ShapeKind::Segment:
        return "lineSegmentPoint";
    default:
        return std::nullopt;
    }
}

/// A flat box's z faces are the rectangle itself, so only x and y tell where a point is.
std::string rectangleFeature(Feature feature) {
    feature.sides[2] = 0;
    if (feature.sides[0] == 0 && feature.sides[1] == 0) {
        return "interior";
    }
    const std::string text = toString(feature);
    return (feature.sides[0] != 0 && feature.sides[1] != 0 ? "corner" : "side") + text.substr(text.find(' '));
}

} // namespace

std::string_view toString(ContactState contact) {
    constexpr std::array<std::string_view, 6> words{"apart",       "within tolerance", "touching",
                                                    "penetrating", "crossing",         "enclosed"};
    return words[static_cast<std::size_t>(contact)];
}

std::string_view verdictPhrase(const Evaluation<double>& exact) {
    return exact.certain.value_or(true) ? toString(contactStateOf(exact)) : "not proved";
}

std::string sharePhrase(const Overlap<double>& overlap) {
    return fmt::format("share a {}", overlapKey(overlap.kind));
}

std::string featurePhrase(const Feature& feature, const Shape& shape, int dimension) {
    const ShapeKind kind = kindOf(shape.geometry);
    const bool hasOneFeature = isPoint(kind) || (isFlat(kind) && isUnbounded(kind)) ||
                               spanOf(shape.geometry).value_or(Span{}).first < 0;
    if (hasOneFeature) {
        return shape.name;
    }
    std::string part = toString(feature);
    if (dimension == 2 && isBox(kind)) {
        part = rectangleFeature(feature);
    } else if (dimension == 2 && feature.kind == FeatureKind::Surface) {
        part = "rim";
    } else if (dimension == 2 && feature.kind == FeatureKind::Face && isSolid(kind)) {
        part = hasEquation(kind) ? "border" : "interior";
    }
    return fmt::format("{} of {}", part, shape.name);
}

std::string touchingPhrase(const PairReport& report) {
    const std::optional<Penetration<double>>& push = report.exact.penetration;
    if (!push || !push->depth) {
        return "";
    }
    Geometry a = atRest(report.pair.a);
    Geometry b = atRest(report.pair.b);
    const auto deepest =
        std::ranges::max(report.exact.contacts.empty() ? Contacts(1) : report.exact.contacts, {},
                         [](const Contact<double>& contact) { return contact.penetration.depth; });
    a = deepest.triangleA ? triangleOf(a, *deepest.triangleA) : a;
    b = deepest.triangleB ? triangleOf(b, *deepest.triangleB) : b;
    // Shapes that touch have no one closest pair, so they are pushed a hair further.
    const double hair =
        1e-7 * *push->depth + 0x1p20 * ulp(largestCoordinate(report.pair), Precision::Float64);
    b = translated(b, push->normal * (*push->depth + hair));
    if (flawOf(b)) {
        return "";
    }
    const ClosestPoints<double> closest = precompiled::closestPoints(a, b);
    const auto partOf = [&](const Shape& shape, const Feature& feature,
                            std::optional<std::uint32_t> triangle) {
        return triangle ? fmt::format("triangle {} of {}", *triangle, shape.name)
                        : featurePhrase(feature, shape, report.pair.dimension);
    };
    return partOf(*report.a, closest.featureA, deepest.triangleA) + ", " +
           partOf(*report.b, closest.featureB, deepest.triangleB);
}

std::string truthPhrase(const Evaluation<double>& exact) {
    if (!exact.certain.value_or(true)) {
        return "they are within 2e-22 of their size of touching, which counts as meeting but is not proved";
    }
    switch (contactStateOf(exact)) {
    case ContactState::Touching:
        return "they touch exactly";
    case ContactState::Penetrating:
        return "they overlap by " + briefText(*exact.penetration->depth, 2);
    case ContactState::Crossing:
        return "they cross";
    case ContactState::Enclosed:
        return "one is inside the other";
    case ContactState::WithinTolerance:
        return fmt::format("they are {} apart, which is within the tolerance",
                           briefText(exact.closest.distance, 2));
    case ContactState::Apart:
        break;
    }
    return exact.closest.distance == 0
               ? "they are apart, by less than the smallest double"
               : fmt::format("they are {} apart", briefText(exact.closest.distance, 2));
}

std::string impactPhrase(const std::optional<Impact<double>>& impact) {
    if (!impact) {
        return "they never touch";
    }
    if (!impact->certain) {
        return fmt::format("they stay apart until t = {}, where the search ran out of steps",
                           briefText(impact->t, 6));
    }
    const std::string first = briefText(impact->t, 6);
    const std::string last = briefText(impact->exit.value_or(impact->t), 6);
    return first == last ? "they touch at t = " + first
                         : fmt::format("they touch from t = {} to {}", first, last);
}

std::vector<std::string> disagreements(const PairReport& report) {
    std::vector<std::string> sentences;
    const auto compare = [&](const Evaluation<double>& plain, Precision precision) {
        if (plain.intersects != report.exact.intersects) {
            sentences.push_back(fmt::format("{} {}: {}", toString(precision),
                                            plain.intersects ? "sees a false hit" : "misses",
                                            truthPhrase(report.exact)));
        } else if (plain.impact.has_value() != report.exact.impact.has_value()) {
            sentences.push_back(fmt::format("{} {}: {}", toString(precision),
                                            plain.impact ? "sees a false impact" : "misses the impact",
                                            impactPhrase(report.exact.impact)));
        }
    };
    if (report.valid() && report.float32) {
        compare(*report.float32, Precision::Float32);
    }
    if (report.valid()) {
        compare(report.float64, Precision::Float64);
    }
    return sentences;
}

std::string ulpsPhrase(double value, double truth, Precision precision) {
    if (truth == 0 && value != 0) {
        return "not 0";
    }
    return briefText(errorInUlps(value, truth, precision), 2) + " ulp";
}

LibraryCalls libraryCalls(const PairCase& pair) {
    const ShapeKind a = kindOf(pair.a);
    const ShapeKind b = kindOf(pair.b);
    const bool named = isSimple(pair.a) && isSimple(pair.b);
    const auto test = named ? namedTest(a, b) : std::nullopt;
    LibraryCalls calls{pair.tolerance > 0 ? "intersects(a, b, tolerance)" : test.value_or("intersects(a, b)"),
                       "distance(a, b)", "distanceSquared(a, b)", "firstHit(a, b)",
                       pair.dimension == 2 ? "penetration2D(a, b)" : "penetration(a, b)"};
    if (const auto name = named ? namedDistance(a, b) : std::nullopt) {
        calls.distance = fmt::format("Distance::{}(vec{})", *name, pair.dimension);
        calls.distanceSquared = fmt::format("Distance::{}Squared(vec{})", *name, pair.dimension);
    }
    return calls;
}

} // namespace graze::viewer
