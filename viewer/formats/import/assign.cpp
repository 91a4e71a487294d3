#include "formats/import/assign.hpp"

#include "formats/import/numeral.hpp"
#include "scene/shapes/shape_type.hpp"

#include <algorithm>
#include <functional>
#include <numeric>
#include <set>

namespace graze::viewer {
namespace {

using enum Meaning;

/// How freely values are read. The strictest rules that use them all up win.
struct Rules {
    bool asked = false; ///< The user gave the kinds.
    bool heedNames = true;
    std::size_t cutWidth = 0; ///< The length of the vectors that a long row may be cut into; 0 for no cuts.
};

struct Cursor {
    std::size_t value = 0;
    std::size_t numeral = 0;
};

struct Match {
    Filled filled;
    Cursor end;
    std::size_t named = 0;
    bool usual = true;
};

bool isScalar(Meaning slot) {
    return slot == Offset || slot == Radius || slot == Height;
}

bool accepts(Meaning slot, const Quantity& value, std::span<const Meaning> form) {
    const bool hasPlace = std::ranges::find(form, Place) != form.end();
    switch (slot) {
    case Vertex:
    case End:
        return value.meaning == slot || value.meaning == End ||
               (value.meaning == Place && !hasPlace && hasWord(value.name, {"origin"}));
    case Place: // The start of a ray, and the c of a sphere.
        return value.meaning == Place ||
               (form.size() == 2 && value.meaning == End && rankOf(value.name) == 0) ||
               (form.size() == 2 && value.name == "c");
    default:
        return value.meaning == slot;
    }
}

bool hasIdleFourth(const Quantity& value) {
    const double fourth = numeralValue(value.numerals[3], Precision::Float64);
    return value.padded || (value.lettered && (fourth == 0 || fourth == 1));
}

class Assigner {
public:
    Assigner(std::vector<const Quantity*> values, Rules rules) : values_(std::move(values)), rules_(rules) {}

    bool done() const { return at_.value == values_.size(); }
    const Quantity& current() const { return *values_[at_.value]; }
    void skip() { at_ = {at_.value + 1}; }

    /// Takes the form that explains the most names; without a kind, of any kind.
    std::optional<Filled> assign(std::optional<ShapeKind> kind) {
        std::optional<Match> best;
        const auto score = [&](const Match& match) {
            return std::tuple(match.named, !kind && match.filled.kind == current().kindHint, match.usual);
        };
        for (const ShapeKind tried : kind ? std::span<const ShapeKind>(&*kind, 1) : allShapeKinds) {
            for (const Form& form : typeOf(tried).forms) {
                auto match = kind || mayGuess(tried, form) ? fill(tried, form) : std::nullopt;
                if (match && (!best || score(*match) > score(*best))) {
                    best = std::move(match);
                }
            }
        }
        if (!best) {
            return std::nullopt;
        }
        at_ = best->end;
        return std::move(best->filled);
    }

private:
    /// A type that looks like another, as a cylinder does like a capsule, counts only where the text names
    /// it, and is then the only one.
    bool mayGuess(ShapeKind kind, const Form& form) const {
        const std::optional<ShapeKind> hint = current().kindHint;
        if (hint && typeOf(*hint).forms.front().use == Form::Use::IfHinted) {
            return kind == hint;
        }
        return form.use != Form::Use::IfAsked && form.use != Form::Use::IfHinted;
    }

    /// Whether the value at the cursor goes on with the list of vertices that the match has.
    bool continuesList(const Match& match) const {
        const Quantity& value = *values_[match.end.value];
        const Quantity& last = match.filled.parts.back();
        const bool isVector = sizeFor(Vertex, match.end) > 0 && (!isNamed(value) || value.meaning == Vertex);
        return isVector && last.meaning == Vertex && value.group == last.group &&
               value.outerName == last.outerName &&
               value.kindHint.value_or(match.filled.kind) == match.filled.kind;
    }

    /// Once the user has given the kinds, a and p0 say no more than the order does.
    bool isNamed(const Quantity& value) const {
        return rules_.heedNames && value.meaning > Storage && !(rules_.asked && value.meaning == Vertex);
    }

    std::size_t left(Cursor at) const { return values_[at.value]->size() - at.numeral; }

    /// How many numbers the slot would take here, or 0.
    std::size_t sizeFor(Meaning slot, Cursor at) const {
        const Quantity& value = *values_[at.value];
        const std::size_t count = left(at);
        const bool cuts = rules_.cutWidth > 0;
        if (isScalar(slot)) {
            return count == 1 || (cuts && !value.lettered) ? 1 : 0;
        }
        if (slot == Transform) {
            return count == 12 || count == 16 ? count : 0;
        }
        if (slot == Rotation) {
            return count == 4 || count == 9 ? count : (cuts && count > 4 ? 4 : 0);
        }
        if (cuts) {
            return count >= rules_.cutWidth ? rules_.cutWidth : 0;
        }
        return count == 2 || count == 3 || (count == 4 && hasIdleFourth(value)) ? count : 0;
    }

    /// Three rows of three in brackets of their own, or anywhere once cuts are allowed.
    bool startsBasis(Cursor at) const {
        const auto isRow = [&](std::size_t i) {
            return i < values_.size() && values_[i]->size() == 3 && !isNamed(*values_[i]) &&
                   values_[i]->group == values_[at.value]->group;
        };
        return at.numeral == 0 && isRow(at.value) && isRow(at.value + 1) && isRow(at.value + 2) &&
               (values_[at.value]->group != 0 || rules_.cutWidth > 0);
    }

