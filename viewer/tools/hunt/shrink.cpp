#include "tools/hunt/shrink.hpp"

#include "analysis/pair_numbers.hpp"
#include "scene/measure.hpp"
#include "scene/transform.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace graze::viewer {
namespace {

constexpr int maxTrials = 1500;

double withDigits(double value, int digits) {
    return parseNumber(fmt::format("{:.{}e}", value, digits - 1)).value_or(value);
}

/// Grows with the digits, and slowly with the distance from 1. Zero is free.
int costOf(double value, Precision precision) {
    const int sign = std::signbit(value) ? 1 : 0;
    if (value == 0 || std::abs(value) == 1) {
        return (value == 0 ? 0 : 3) + sign;
    }
    const std::string text = shortestText(std::abs(value), precision);
    std::string digits = text.substr(0, text.find('e'));
    std::erase(digits, '.');
    const auto significant =
        static_cast<int>(digits.find_last_not_of('0') - digits.find_first_not_of('0')) + 1;
    const int decades = std::abs(static_cast<int>(std::floor(std::log10(std::abs(value)))));
    return 2 + 4 * significant + std::min(decades, 4) + decades / 2 + sign;
}

class Shrinker {
public:
    Shrinker(const PairCase& pair, Precondition precondition, std::function<bool(const PairCase&)> stillFails)
        : best_(pair), numbers_(numbersOf(pair)), precondition_(precondition),
          stillFails_(std::move(stillFails)), cost_(costOf(pair)), costBefore_(cost_) {}

    /// A pass changes the whole case in each way and then each number. Passes go on while they gain.
    bool operator()() {
        static constexpr std::array ways{&Shrinker::dropPoints, &Shrinker::recentre, &Shrinker::rescale,
                                         &Shrinker::roundAll, &Shrinker::simplifyVectors};
        if (stage_ < ways.size()) {
            (this->*ways[stage_])();
        } else {
            simplify(numbers_[stage_ - ways.size()]);
        }
        stage_ = (stage_ + 1) % (ways.size() + numbers_.size());
        return stage_ > 0 || (cost_ < std::exchange(costBefore_, cost_) && trials_ < maxTrials);
    }

private:
    int costOf(const PairCase& pair) const {
        int cost = 0;
        for (const PairNumber& number : numbersOf(pair)) {
            cost += 1 + viewer::costOf(number.of(pair), pair.precision);
        }
        return cost;
    }

    bool offer(const PairCase& candidate) {
        const auto valid = stored(conformed(candidate, precondition_));
        const int cost = valid ? costOf(*valid) : cost_;
        if (cost >= cost_ || trials_++ >= maxTrials || !stillFails_(*valid)) {
            return false;
        }
        best_ = *valid;
        cost_ = cost;
        return true;
    }

    template <class Change>
    bool offerEach(PairCase pair, Change change) {
        for (const PairNumber& number : numbers_) {
            number.in(pair) = change(number.of(pair), number);
        }
        return offer(pair);
    }

    /// Arithmetic leaves long digits behind, so a moved case is also tried with them cut.
    bool offerRounded(const PairCase& pair) {
        return std::ranges::any_of(std::array{1, 2, 3, 5, 17}, [&](int digits) {
            return offerEach(pair,
                             [&](double value, const PairNumber&) { return withDigits(value, digits); });
        });
    }

    /// Of a hull, from the last to the first.
    void dropPoints() {
        for (Geometry PairCase::* shape : {&PairCase::a, &PairCase::b}) {
            const std::vector<Vec>* all = pointListOf(best_.*shape);
            for (std::size_t i = all != nullptr ? all->size() : 0; i-- > 0 && trials_ < maxTrials;) {
                PairCase fewer = best_;
                std::vector<Vec>& points = *pointListOf(fewer.*shape);
                points.erase(points.begin() + static_cast<std::ptrdiff_t>(i));
                offer(fewer);
            }
        }
        numbers_ = numbersOf(best_);
    }

