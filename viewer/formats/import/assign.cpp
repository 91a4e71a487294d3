#include "formats/import/assign.hpp"

#include "formats/import/match_form.hpp"
#include "scene/shapes/shape_type.hpp"

#include <algorithm>
#include <functional>
#include <numeric>
#include <set>

namespace graze::viewer {
namespace {

using enum Meaning;

using Filter = std::function<bool(const Quantity&)>;

std::vector<const Quantity*> kept(const Quantities& values, const Filter& dropped, Quantities& leftOut) {
    std::vector<const Quantity*> rest;
    for (const Quantity& value : values) {
        if (dropped(value)) {
            leftOut.push_back(value);
        } else {
            rest.push_back(&value);
        }
    }
    return rest;
}

bool isIrrelevant(const Quantity& value) {
    return value.meaning == Irrelevant;
}

bool isStrangeNumber(const Quantity& value) {
    return isIrrelevant(value) || (value.meaning == Unknown && value.size() == 1 && !value.name.empty());
}

bool isStrangeMember(const Quantity& value) {
    return isIrrelevant(value) || (value.meaning == Unknown && !value.name.empty());
}

/// Also drops the sizes and the poses that none of the kinds has a use for.
Filter strangeTo(std::span<const ShapeKind> kinds) {
    std::set<Meaning> useless{Radius, Size, Height, Rotation, Scale};
    for (const ShapeKind kind : kinds) {
        for (const Form& form : typeOf(kind).forms) {
            std::erase_if(useless, [&](Meaning meaning) {
                return std::ranges::count(form.slots, meaning) > 0 || (meaning >= Rotation && !isPoint(kind));
            });
        }
    }
    return [useless](const Quantity& value) {
        return isStrangeNumber(value) || useless.contains(value.meaning);
    };
}

std::optional<Assignment> assignInTurn(const Quantities& values, std::span<const ShapeKind> kinds,
                                       const Filter& dropped, MatchRules rules) {
    Assignment assignment{.againstNames = !rules.heedNames};
    const std::vector<const Quantity*> used = kept(values, dropped, assignment.leftOut);
    ValueCursor at;
    do {
        for (const ShapeKind kind : kinds) {
            auto filled = at.value == used.size() ? std::nullopt : matchForm(used, at, rules, kind);
            if (!filled) {
                return std::nullopt;
            }
            assignment.shapes.push_back(std::move(*filled));
        }
    } while (at.value < used.size());
    return assignment;
}

} // namespace

const Quantity* Filled::find(Meaning meaning) const {
    const auto found = std::ranges::find(parts, meaning, &Quantity::meaning);
    return found == parts.end() ? nullptr : &*found;
}

std::optional<Assignment> assignByNames(const Quantities& values) {
    Assignment assignment;
    const Filter dropped = [](const Quantity& value) {
        return isStrangeNumber(value) || (isStrangeMember(value) && value.group != 0 && !value.kindHint);
    };
    const std::vector<const Quantity*> used = kept(values, dropped, assignment.leftOut);
    if (used.size() == 1 && used[0]->meaning <= End &&
        used[0]->kindHint.value_or(ShapeKind::Point) == ShapeKind::Point) {
        return assignInTurn(values, std::array{ShapeKind::Point}, dropped, {.asked = true});
    }
    for (ValueCursor at; at.value < used.size();) {
        if (auto filled = matchForm(used, at, {}, std::nullopt)) {
            assignment.shapes.push_back(std::move(*filled));
            continue;
        }
        const Quantity& odd = *used[at.value];
        if (odd.kindHint && odd.size() > 3 && assignment.shapes.empty()) { // Sphere(1, 2, 3, 0.5)
            return assignAs(values, std::array{*odd.kindHint});
        }
        if (odd.size() > 1 && (odd.name.empty() || odd.meaning == Vertex)) {
            return std::nullopt;
        }
        assignment.leftOut.push_back(odd);
        at = {at.value + 1};
    }
    return assignment.shapes.empty() ? std::nullopt : std::optional(std::move(assignment));
}

std::optional<Assignment> assignAs(const Quantities& values, std::span<const ShapeKind> kinds) {
    const Filter isLooseNumber = [](const Quantity& value) {
        return isIrrelevant(value) || (value.size() == 1 && value.meaning == Unknown);
    };
    const bool anyName =
        std::ranges::any_of(values, [](const Quantity& value) { return value.meaning > Storage; });
    for (const bool heedNames : {true, false}) {
        std::set<std::ptrdiff_t> tried; // A filter that drops no more than an earlier one changes nothing.
        for (const Filter& dropped :
             std::initializer_list<Filter>{isIrrelevant, isStrangeNumber, isStrangeMember, isLooseNumber}) {
            if (!(heedNames || anyName) || !tried.insert(std::ranges::count_if(values, dropped)).second) {
                continue;
            }
            for (const std::size_t cutWidth : {0, 3, 2}) {
                if (auto assignment = assignInTurn(values, kinds, dropped, {true, heedNames, cutWidth})) {
                    return assignment;
                }
            }
        }
        if (auto assignment = heedNames && anyName
                                  ? assignInTurn(values, kinds, strangeTo(kinds), {.asked = true})
                                  : std::nullopt) {
            return assignment;
        }
    }
    return std::nullopt;
}

std::vector<std::vector<ShapeKind>> possibleKinds(const Quantities& values) {
    constexpr std::size_t mostWorthTrying = 20'000;
    if (std::transform_reduce(values.begin(), values.end(), std::size_t{0}, std::plus(),
                              std::mem_fn(&Quantity::size)) > mostWorthTrying) {
        return {};
    }
    const auto count = [&](std::span<const ShapeKind> kinds) -> std::size_t {
        for (const std::size_t cutWidth : {0, 3}) {
            const Filter dropped = kinds.size() == 1 ? strangeTo(kinds) : isStrangeNumber;
            if (const auto assignment = assignInTurn(values, kinds, dropped, {true, true, cutWidth})) {
                return assignment->shapes.size();
            }
        }
        return 0;
    };
    constexpr std::size_t mostValuesOfAPair = 12;
    std::vector<std::pair<std::size_t, std::vector<ShapeKind>>> found;
    for (const ShapeKind first : allShapeKinds) {
        if (const std::size_t shapes = count(std::array{first}); shapes > 0) {
            found.emplace_back(shapes, std::vector{first});
        }
    }
    for (const ShapeKind first : allShapeKinds) {
        for (const ShapeKind second : allShapeKinds) {
            if (first != second && isSimple(first) && isSimple(second) &&
                values.size() <= mostValuesOfAPair && count(std::array{first, second}) == 2) {
                found.emplace_back(2, std::vector{first, second});
            }
        }
    }
    std::ranges::sort(found); // The fewest shapes first.
    std::vector<std::vector<ShapeKind>> kinds(found.size());
    std::ranges::transform(found, kinds.begin(), [](const auto& entry) { return entry.second; });
    return kinds;
}

} // namespace graze::viewer
