#include "tools/map/live_map.hpp"

#include "analysis/sweep.hpp"
#include "platform/failure.hpp"
#include "platform/parallel.hpp"
#include "scene/measure.hpp"

#include <graze/convex/any_form.hpp>

#include <algorithm>
#include <cmath>

namespace graze::viewer {
namespace {

/// Whether the number is a coordinate that moves the closest feature, which a triangle's far corner does not.
bool movesContact(const PairNumber& number, const Evaluation<double>& exact) {
    const unsigned corners = (number.ofB ? exact.closest.featureB : exact.closest.featureA).corners;
    const std::size_t corner = std::string_view("abc").find(number.field->key);
    return number.field->role == FieldRole::Position &&
           (corners == 0 || corner == std::string_view::npos || (corners >> corner & 1U) != 0);
}

/// The two stored numbers whose next float moves the shape farthest across the gap. There must be two.
std::array<PairAxis, 2> finestAxes(const PairCase& pair, const Evaluation<double>& exact, const Vec& across) {
    const std::vector<PairNumber> numbers = numbersOf(pair);
    const auto best = [&](const std::optional<PairNumber>& other) {
        return *std::ranges::max_element(numbers, {}, [&](const PairNumber& number) {
            const bool position = movesContact(number, exact);
            const double effect =
                position ? (std::abs(across[number.index]) + 0.01) * std::abs(number.of(pair)) : 0;
            return std::tuple(number != other, position,
                              other && other->ofB == number.ofB && other->field == number.field, effect);
        });
    };
    return {best({}), best(best({}))};
}

/// The smaller shape, along a direction and across it. One that is along an axis is named after that.
std::array<PairAxis, 2> wholeAxes(const PairCase& pair, const Vec& along, const Vec& preferred) {
    const auto sizeOf = [](const Geometry& shape) {
        return hasEquation(kindOf(shape)) ? infinity : diagonalOf(shape);
    };
    const auto tidy = [](const Vec& direction) {
        return maxAbs(direction) > 1 - 1e-9 ? glm::abs(glm::round(direction)) : direction;
    };
    const Vec across = unit(glm::cross(along, preferred));
    const bool ofB = sizeOf(pair.b) < sizeOf(pair.a);
    return {PairAxis(ofB, tidy(along)),
            PairAxis(ofB, tidy(across == Vec(0) ? perpendicular(along) : across))};
}

/// The axes that suit a pair, and a range over which its verdict changes.
std::pair<std::array<PairAxis, 2>, double> usualAxes(const PairCase& pair, const Evaluation<double>& exact,
                                                     int steps) {
    const double t = moves(pair) ? closestApproach(pair) : 0;
    const Evaluation<double> then = t == 0 ? exact : *plainAnswers(pairAt(pair, t), Precision::Float64);
    Vec across =
        then.penetration ? then.penetration->normal : unit(then.closest.pointB - then.closest.pointA);
    double margin = gapOrDepth(then);
    const Vec way = unit(detail::motionOf(pair.b).translation - detail::motionOf(pair.a).translation);
    if (exact.impact && way != Vec(0) && std::abs(glm::dot(across, way)) > 0.1 &&
        !hasEquation(kindOf(pair.a)) && !hasEquation(kindOf(pair.b))) {
        across = perpendicular(way); // To get past, it must go around.
        Bounds both = visibleBounds(pair.a);
        both.include(visibleBounds(pair.b));
        margin = lengthOf(both.max - both.min) / 2;
    }
    const double neighbours = ulp(largestCoordinate(pair), pair.precision) * steps;
    const double range = 4 * margin > neighbours && std::isfinite(16 * margin) ? roundLength(8 * margin) : 0;
    const bool movesWhole =
        range > 0 ? !hasEquation(kindOf(pair.a)) || !hasEquation(kindOf(pair.b)) : numbersOf(pair).size() < 2;
    return {movesWhole ? wholeAxes(pair, across == Vec(0) ? Vec(1, 0, 0) : across,
                                   pair.dimension == 2 ? Vec(0, 0, 1) : way)
                       : finestAxes(pair, then, across),
            range};
}

bool suits(const PairAxis& axis, const PairCase& pair) {
    return axis.number ? std::ranges::count(numbersOf(pair), *axis.number) > 0
                       : !hasEquation(kindOf(axis.ofB ? pair.b : pair.a)) &&
                             (pair.dimension == 3 || axis.direction.z == 0);
}

} // namespace

MapPlan planMap(const PairCase& pair, const Evaluation<double>& exact, const MapSettings& settings) {
    const auto [usual, range] = usualAxes(pair, exact, settings.steps);
    const auto chosen = [&](const std::optional<PairAxis>& axis) {
        return axis && suits(*axis, pair) ? axis : std::nullopt;
    };
    const PairAxis x = chosen(settings.x).value_or(chosen(settings.y) == usual[0] ? usual[1] : usual[0]);
    const PairAxis y =
        chosen(settings.y != x ? settings.y : std::nullopt).value_or(x == usual[1] ? usual[0] : usual[1]);
    return {pair, x, y, settings.steps, settings.range.value_or(range), settings.values};
}

std::optional<std::array<int, 2>> placeIn(const MapPlan& plan, const PairCase& pair) {
    if (kindOf(pair.a) != kindOf(plan.pair.a) || kindOf(pair.b) != kindOf(plan.pair.b) ||
        !suits(plan.x, pair) || !suits(plan.y, pair)) {
        return std::nullopt;
    }
    const auto stepOf = [&](const PairAxis& axis) {
        const double value = axis.of(pair);
        const auto miss = [&](int step) {
            return std::pair(std::abs(plan.valueAt(axis, step) - value),
                             !sameBits(plan.valueAt(axis, step), value));
        };
        int found = plan.steps / 2;
        for (int step = 0; step < plan.steps; ++step) {
            found = miss(step) < miss(found) ? step : found;
        }
        return found;
    };
    const std::array place{stepOf(plan.x), stepOf(plan.y)};
    return sameCase(plan.caseAt(place[0], place[1]), pair) ? std::optional(place) : std::nullopt;
}

void LiveMap::follow(const SubjectChoice& subject, const PairReport& report, const MapSettings& settings) {
    if (plan_ && subject == subject_ && settings == settings_ && placeIn(*plan_, report.pair)) {
        return;
    }
    subject_ = subject;
    settings_ = settings;
    plan_ = planMap(report.pair, report.exact, settings);
    error_.clear();
    job_.emplace([subject, plan = *plan_, asked = std::unique_ptr<Subject>(),
                  mapper = std::optional<Mapper>()](Progress& progress) mutable {
        if (!mapper) { // Here, so that what they throw becomes the map's error.
            asked = makeSubject(subject);
            mapper.emplace(*asked, plan, itemsPerTurn);
        }
        return mapper->takeTurn(progress);
    });
}

void LiveMap::outdate() {
    job_.reset();
    plan_.reset();
}

void LiveMap::update() {
    try {
        if (auto finished = takeIfFinished(job_)) {
            map_ = std::move(finished);
        }
    } catch (const Failure& failure) {
        map_.reset();
        error_ = failure.what();
    }
}

} // namespace graze::viewer