    void recentre() {
        std::vector<Vec> vertices = verticesOf(best_.a);
        std::ranges::copy(verticesOf(best_.b), std::back_inserter(vertices));
        for (const Vec& vertex : vertices) {
            PairCase moved = best_;
            moved.a = translated(moved.a, -vertex);
            moved.b = translated(moved.b, -vertex);
            if (vertex != Vec(0) && offerRounded(moved)) {
                return;
            }
        }
    }

    void rescale() {
        const double largest = largestCoordinate(best_);
        if (largest == 0) {
            return;
        }
        const double decade = std::pow(10.0, std::floor(std::log10(largest)));
        for (const double factor :
             {std::ldexp(4.0, -std::ilogb(largest)), 1 / decade, 1 / largest, decade / largest,
              largest < 1 ? 1000 : 0.001, largest < 1 ? 10 : 0.1, 4.0, 2.0, 0.5}) {
            PairCase sized = best_;
            sized.a = resized(sized.a, Vec(0), factor);
            sized.b = resized(sized.b, Vec(0), factor);
            if (offerRounded(sized)) {
                return;
            }
        }
    }

    void roundAll() {
        offerEach(best_, [](double value, const PairNumber&) { return std::round(value) + 0.0; });
        offerRounded(best_);
        for (const std::string_view axis : {"z", "y", "x"}) {
            offerEach(best_, [&](double value, const PairNumber& number) {
                return number.field->componentName(number.index) == axis ? 0 : value;
            });
        }
    }

    void simplifyVectors() {
        simplifyVectorsOf(false);
        simplifyVectorsOf(true);
    }

    /// A direction or normal may have any length, so try the one whose largest component is 1.
    void simplifyVectorsOf(bool ofB) {
        const Geometry& shape = ofB ? best_.b : best_.a;
        for (const FieldRole role : {FieldRole::Direction, FieldRole::Normal}) {
            if (const Field* field = findField(shape, role)) {
                const double size = maxAbs(field->vector(shape));
                offerEach(best_, [&](double value, const PairNumber& number) {
                    const bool follows = number.field == field || number.field->role == FieldRole::Offset;
                    return number.ofB == ofB && follows && size > 0 ? value / size : value;
                });
            }
        }
    }

    /// Equal numbers are often equal for a reason, so they are first changed together.
    void simplify(const PairNumber& number) {
        const double old = number.of(best_);
        std::vector<double> choices{0, 1, -1, std::abs(old), std::round(old)};
        if (old != 0) {
            choices.push_back(std::copysign(std::pow(10.0, std::round(std::log10(std::abs(old)))), old));
        }
        for (const int digits : {1, 2, 3, 4, 5, 6, 8, 11, 14}) {
            choices.push_back(withDigits(old, digits));
        }
        const bool shared =
            std::ranges::count_if(numbers_, [&](const PairNumber& n) { return n.of(best_) == old; }) > 1;
        for (const double choice : choices) {
            const auto together = [&](double value, const PairNumber&) {
                return value == old ? choice : value;
            };
            const auto alone = [&](double value, const PairNumber& other) {
                return other == number ? choice : value;
            };
            if (viewer::costOf(choice, best_.precision) < viewer::costOf(old, best_.precision) &&
                ((shared && offerEach(best_, together)) || offerEach(best_, alone))) {
                return;
            }
        }
    }

    PairCase best_;
    std::vector<PairNumber> numbers_;
    Precondition precondition_;
    std::function<bool(const PairCase&)> stillFails_;
    int cost_;
    int costBefore_; ///< When this pass began.
    std::size_t stage_ = 0;
    int trials_ = 0;
};

} // namespace

std::function<bool()> shrinker(const PairCase& pair, Precondition precondition,
                               std::function<bool(const PairCase&)> stillFails) {
    return Shrinker(pair, precondition, std::move(stillFails));
}

} // namespace graze::viewer
