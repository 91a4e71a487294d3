// Whether the shapes can be trusted without the values that fit none of them.
#include "formats/import/assign.hpp"
#include "formats/import/numeral.hpp"
#include "scene/shapes/shape_type.hpp"

#include <algorithm>
#include <set>

namespace graze::viewer {
namespace {

using enum Meaning;

using MeaningSet = unsigned;

MeaningSet bitOf(Meaning meaning) {
    return 1U << static_cast<unsigned>(meaning);
}

/// What the name suggests, even if it is misspelt or the value has too few or too many numbers for that.
Meaning suspectedMeaning(const Quantity& value) {
    if (value.meaning != Unknown || value.name.size() < 3) {
        return value.meaning;
    }
    if (hasWord(value.name, {"angle", "angles", "yaw", "pitch", "roll", "heading", "rotator"})) {
        return Rotation;
    }
    for (const std::size_t count : {1, 3}) {
        if (const Meaning meaning = meaningOf(value.name, count);
            meaning == Radius || meaning == Size || meaning == Rotation) {
            return meaning;
        }
    }
    return meaningOf(likelyName(value.name, value.size()).value_or(""), value.size());
}

bool someFormHolds(MeaningSet meanings) {
    for (const ShapeKind kind : allShapeKinds) {
        for (const Form& form : typeOf(kind).forms) {
            MeaningSet missing = meanings;
            for (const Meaning slot : form.slots) {
                missing &= ~bitOf(slot);
            }
            if (missing == 0) {
                return true;
            }
        }
    }
    return false;
}

/// What is known of the shapes, so that each value need not be held against each of them.
struct Wants {
    std::set<MeaningSet> filled;
    std::vector<std::string_view> points; ///< Where each ends in the text.
    bool canTurn = false;
    bool lacksPart = false; ///< One is a point, though the text calls it something else.

    explicit Wants(const std::vector<Filled>& shapes) {
        for (const Filled& shape : shapes) {
            MeaningSet meanings = 0;
            for (const Quantity& part : shape.parts) {
                meanings |= part.meaning < Rotation ? bitOf(part.meaning) : 0;
            }
            filled.insert(meanings);
            canTurn = canTurn || (!isPoint(shape.kind) && shape.kind != ShapeKind::Sphere &&
                                  shape.find(Direction) == nullptr && shape.find(Rotation) == nullptr &&
                                  shape.find(Transform) == nullptr);
            if (isPoint(shape.kind)) {
                points.push_back(shape.parts[0].numerals.back());
                lacksPart = lacksPart || shape.parts[0].kindHint.value_or(shape.kind) != shape.kind;
            }
        }
        std::ranges::sort(points, {}, [](std::string_view piece) { return piece.data(); });
    }

    bool followsPoint(const Quantity& value) const {
        const auto after = std::ranges::lower_bound(points, value.piece().data(), {},
                                                    [](std::string_view piece) { return piece.data(); });
        return after != points.begin() && onOneLine(after[-1], value.piece());
    }
};

bool mayBelong(const Quantity& value, const Wants& wants, bool kindsGiven) {
    const Meaning meaning = suspectedMeaning(value);
    if (meaning == Rotation && value.size() < 4) {
        const bool turns = std::ranges::any_of(value.numerals, [](std::string_view numeral) {
            return numeralValue(numeral, Precision::Float64) != 0;
        });
        return turns && (wants.canTurn || (!kindsGiven && value.meaning == Rotation));
    }
    if (kindsGiven || meaning == Irrelevant) {
        return false;
    }
    if (meaning <= Storage) {
        return wants.lacksPart || (value.name.empty() && wants.followsPoint(value));
    }
    return meaning >= Rotation || std::ranges::any_of(wants.filled, [&](MeaningSet meanings) {
               return (meanings & bitOf(meaning)) == 0 && someFormHolds(meanings | bitOf(meaning));
           });
}

} // namespace

const Quantity* findDoubtful(const Assignment& assignment, bool kindsGiven) {
    if (assignment.leftOut.empty()) {
        return nullptr;
    }
    const Wants wants(assignment.shapes);
    const auto found = std::ranges::find_if(
        assignment.leftOut, [&](const Quantity& value) { return mayBelong(value, wants, kindsGiven); });
    return found == assignment.leftOut.end() ? nullptr : &*found;
}

} // namespace graze::viewer
