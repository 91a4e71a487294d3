#include "analysis/pair_numbers.hpp"

#include "scene/measure.hpp"
#include "scene/transform.hpp"

#include <algorithm>
#include <iterator>

namespace graze::viewer {

std::string PairNumber::key() const {
    return field->keyOf(index);
}

double PairAxis::of(const PairCase& pair) const {
    return number ? number->of(pair) : glm::dot(anchorOf(ofB ? pair.b : pair.a), direction);
}

void PairAxis::set(PairCase& pair, double value) const {
    Geometry& shape = ofB ? pair.b : pair.a;
    if (number) {
        number->in(pair) = value;
    } else if (value != of(pair)) {
        shape = rounded(translated(shape, direction * (value - of(pair))), pair.precision);
    }
}

std::string PairAxis::suffix() const {
    for (int i = 0; i < 3 && !number; ++i) {
        if (direction == glm::dmat3(1)[i]) {
            return {'.', "xyz"[i]};
        }
    }
    return number ? '.' + number->key() : " along " + briefText(direction, 2);
}

std::vector<PairAxis> axesOf(const PairCase& pair) {
    std::vector<PairAxis> axes;
    for (const bool ofB : {false, true}) {
        for (int i = 0; i < pair.dimension && !hasEquation(kindOf(ofB ? pair.b : pair.a)); ++i) {
            axes.emplace_back(ofB, glm::dmat3(1)[i]);
        }
    }
    std::ranges::copy(numbersOf(pair), std::back_inserter(axes));
    return axes;
}

std::vector<PairNumber> numbersOf(const PairCase& pair) {
    std::vector<PairNumber> numbers;
    for (const bool ofB : {false, true}) {
        for (const Field& field : fieldsOf(ofB ? pair.b : pair.a)) {
            for (int i = 0; i < field.size(); ++i) {
                if (pair.dimension == 3 || !field.leavesPlane(i)) {
                    numbers.push_back({ofB, &field, i});
                }
            }
        }
    }
    return numbers;
}

std::string numbersText(const Geometry& geometry, Precision precision, int dimension) {
    std::string text(typeKey(kindOf(geometry)));
    for (const Field& field : fieldsOf(geometry)) {
        std::string numbers;
        for (int i = 0; i < (field.size() == 3 ? dimension : field.size()); ++i) {
            numbers += (i > 0 ? ", " : "") + shortestText(field.get(geometry, i), precision);
        }
        text.append(&field == &fieldsOf(geometry)[0] ? ": " : ", ").append(field.key).append(" ");
        text += field.size() == 1 ? numbers : '(' + numbers + ')';
    }
    return text;
}

double sizeOf(const PairCase& pair) {
    double least = infinity;
    Bounds both;
    for (const Geometry* shape : {&pair.a, &pair.b}) {
        const Bounds bounds = visibleBounds(*shape);
        const double size = maxAbs(bounds.max - bounds.min);
        least = size > 0 ? std::min(least, size) : least;
        both.include(bounds);
    }
    const double size = std::isfinite(least) ? least : maxAbs(both.max - both.min);
    return size > 0 ? size : largestCoordinate(pair);
}

} // namespace graze::viewer
