#include "formats/import/match_form.hpp"

#include "formats/import/numeral.hpp"
#include "scene/shapes/shape_type.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace graze::viewer {
namespace {

using enum Meaning;

struct Match {
    Filled filled;
    ValueCursor end;
    std::size_t named = 0;
    bool usual = true;
    int waypoints = 0; ///< How many values named as a start or an end were taken as its place.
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

/// Whether the ends are as far apart as the height says, and so are those of the shape's own axis.
bool spansHeight(const Filled& filled) {
    const auto number = [](std::string_view numeral) { return numeralValue(numeral, Precision::Float64); };
    const Quantity& place = *filled.find(Place);
    double apart = 0;
    for (std::size_t i = 0; i < place.size(); ++i) {
        apart = std::hypot(apart, number(place.later[i]) - number(place.numerals[i]));
    }
    const double height =
        number(filled.find(Height)->piece()) * (hasWord(filled.find(Height)->name, {"half"}) ? 2 : 1);
    const double caps = 2 * number(filled.find(Radius)->piece());
    return std::min(std::abs(apart - height), std::abs(apart + caps - height)) < 1e-3 * height;
}

bool hasSlot(const Form& form, Meaning slot) {
    return std::ranges::count(form.slots, slot) > 0;
}

class FormMatcher {
public:
    FormMatcher(std::span<const Quantity* const> values, ValueCursor at, MatchRules rules)
        : values_(values), rules_(rules), at_(at) {}

    std::optional<Match> best(std::optional<ShapeKind> kind) const {
        std::optional<Match> found;
        const auto score = [&](const Match& match) {
            return std::tuple(match.named, !kind && match.filled.kind == hintBefore(match.end.value),
                              match.usual);
        };
        const std::optional<ShapeKind> comingHint = hintBefore(values_.size());
        for (const ShapeKind tried : kind ? std::span<const ShapeKind>(&*kind, 1) : allShapeKinds) {
            for (const Form& form : typeOf(tried).forms) {
                const bool worthTrying =
                    kind || mayGuess(tried, form, current().kindHint) || mayGuess(tried, form, comingHint);
                auto match = worthTrying ? fill(tried, form) : std::nullopt;
                if (match && (kind || mayGuess(tried, form, hintBefore(match->end.value))) &&
                    (!found || score(*match) > score(*found))) {
                    found = std::move(match);
                }
            }
        }
        return found;
    }

private:
    const Quantity& current() const { return *values_[at_.value]; }

    /// The type that the text names for the values up to there. Their pose may come before its name.
    std::optional<ShapeKind> hintBefore(std::size_t end) const {
        constexpr std::size_t mostOfAPose = 3;
        std::size_t i = at_.value;
        while (i + 1 < end && i < at_.value + mostOfAPose && !values_[i]->kindHint &&
               (values_[i]->meaning == Place || values_[i]->meaning >= Rotation)) {
            ++i;
        }
        return values_[i]->kindHint;
    }