    bool claimedLater(Meaning slot, Cursor at, std::size_t openSlots) const {
        const auto later = std::span(values_).subspan(at.value + 1);
        return slot != Vertex && std::ranges::any_of(later.first(std::min(later.size(), openSlots - 1)),
                                                     [&](const Quantity* value) {
                                                         return isNamed(*value) && value->meaning == slot;
                                                     });
    }

    void take(Match& match, Meaning slot, std::size_t count) const {
        const Quantity& from = *values_[match.end.value];
        Quantity part{{},   from.name,  from.outerName, from.type,   from.kindHint,
                      slot, from.group, from.lettered,  from.padded, from.layout};
        while (part.size() < count) {
            part.numerals.push_back(values_[match.end.value]->numerals[match.end.numeral++]);
            match.end = left(match.end) == 0 ? Cursor{match.end.value + 1} : match.end;
        }
        match.filled.parts.push_back(std::move(part));
    }

    bool takeNamed(Match& match, const Form& form, std::vector<Meaning>& open) const {
        const Quantity& value = *values_[match.end.value];
        const auto slot =
            std::ranges::find_if(open, [&](Meaning wanted) { return accepts(wanted, value, form.slots); });
        const bool isPose = value.meaning >= Rotation && match.filled.find(value.meaning) == nullptr &&
                            !isPoint(match.filled.kind);
        if (slot == open.end() && !isPose) {
            return false;
        }
        take(match, slot == open.end() ? value.meaning : *slot, value.size());
        if (slot != open.end()) {
            open.erase(slot);
        }
        ++match.named;
        return true;
    }

    bool takeInOrder(Match& match, const Form& form, std::vector<Meaning>& open) const {
        const bool hinted = current().kindHint == match.filled.kind &&
                            values_[match.end.value]->name.size() <= current().name.size();
        if (form.use == Form::Use::IfNamed || !(rules_.asked || hinted)) {
            return false;
        }
        const auto slot = std::ranges::find_if(
            open, [&](Meaning wanted) { return !claimedLater(wanted, match.end, open.size()); });
        if (slot == open.end() || *slot == End) {
            return false;
        }
        const std::size_t count = *slot == Rotation && startsBasis(match.end) ? 9 : sizeFor(*slot, match.end);
        if (count > 0) {
            take(match, *slot, count);
            open.erase(slot);
        }
        return count > 0;
    }

    /// A shape may lie within one pair of brackets or span several, but not end inside a second.
    bool endsInsideAnother(Cursor end) const {
        const std::uint32_t group = values_[end.value - 1]->group;
        return group != 0 && group != current().group && end.value < values_.size() &&
               values_[end.value]->group == group;
    }

    std::optional<Match> fill(ShapeKind kind, const Form& form) const {
        Match match{{kind}, at_, 0, form.use != Form::Use::Seldom};
        std::vector<Meaning> open = form.slots;
        while (match.end.value < values_.size()) {
            const Quantity& value = *values_[match.end.value];
            if (form.repeats && !match.filled.parts.empty() && continuesList(match)) {
                open.insert(open.begin(), Vertex);
            }
            const bool leaves = open.empty() && match.end.numeral == 0 &&
                                value.group != values_[match.end.value - 1]->group && value.group != 0;
            if (leaves || !(isNamed(value) ? takeNamed(match, form, open) : takeInOrder(match, form, open))) {
                break;
            }
        }
        if (!open.empty() || (!rules_.asked && endsInsideAnother(match.end))) {
            return std::nullopt;
        }
        return match;
    }

    std::vector<const Quantity*> values_;
    Rules rules_;
    Cursor at_;
};

using Filter = bool (*)(const Quantity&);

std::vector<const Quantity*> kept(const Quantities& values, Filter dropped, Quantities& leftOut) {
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

std::optional<Assignment> assignInTurn(const Quantities& values, std::span<const ShapeKind> kinds,
                                       Filter dropped, Rules rules) {
    Assignment assignment{.againstNames = !rules.heedNames};
    Assigner assigner(kept(values, dropped, assignment.leftOut), rules);
    do {
        for (const ShapeKind kind : kinds) {
            auto filled = assigner.done() ? std::nullopt : assigner.assign(kind);
            if (!filled) {
                return std::nullopt;
            }
            assignment.shapes.push_back(std::move(*filled));
        }
    } while (!assigner.done());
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
    for (Assigner assigner(used, {}); !assigner.done();) {
        if (auto filled = assigner.assign(std::nullopt)) {
            assignment.shapes.push_back(std::move(*filled));
            continue;
        }
        const Quantity& odd = assigner.current();
        if (odd.kindHint && odd.size() > 3 && assignment.shapes.empty()) { // Sphere(1, 2, 3, 0.5)
            return assignAs(values, std::array{*odd.kindHint});
        }
        if (odd.size() > 1 && (odd.name.empty() || odd.meaning == Vertex)) {
            return std::nullopt;
        }
        assignment.leftOut.push_back(odd);
        assigner.skip();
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
        for (const Filter dropped : {&isIrrelevant, &isStrangeNumber, &isStrangeMember, isLooseNumber}) {
            if (!(heedNames || anyName) || !tried.insert(std::ranges::count_if(values, dropped)).second) {
                continue;
            }
            for (const std::size_t cutWidth : {0, 3, 2}) {
                if (auto assignment = assignInTurn(values, kinds, dropped, {true, heedNames, cutWidth})) {
                    return assignment;
                }
            }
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
            if (const auto assignment =
                    assignInTurn(values, kinds, isStrangeNumber, {true, true, cutWidth})) {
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
