#include "tools/hunt/cases.hpp"

#include "analysis/pair_numbers.hpp"
#include "platform/failure.hpp"
#include "scene/measure.hpp"
#include "scene/motion.hpp"
#include "scene/shapes/random_parts.hpp"
#include "scene/transform.hpp"
#include "tools/hunt/traits.hpp"

#include <fmt/format.h>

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
    const Evaluation<double> answers = *plainAnswers(pairAt(pair, 0), Precision::Float64);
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

void place(PairCase& pair, RandomParts& maker, Random& random, bool ordinary) {
    const Vec meeting = random.chance(0.25) ? Vec(0) : maker.point();
    const bool bFirst = random.chance(0.5); // The second shape's edges relate to those of the first.
    for (Geometry* geometry : {bFirst ? &pair.b : &pair.a, bFirst ? &pair.a : &pair.b}) {
        const Vec at = random.chance(0.25) ? maker.point() : meeting;
        *geometry = maker.through(kindOf(*geometry), at);
        if (random.chance(0.08) && !ordinary) { // Much smaller or larger than the other.
            *geometry = resized(*geometry, at, std::ldexp(1.0, random.whole(-16, 10)));
        }
    }
    if (ordinary && random.chance(0.05)) { // As where two things are spawned in one place.
        pair.b = translated(pair.b, anchorOf(pair.a) - anchorOf(pair.b, anchorOf(pair.a)));
    } else if (random.chance(0.2)) {
        slideToTouch(pair);
    }
    if (random.chance(0.25)) {
        const Vec direction = maker.point();
        pair.b = translated(pair.b, direction * maker.smallFactor());
    }
}

/// Starts the shape back along its way, so that it comes to where it now is at some time.
void setMoving(Geometry& geometry, const Motion<double>& like, RandomParts& maker) {
    const double t = maker.weight();
    const Vec way = maker.edge();
    Motion<double> motion{.translation = way};
    if (like.to) {
        motion = {.to = {std::array<Vec, 3>{}}};
        for (std::size_t i = 0; const Field& corner : fieldsOf(kindOf(geometry))) {
            const Vec own = maker.random().chance(0.5) ? way : maker.edge();
            (*motion.to)[i++] = corner.vector(geometry) + own * (1 - t);
            corner.setVector(geometry, corner.vector(geometry) - own * t);
        }
    } else {
        motion.turn = like.turns() ? maker.point() : Vec(0);
        motion.turn.z = like.turns() && motion.turn.z == 0 ? 1 : motion.turn.z;
        geometry = translated(geometry, -way * t);
    }
    geometry.motion = motion;
}

/// By a power of two, which keeps every contact exact, and to a random place within the range if it fits.
void fitInto(PairCase& pair, const std::array<double, 2>& sizes, Random& random) {
    std::vector<double> extents = extentsOf(pair.a, pair.dimension);
    std::ranges::copy(extentsOf(pair.b, pair.dimension), std::back_inserter(extents));
    std::erase(extents, 0);
    const double longest =
        extents.empty() ? std::max(largestCoordinate(pair), 1.0) : std::ranges::max(extents);
    const double most = sizes[1] / longest;
    const double least = extents.empty() ? sizes[0] / longest : sizes[0] / std::ranges::min(extents);
    const int highest = std::ilogb(most);
    const double factor =
        !(std::ldexp(1.0, highest) >= least)
            ? most
            : std::ldexp(1.0,
                         random.whole(std::clamp(std::ilogb(least) + 1, highest - 60, highest), highest));
    pair.a = resized(pair.a, Vec(0), factor);
    pair.b = resized(pair.b, Vec(0), factor);
}