    /// A type that looks like another, as a cylinder does like a capsule, counts only where the text names
    /// it, and is then the only one.
    bool mayGuess(ShapeKind kind, const Form& form, std::optional<ShapeKind> hint) const {
        if (form.use == Form::Use::AtOrigin) { // A lone sphereRadius is no sphere.
            return kind == hint && !kindNamedIn(current().name);
        }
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

    std::size_t left(ValueCursor at) const { return values_[at.value]->size() - at.numeral; }

    /// How many numbers the slot would take here, or 0.
    std::size_t sizeFor(Meaning slot, ValueCursor at) const {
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
    bool startsBasis(ValueCursor at) const {
        const auto isRow = [&](std::size_t i) {
            return i < values_.size() && values_[i]->size() == 3 && !isNamed(*values_[i]) &&
                   values_[i]->group == values_[at.value]->group;
        };
        return at.numeral == 0 && isRow(at.value) && isRow(at.value + 1) && isRow(at.value + 2) &&
               (values_[at.value]->group != 0 || rules_.cutWidth > 0);
    }

    bool claimedLater(Meaning slot, ValueCursor at, std::size_t openSlots) const {
        const auto later = std::span(values_).subspan(at.value + 1);
        return slot != Vertex && std::ranges::any_of(later.first(std::min(later.size(), openSlots - 1)),
                                                     [&](const Quantity* value) {
                                                         return isNamed(*value) && value->meaning == slot;
                                                     });
    }

    void take(Match& match, Meaning slot, std::size_t count) const {
        const Quantity& from = *values_[match.end.value];
        Quantity part{{},         from.name,     from.outerName, from.type,   from.kindHint, slot,
                      from.group, from.lettered, from.padded,    from.layout, from.later};
        while (part.size() < count) {
            part.numerals.push_back(values_[match.end.value]->numerals[match.end.numeral++]);
            match.end = left(match.end) == 0 ? ValueCursor{match.end.value + 1} : match.end;
        }
        match.filled.parts.push_back(std::move(part));
    }

    /// A start and an end are the two places of a solid that moves, unless they are its own ends.
    bool takeWaypoint(Match& match, const Form& form, std::vector<Meaning>& open) const {
        const Quantity& value = *values_[match.end.value];
        const ShapeKind kind = match.filled.kind;
        if (value.meaning != End || !isSolid(kind) || isUnbounded(kind) || momentOf(value.name) == 0 ||
            (value.kindHint && !isSolid(*value.kindHint) && !isPoint(*value.kindHint)) ||
            std::ranges::count(open, Vertex) > 0) {
            return false;
        }
        if (match.filled.find(Place) == nullptr) {
            const bool followsEnds = open.empty() && hasSlot(form, Vertex) && hasSlot(form, Radius) &&
                                     (rules_.asked || current().kindHint == kind) &&
                                     (value.group == 0 ? onOneLine(current().piece(), value.piece())
                                                       : value.group == current().group);
            if (std::erase(open, Place) == 0 && !followsEnds) {
                return false;
            }
            take(match, Place, value.size());
            match.waypoints = 1;
        } else {
            Quantity& place = *std::ranges::find(match.filled.parts, Place, &Quantity::meaning);
            if (match.waypoints != 1 || place.size() != value.size() ||
                momentOf(place.name) == momentOf(value.name)) {
                return false;
            }
            place.later = value.numerals;
            if (momentOf(value.name) < 0) {
                std::swap(place.later, place.numerals);
            }
            match.end = {match.end.value + 1};
            match.waypoints = 2;
            match.usual = false;
        }
        ++match.named;
        return true;
    }

    bool waypointsFit(const Match& match, const Form& form) const {
        if (match.waypoints == 1) {
            return form.slots.size() == 2 && rankOf(match.filled.find(Place)->name) == 0;
        }
        const bool hasOwnPlace = match.end.value < values_.size() &&
                                 values_[match.end.value]->meaning == Place &&
                                 !values_[match.end.value]->kindHint;
        return match.waypoints == 0 ||
               (!hasOwnPlace && !(hasSlot(form, Height) && spansHeight(match.filled)));
    }

    bool takeNamed(Match& match, const Form& form, std::vector<Meaning>& open) const {
        if (takeWaypoint(match, form, open)) {
            return true;
        }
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
        if (form.use == Form::Use::IfNamed || form.use == Form::Use::AtOrigin || !(rules_.asked || hinted)) {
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
    bool endsInsideAnother(ValueCursor end) const {
        const std::uint32_t group = values_[end.value - 1]->group;
        return group != 0 && group != current().group && end.value < values_.size() &&
               values_[end.value]->group == group;
    }

    /// A matrix that ends the brackets around a shape's own.
    bool isOuterPose(std::size_t i) const {
        return values_[i]->meaning == Transform &&
               (i + 1 == values_.size() || values_[i + 1]->group != values_[i]->group);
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
                                value.group != values_[match.end.value - 1]->group && value.group != 0 &&
                                !isOuterPose(match.end.value);
            if (leaves || !(isNamed(value) ? takeNamed(match, form, open) : takeInOrder(match, form, open))) {
                break;
            }
        }
        if (!open.empty() || !waypointsFit(match, form) || (!rules_.asked && endsInsideAnother(match.end))) {
            return std::nullopt;
        }
        return match;
    }

    std::span<const Quantity* const> values_;
    MatchRules rules_;
    ValueCursor at_;
};

} // namespace

std::optional<Filled> matchForm(std::span<const Quantity* const> values, ValueCursor& at, MatchRules rules,
                                std::optional<ShapeKind> kind) {
    auto match = FormMatcher(values, at, rules).best(kind);
    if (!match) {
        return std::nullopt;
    }
    at = match->end;
    return std::move(match->filled);
}

} // namespace graze::viewer
