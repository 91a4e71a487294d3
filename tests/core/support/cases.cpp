#include "core/support/cases.hpp"

#include "core/support/fields.hpp"

#include <graze/convert.hpp>
#include <graze/exact.hpp>
#include <graze/validate.hpp>

#include <cmath>
#include <functional>
#include <limits>
#include <random>
#include <sstream>

namespace graze::test {
namespace {

using Pair = std::array<AnyShape<double>, 2>;

template <std::size_t... Kinds>
AnyShape<double> blankShape(std::size_t kind, std::index_sequence<Kinds...> /*all*/) {
    return std::array{AnyShape<double>(std::in_place_index<Kinds>)...}[kind];
}

/// Draws its numbers from the engine's bits alone, so that every standard library gives the same cases.
class Maker {
public:
    Maker(unsigned seed, bool single)
        : engine_(seed), digits_(single ? 23 : 52), range_(single ? 100 : 1000) {}

    Pair make(Family family, std::size_t kindA, std::size_t kindB) {
        blank_ = {blankShape(kindA, std::make_index_sequence<kindCount>()),
                  blankShape(kindB, std::make_index_sequence<kindCount>())};
        return make(family);
    }

private:
    double uniform(double low, double high) {
        return low + (high - low) * std::ldexp(static_cast<double>(engine_() >> 11U), -53);
    }
    int integer(int low, int high) {
        return low + static_cast<int>(engine_() % static_cast<unsigned>(high - low + 1));
    }
    Vec3<double> vector(double size) {
        return {uniform(-size, size), uniform(-size, size), uniform(-size, size)};
    }
    glm::dquat rotation() { return glm::normalize(glm::dquat{uniform(-1, 1), vector(1)}); }

    Pair filled(const std::function<double()>& number) const {
        Pair pair = blank_;
        for (AnyShape<double>& shape : pair) {
            for (double* field : Fields(shape).numbers()) {
                *field = number();
            }
            shape = madeValid(shape);
        }
        return pair;
    }

    Pair make(Family family) {
        switch (family) {
        case Family::General:
            return filled([this] { return uniform(-2, 2); });
        case Family::Grid:
            return grid();
        case Family::Nudged:
            return nudged(grid());
        case Family::Turned:
            return bothTurned(grid(), rotation());
        case Family::Shared:
            return shared();
        case Family::Touching:
            return touching(make(Family::General));
        case Family::Thin:
            return thin();
        case Family::Uneven:
            return uneven();
        case Family::Far:
            return far();
        case Family::Extreme:
            return extreme();
        case Family::Wild:
            return wild();
        case Family::Flat:
            return flat();
        }
        return blank_;
    }

    Pair ordinary() {
        return make(families[static_cast<std::size_t>(integer(0, static_cast<int>(Family::Uneven)))]);
    }

    Pair grid() {
        const int top = integer(1, 3);
        return filled([this, top] { return integer(0, top) * (integer(0, 1) == 0 ? 1.0 : -1.0); });
    }

    Pair nudged(Pair pair) {
        for (AnyShape<double>& shape : pair) {
            for (double* field : Fields(shape).numbers()) {
                *field += integer(0, 2) == 0 ? std::ldexp(integer(-3, 3), -digits_) : 0;
            }
        }
        return pair;
    }

    static Pair bothTurned(const Pair& pair, const glm::dquat& turn) {
        return {turned(pair[0], turn), turned(pair[1], turn)};
    }

    Pair shared() {
        const std::array points{vector(2), vector(2), vector(2), vector(2)};
        const auto point = [&] { return points[static_cast<std::size_t>(integer(0, 3))]; };
        const glm::dquat turn = rotation();
        Pair pair = filled([&] { return points[0][integer(0, 1)]; });
        for (AnyShape<double>& shape : pair) {
            const Fields fields(shape);
            for (Vec3<double>* position : fields.positions) {
                *position = point();
            }
            if (fields.direction != nullptr) {
                *fields.direction = point() - *fields.positions[0];
            }
            if (fields.plane != nullptr) {
                fields.plane->normal = glm::cross(points[1] - points[0], points[2] - points[0]);
                fields.plane->w = -glm::dot(fields.plane->normal, point());
            }
            if (fields.rotation != nullptr) {
                *fields.rotation = turn;
            }
        }
        return pair;
    }

    Pair touching(const Pair& pair) {
        const AnyShape<double> away = moved(pair[1], vector(4));
        const auto closest = exact::closestPoints(madeValid(pair[0]), madeValid(away));
        return {pair[0], moved(away, closest.pointA - closest.pointB)};
    }