void rescale(PairCase& pair, RandomParts& maker, Random& random, bool keepsSize) {
    const bool single = pair.precision == Precision::Float32;
    double factor = 1;
    Vec offset(0);
    if (!keepsSize && random.chance(0.3)) { // Tiny or huge, and mostly by as much as real programs meet.
        const int reach = random.chance(0.6) ? 16 : (single ? 30 : 100);
        const int exponent = random.whole(-reach, reach);
        factor = random.chance(0.5) ? std::ldexp(1.0, exponent) : std::pow(10.0, exponent * 3 / 10);
    } else if (!keepsSize && random.chance(0.2)) { // Far away.
        offset = maker.point();
        offset *= std::ldexp(1.0, random.whole(4, single ? 20 : 45));
    }
    const bool unitLengths = random.chance(0.45);
    for (Geometry* geometry : {&pair.a, &pair.b}) {
        *geometry = translated(resized(*geometry, Vec(0), factor), offset);
        if (unitLengths) {
            setLengths(*geometry, std::nullopt);
        } else if (!keepsSize && random.chance(0.15)) {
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

/// How far a number may move and still be around the model's. `size` is the model's.
double reachOf(const PairCase& model, double size, const PairNumber& number) {
    const Geometry& shape = number.ofB ? model.b : model.a;
    if (number.field->role == FieldRole::Rotation) {
        size = glm::length(number.field->quaternion(shape));
    } else if (number.field->role == FieldRole::Direction || number.field->role == FieldRole::Normal ||
               number.field->role == FieldRole::Scale || number.field->role == FieldRole::MatrixRow) {
        size = maxAbs(number.field->vector(shape));
    } else if (number.field->role == FieldRole::Turn) {
        size = 1;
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

std::optional<PairCase> tryCase(const PairCase& model, Random& random, const CaseLimits& limits,
                                bool ordinary) {
    PairCase pair = model;
    RandomParts maker(random, pair.precision, pair.dimension);
    place(pair, maker, random, ordinary);
    for (const auto& [geometry, like] : {std::pair{&pair.a, &model.a}, {&pair.b, &model.b}}) {
        if (like->motion && !flawOf(*geometry)) {
            setMoving(*geometry, *like->motion, maker);
        }
    }
    if (limits.sizes && isValid(pair)) {
        fitInto(pair, *limits.sizes, random);
    }
    rescale(pair, maker, random, ordinary || limits.sizes);
    for (const auto& [geometry, like] : {std::pair{&pair.a, &model.a}, {&pair.b, &model.b}}) {
        if (like->pose && !flawOf(*geometry)) {
            const std::optional<Motion<double>> motion = geometry->motion;
            *geometry = maker.withPose(atRest(*geometry));
            geometry->motion = motion;
        }
    }
    roughen(pair, random);
    // No code can meet an accuracy finer than the spacing of its numbers.
    const double largest = largestCoordinate(pair);
    const bool tooCoarse = pair.accuracy && largest > 16 && 8 * ulp(largest, pair.precision) > *pair.accuracy;
    const std::optional<PairCase> valid = tooCoarse ? std::nullopt : stored(pair);
    return valid && limits.admit(*valid) ? valid : std::nullopt;
}

constexpr int mostTries = 20'000;

} // namespace

bool CaseLimits::admit(const PairCase& pair) const {
    if (sizes && largestCoordinate(pair) > 10 * (*sizes)[1]) {
        return false;
    }
    const auto fits = [&](double extent) {
        return extent == 0 ? collapsed : !sizes || (extent >= (*sizes)[0] && extent <= (*sizes)[1]);
    };
    return (!sizes && collapsed) || (std::ranges::all_of(extentsOf(pair.a, pair.dimension), fits) &&
                                     std::ranges::all_of(extentsOf(pair.b, pair.dimension), fits));
}

PairCase anyCase(const PairCase& model, Random& random, const CaseLimits& limits) {
    assert(model.dimension == 3 || !(needsSpace(kindOf(model.a)) || needsSpace(kindOf(model.b))));
    for (int tries = 0; tries < mostTries; ++tries) {
        if (const std::optional<PairCase> pair = tryCase(model, random, limits, false)) {
            return *pair;
        }
    }
    throw Failure(
        fmt::format("no {} and {} could be made within those sizes and that accuracy; widen the range",
                    kindName(kindOf(model.a)), kindName(kindOf(model.b))));
}

PairCase ordinaryCase(const PairCase& model, Random& random, const CaseLimits& limits) {
    const auto isWellFormed = [&](const Geometry& shape) {
        const std::vector<double> extents = extentsOf(shape, model.dimension);
        const double longest = extents.empty() ? 0 : std::ranges::max(extents);
        return std::ranges::all_of(extents, [&](double extent) {
            return extent > longest / 32 && (limits.sizes || extent >= 1.0 / 16);
        });
    };
    constexpr int tries = 200;
    for (int tried = 0; tried < tries; ++tried) {
        if (const auto pair = tryCase(model, random, limits, true);
            pair && isWellFormed(pair->a) && isWellFormed(pair->b)) {
            return *pair;
        }
    }
    return anyCase(model, random, limits);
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
