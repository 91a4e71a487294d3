#include "tools/map/live_map.hpp"

#include "platform/failure.hpp"
#include "scene/measure.hpp"
#include "scene/transform.hpp"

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

/// Two meshes without a pose have no number to vary.
PairCase withNumbers(PairCase pair) {
    pair.b = numbersOf(pair).empty() ? movable(pair.b) : pair.b;
    return pair;
}

} // namespace

MapPlan planMap(const PairCase& given, const Evaluation<double>& exact, const MapSettings& settings) {
    const PairCase pair = withNumbers(given);
    const Vec across =
        exact.penetration ? exact.penetration->normal : unit(exact.closest.pointB - exact.closest.pointA);
    const std::vector<PairNumber> numbers = numbersOf(pair);
    // How far one float's step moves the shape across the gap, after a wish to stay in the other's field.
    const auto best = [&](const std::optional<PairNumber>& other) {
        return *std::ranges::max_element(numbers, {}, [&](const PairNumber& number) {
            const bool position = movesContact(number, exact);
            const double effect =
                position ? (std::abs(across[number.index]) + 0.01) * std::abs(number.of(pair)) : 0;
            return std::tuple(number != other, position,
                              other && other->ofB == number.ofB && other->field == number.field, effect);
        });
    };
    const auto usable = [&](const std::optional<PairNumber>& number) {
        return number && std::ranges::count(numbers, *number) > 0 ? number : std::nullopt;
    };
    const PairNumber x = usable(settings.x).value_or(best(usable(settings.y)));
    const PairNumber y = usable(settings.y != x ? settings.y : std::nullopt).value_or(best(x));

    const double margin = gapOrDepth(exact);
    const double neighbours =
        ulp(std::max(std::abs(x.of(pair)), std::abs(y.of(pair))), pair.precision) * settings.steps;
    const double reaching =
        4 * margin > neighbours && std::isfinite(16 * margin) ? roundLength(16 * margin) : 0;
    return {pair, x, y, settings.steps, settings.range.value_or(reaching), settings.values};
}

std::optional<std::array<int, 2>> placeIn(const MapPlan& plan, const PairCase& given) {
    const PairCase pair = withNumbers(given);
    const std::vector<PairNumber> numbers = numbersOf(pair);
    if (kindOf(pair.a) != kindOf(plan.pair.a) || kindOf(pair.b) != kindOf(plan.pair.b) ||
        std::ranges::count(numbers, plan.x) == 0 || std::ranges::count(numbers, plan.y) == 0) {
        return std::nullopt;
    }
    const auto stepOf = [&](const PairNumber& number) {
        int found = plan.steps / 2;
        for (int step = 0; step < plan.steps && !sameBits(plan.valueAt(number, found), number.of(pair));
             ++step) {
            found = step;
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
    job_.emplace([subject, plan = *plan_](Progress& progress) {
        return mapVerdicts(*makeSubject(subject), plan, progress);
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
