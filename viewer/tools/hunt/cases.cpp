#include "tools/hunt/cases.hpp"

#include "analysis/pair_numbers.hpp"
#include "scene/measure.hpp"
#include "scene/shapes/random_parts.hpp"
#include "scene/transform.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>

namespace graze::viewer {
namespace {

/// Moves b until it touches a, as nearly as plain double can tell.
void slideToTouch(PairCase& pair) {
    if (flawOf(pair.a) || flawOf(pair.b)) {
        return;
    }
    const Evaluation<double> answers = *plainAnswers(pair, Precision::Float64);
    Vec move = answers.penetration ? answers.penetration->normal * answers.penetration->depth.value_or(0)
                                   : answers.closest.pointA - answers.closest.pointB;
    move.z = pair.dimension == 2 ? 0 : move.z;
    pair.b = translated(pair.b, move);
}

/// Gives directions, normals and quaternions the length 1, or multiplies them by a factor.
void setLengths(Geometry& geometry, std::optional<double> factor) {
    if (const Field* rotation = findField(geometry, FieldRole::Rotation)) {
        const glm::dquat old = rotation->quaternion(geometry);
        rotation->setQuaternion(geometry, factor ? old * *factor : glm::normalize(old));
    } else if (const auto plane = equationOf(geometry)) {
        const double divisor = factor ? 1 / *factor : lengthOf(plane->normal);
        geometry = withEquation(geometry, {plane->normal / divisor, plane->w / divisor});
    } else if (const Field* field = findField(geometry, FieldRole::Direction)) {
        const Vec direction = field->vector(geometry);
        field->setVector(geometry, factor ? direction * *factor : unit(direction));
    }
}

void place(PairCase& pair, RandomParts& maker, Random& random) {
    const Vec meeting = random.chance(0.25) ? Vec(0) : maker.point();
    const bool bFirst = random.chance(0.5); // The second shape's edges relate to those of the first.
    for (Geometry* geometry : {bFirst ? &pair.b : &pair.a, bFirst ? &pair.a : &pair.b}) {
        const Vec at = random.chance(0.25) ? maker.point() : meeting;
        *geometry = maker.through(kindOf(*geometry), at);
        if (random.chance(0.08)) { // Much smaller or larger than the other.
            *geometry = resized(*geometry, at, std::ldexp(1.0, random.whole(-16, 10)));
        }
    }
    if (random.chance(0.2)) {
        slideToTouch(pair);
    }
    if (random.chance(0.25)) {
        const Vec direction = maker.point();
        pair.b = translated(pair.b, direction * maker.smallFactor());
    }
}

void rescale(PairCase& pair, RandomParts& maker, Random& random) {
    const bool single = pair.precision == Precision::Float32;
    double factor = 1;
    Vec offset(0);
    if (random.chance(0.3)) { // Tiny or huge, and mostly by as much as real programs meet.
        const int reach = random.chance(0.6) ? 16 : (single ? 30 : 100);
        const int exponent = random.whole(-reach, reach);
        factor = random.chance(0.5) ? std::ldexp(1.0, exponent) : std::pow(10.0, exponent * 3 / 10);
    } else if (random.chance(0.2)) { // Far away.
        offset = maker.point();
        offset *= std::ldexp(1.0, random.whole(4, single ? 20 : 45));
    }
    const bool unitLengths = random.chance(0.45);
    for (Geometry* geometry : {&pair.a, &pair.b}) {
        *geometry = translated(resized(*geometry, Vec(0), factor), offset);
        if (unitLengths) {
            setLengths(*geometry, std::nullopt);
        } else if (random.chance(0.15)) {
            setLengths(*geometry, std::ldexp(1.0, random.whole(-16, 16)));
        }
    }
}

void nudge(PairCase& pair, const PairNumber& number, int reach, Random& random) {
    double& value = number.in(pair);
    value = stepped(rounded(value, pair.precision), random.whole(-reach, reach), pair.precision);
}

void roughen(PairCase& pair, Random& random) {
    const bool negativeZeros = random.chance(0.15);
    const bool nudged = random.chance(0.15);
    for (const PairNumber& number : numbersOf(pair)) {
        if (double& value = number.in(pair); value == 0) {
            value = negativeZeros && random.chance(0.5) ? -0.0 : 0.0;
        } else if (nudged && random.chance(0.3)) {
            nudge(pair, number, 2, random);
        }
    }
    for (Geometry* geometry : {&pair.a, &pair.b}) {
        for (const Field& field : fieldsOf(*geometry)) {
            for (int i = 0; pair.dimension == 2 && i < field.size(); ++i) {
                field.component(*geometry, i) =
                    field.leavesPlane(i) && field.valueInPlane(i) == 0 ? 0 : field.get(*geometry, i);
            }
        }
    }
}

/// The size of the smaller shape that has one; failing that, of the pair, or of its coordinates.
double sizeOf(const PairCase& pair) {
    double least = infinity;
    Bounds both;
    for (const Geometry* shape : {&pair.a, &pair.b}) {
        const Bounds bounds = visibleBounds(*shape);
        const double size = maxAbs(bounds.max - bounds.min);
        least = size > 0 ? std::min(least, size) : least;
        both.include(bounds);
    }
    const double size = std::isfinite(least) ? least : maxAbs(both.max - both.min);
    return size > 0 ? size : largestCoordinate(pair);
}

/// How far a number may move and still be around the model's. `size` is the model's.
double reachOf(const PairCase& model, double size, const PairNumber& number) {
    const Geometry& shape = number.ofB ? model.b : model.a;
    if (number.field->role == FieldRole::Rotation) {
        size = glm::length(number.field->quaternion(shape));
    } else if (number.field->role == FieldRole::Direction || number.field->role == FieldRole::Normal ||
               number.field->role == FieldRole::Scale || number.field->role == FieldRole::MatrixRow) {
        size = maxAbs(number.field->vector(shape));
    } else if (number.field->role == FieldRole::Offset) {
        size *= maxAbs(equationOf(shape)->normal);
    }
    return std::max(size / 4, 64 * ulp(number.of(model), model.precision));
}

void disturb(PairCase& pair, const PairCase& model, Random& random) {
    const std::vector<PairNumber> numbers = numbersOf(model);
    if (numbers.empty()) { // Two meshes without a pose.
        slideToTouch(pair);
        return;
    }
    const PairNumber number = random.among(numbers);
    const int bits = -std::ilogb(epsilon(pair.precision));
    switch (random.whole(0, 5)) {
    case 0: // A coincidence: the same as another number, or zero.
        number.in(pair) = random.chance(0.7) ? random.among(numbers).of(pair) : random.oneOf({0.0, -0.0});
        break;
    case 1:
        slideToTouch(pair);
        break;
    case 2:
    case 3:
        nudge(pair, number, random.chance(0.5) ? 2 : 32, random);
        break;
    default:
        const int halvings = random.chance(0.5) ? 0 : random.whole(0, bits);
        number.in(pair) +=
            std::ldexp(reachOf(model, sizeOf(model), number) * (2 * random.fraction() - 1), -halvings);
    }
}

} // namespace

PairCase anyCase(const PairCase& model, Random& random) {
    assert(model.dimension == 3 || !(needsSpace(kindOf(model.a)) || needsSpace(kindOf(model.b))));
    while (true) {
        PairCase pair = model;
        RandomParts maker(random, pair.precision, pair.dimension);
        place(pair, maker, random);
        rescale(pair, maker, random);
        for (const bool ofB : {false, true}) {
            Geometry& geometry = ofB ? pair.b : pair.a;
            geometry =
                (ofB ? model.b : model.a).pose && !flawOf(geometry) ? maker.withPose(geometry) : geometry;
        }
        roughen(pair, random);
        // No code can meet an accuracy finer than the spacing of its numbers.
        const double largest = largestCoordinate(pair);
        const bool tooCoarse =
            pair.accuracy && largest > 16 && 8 * ulp(largest, pair.precision) > *pair.accuracy;
        if (const auto valid = tooCoarse ? std::nullopt : stored(pair)) {
            return *valid;
        }
    }
}

PairCase caseAround(const PairCase& model, Random& random) {
    PairCase pair = model;
    for (int changes = random.whole(1, 6); changes > 0; --changes) {
        PairCase changed = pair;
        disturb(changed, model, random);
        if (const auto valid = stored(changed); valid && isAround(model, *valid)) {
            pair = *valid;
        }
    }
    return pair;
}

bool isAround(const PairCase& model, const PairCase& pair) {
    const double size = sizeOf(model);
    return std::ranges::all_of(numbersOf(model), [&](const PairNumber& number) {
        const double moved = std::abs(number.of(pair) - number.of(model));
        return moved == 0 || moved <= reachOf(model, size, number);
    });
}

} // namespace graze::viewer
