// Which values are the same thing at two times, going by words such as prev, from and to.
#include "formats/import/motions.hpp"

#include <algorithm>
#include <utility>

namespace graze::viewer {
namespace {

using enum Meaning;

/// The parts of one shape stand no further apart than this many values.
constexpr std::size_t momentReach = 8;

int momentOfValue(const Quantity& value) {
    const int own = momentOf(value.name);
    return own != 0 ? own : momentOf(value.outerName);
}

/// The name without its words of time.
std::string timelessName(const Quantity& value) {
    std::string name;
    for (const std::string& word : wordsOf(value.name)) {
        name += momentOf(word) == 0 ? word + ' ' : "";
    }
    return name;
}

Meaning timelessMeaning(const Quantity& value) {
    return value.meaning >= Rotation ? value.meaning : meaningOf(timelessName(value), value.size());
}

class MomentJoiner {
public:
    explicit MomentJoiner(Quantities& values) : values_(values), moments_(values.size()) {
        std::ranges::transform(values, moments_.begin(), momentOfValue);
    }

    void run() {
        for (std::size_t i = 0; i < values_.size(); ++i) {
            const auto other = moments_[i] != 0 && isFree(i) && !isOfWholeShape(i)
                                   ? nearest(i, [&](std::size_t j) { return isPartner(i, j); })
                                   : std::nullopt;
            if (other) {
                join(i, *other);
            }
        }
        std::erase_if(values_, [](const Quantity& value) { return value.numerals.empty(); });
    }

private:
    bool isFree(std::size_t i) const { return values_[i].size() > 1 && values_[i].later.empty(); }

    template <class Test>
    std::optional<std::size_t> nearest(std::size_t i, Test test) const {
        for (const bool needsLine : {true, false}) {
            for (std::size_t distance = 1; distance <= momentReach; ++distance) {
                for (const std::size_t j : {i - distance, i + distance}) {
                    if (j < values_.size() && values_[j].size() > 0 && (!needsLine || standTogether(i, j)) &&
                        test(j)) {
                        return j;
                    }
                }
            }
        }
        return std::nullopt;
    }

    bool standTogether(std::size_t i, std::size_t j) const {
        return values_[i].group == values_[j].group && onOneLine(values_[i].piece(), values_[j].piece());
    }

    /// An old sphere and a new one, each with its radius, are two shapes.
    bool isOfWholeShape(std::size_t i) const {
        return nearest(i,
                       [&](std::size_t j) {
                           const Meaning meaning = values_[j].meaning;
                           return moments_[j] == moments_[i] && meaning > End && meaning != Rotation &&
                                  meaning != Transform;
                       })
            .has_value();
    }

    bool isPartner(std::size_t i, std::size_t j) const {
        const Quantity& value = values_[i];
        const Quantity& other = values_[j];
        const bool bothInStructs = momentOf(value.name) == 0 && moments_[j] != 0;
        // The word before a name in a log, as in "moved to position", counts only beside its opposite.
        const bool isInDoubt = momentOf(value.name) == 0 && moments_[j] == 0 && value.size() <= 4;
        if (isInDoubt || !isFree(j) || moments_[j] == moments_[i] || other.size() != value.size() ||
            (other.group != value.group && !bothInStructs)) {
            return false;
        }
        if (value.meaning == End &&
            (other.meaning == End || nearest(i, [&](std::size_t k) { return values_[k].meaning == End; }))) {
            return false; // Only the shape can tell whether these are its own ends.
        }
        if (value.meaning == End && timelessName(value).empty()) {
            return moments_[i] > 0 && other.meaning == Place &&
                   hasWord(other.name, {"center", "centre", "position", "pos"});
        }
        const Meaning meaning = timelessMeaning(value);
        return (meaning == Place || meaning == Rotation || meaning == Transform) &&
               timelessMeaning(other) == meaning && timelessName(value) == timelessName(other);
    }

    /// The one that comes first in the text stays, as the type's name stands before it.
    void join(std::size_t i, std::size_t j) {
        Quantity& kept = values_[std::min(i, j)];
        Quantity& gone = values_[std::max(i, j)];
        kept.meaning = values_[i].meaning == End ? Place : timelessMeaning(values_[i]);
        kept.later = std::exchange(gone.numerals, {});
        if (moments_[std::min(i, j)] > moments_[std::max(i, j)]) {
            std::swap(kept.later, kept.numerals);
        }
    }

    Quantities& values_;
    std::vector<int> moments_;
};

} // namespace

void joinMoments(Quantities& values) {
    MomentJoiner(values).run();
}

} // namespace graze::viewer