    Pair thin() {
        const double k = std::exp2(-uniform(2, digits_ + 4));
        const Vec3<double> squeeze(1, integer(0, 1) == 0 ? 1 : k, k);
        Pair pair = make(Family::General);
        for (AnyShape<double>& shape : pair) {
            const Fields fields(shape);
            for (Vec3<double>* position : fields.positions) {
                *position *= squeeze;
            }
            for (double* length : fields.lengths) {
                *length *= integer(0, 2) == 0 ? k : 1;
            }
            if (fields.direction != nullptr) {
                *fields.direction *= squeeze;
            }
            if (fields.plane != nullptr) {
                *fields.plane = {fields.plane->normal * Vec3<double>(k, k, 1), fields.plane->w * k};
            }
            if (fields.rotation != nullptr) {
                *fields.rotation = {1, vector(k)};
            }
        }
        return integer(0, 3) == 0 ? pair : bothTurned(pair, rotation());
    }

    Pair uneven() {
        Pair pair = make(Family::General);
        AnyShape<double>& small = pair[static_cast<std::size_t>(integer(0, 1))];
        const double factor = std::exp2(-uniform(2, 2 * digits_));
        small = scaled(small, factor);
        pair = touching(pair);
        return {pair[0], moved(pair[1], vector(factor))};
    }

    Pair far() {
        const Vec3<double> offset = vector(std::exp2(uniform(4, digits_)));
        const Pair pair = ordinary();
        return {moved(pair[0], offset), moved(pair[1], offset)};
    }

    Pair extreme() {
        const int exponent = integer(-range_, range_);
        Pair pair = ordinary();
        for (AnyShape<double>& shape : pair) {
            shape = scaled(shape, std::ldexp(1.0, exponent));
            // So that t and w stay in range.
            const double factor = std::ldexp(1.0, integer(-range_, range_) / 2 + exponent / 2);
            const Fields fields(shape);
            if (fields.direction != nullptr) {
                *fields.direction *= factor;
            }
            if (fields.plane != nullptr) {
                *fields.plane = {fields.plane->normal / factor, fields.plane->w / factor};
            }
            if (fields.rotation != nullptr) {
                *fields.rotation *= factor;
            }
        }
        return pair;
    }

    Pair wild() {
        const int most = digits_ == 23 ? 126 : 1022;
        const std::array exponents{integer(-most - digits_, most), integer(-most - digits_, most), 0};
        return filled([&] {
            return std::ldexp(integer(-3, 3) / 2.0, exponents[static_cast<std::size_t>(integer(0, 2))]);
        });
    }

    Pair flat() {
        Pair pair = integer(0, 2) == 0 ? make(Family::General) : grid();
        for (AnyShape<double>& shape : pair) {
            const Fields fields(shape);
            for (Vec3<double>* position : fields.positions) {
                position->z = 0;
            }
            if (fields.direction != nullptr) {
                fields.direction->z = 0;
            }
            if (fields.plane != nullptr) {
                fields.plane->normal.z = 0;
            }
            if (fields.rotation != nullptr) {
                fields.rotation->x = fields.rotation->y = *fields.lengths[2] = 0;
            }
            shape = madeValid(shape);
        }
        const double angle = integer(0, 1) * uniform(0, 3);
        return bothTurned(pair, {std::cos(angle), 0, 0, std::sin(angle)});
    }

    std::mt19937_64 engine_;
    int digits_;
    int range_; ///< The largest exponent of an extreme case.
    Pair blank_;
};

} // namespace

template <class T>
std::vector<Case<T>> makeCases(Family family, int rounds, unsigned seed) {
    Maker maker(seed * 100 + static_cast<unsigned>(family), std::is_same_v<T, float>);
    std::vector<Case<T>> cases;
    while (cases.size() < static_cast<std::size_t>(rounds) * kindCount * kindCount) {
        const Pair pair = maker.make(family, cases.size() / kindCount % kindCount, cases.size() % kindCount);
        const Case<T> rounded{convert<T>(madeValid(pair[0])), convert<T>(madeValid(pair[1]))};
        if (!validate(rounded.a) && !validate(rounded.b)) {
            cases.push_back(rounded);
        }
    }
    return cases;
}

template std::vector<Case<float>> makeCases(Family, int, unsigned);
template std::vector<Case<double>> makeCases(Family, int, unsigned);

std::string describe(const AnyShape<double>& a, const AnyShape<double>& b) {

    std::ostringstream text;
    text.precision(std::numeric_limits<double>::max_digits10);
    for (AnyShape<double> shape : {a, b}) {
        text << kindNames[shape.index()];
        for (const double* number : Fields(shape).numbers()) {
            text << ' ' << *number;
        }
        text << "; ";
    }
    return text.str();
}

} // namespace graze::test
