#include "analysis/pair_numbers.hpp"

#include "scene/measure.hpp"
#include "scene/transform.hpp"

namespace graze::viewer {

std::string PairNumber::key() const {
    std::string text(field->key);
    return field->size() == 1 ? text : text.append(".").append(field->componentName(index));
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
        text.append(&field == &fieldsOf(geometry).front() ? ": " : ", ").append(field.key).append(" ");
        text += field.size() == 1 ? numbers : '(' + numbers + ')';
    }
    return text;
}

Geometry resized(Geometry geometry, const Vec& pivot, double factor) {
    if (auto* plane = std::get_if<Plane<double>>(&geometry)) {
        const double atPivot = glm::dot(plane->normal, pivot);
        plane->w = (plane->w + atPivot) * factor - atPivot;
        return geometry;
    }
    Geometry result = scaled(geometry, pivot, Vec(factor));
    if (const Field* direction = findField(geometry, FieldRole::Direction)) {
        direction->setVector(result, direction->vector(geometry));
    }
    return result;
}

std::optional<double> sineBetween(const PairCase& pair) {
    const auto bearing = [&](const Geometry& shape) { // A direction, or a normal.
        if (const auto* triangle = std::get_if<Triangle<double>>(&shape);
            triangle != nullptr && pair.dimension == 3) {
            return unit(glm::cross(triangle->b - triangle->a, triangle->c - triangle->a));
        }
        const auto* plane = std::get_if<Plane<double>>(&shape);
        return unit(plane != nullptr ? plane->normal : spanOf(shape).value_or(Span{}).direction);
    };
    const Vec a = bearing(pair.a);
    const Vec b = bearing(pair.b);
    if (a == Vec(0) || b == Vec(0)) {
        return std::nullopt;
    }
    const bool mixed = isLinear(kindOf(pair.a)) != isLinear(kindOf(pair.b));
    return mixed ? std::abs(glm::dot(a, b)) : glm::length(glm::cross(a, b));
}

bool sameCase(const PairCase& a, const PairCase& b) {
    return sameBits(a.a, b.a) && sameBits(a.b, b.b) && a.precision == b.precision &&
           a.dimension == b.dimension && a.accuracy == b.accuracy;
}

std::optional<PairCase> stored(PairCase pair) {
    pair.a = rounded(pair.a, pair.precision);
    pair.b = rounded(pair.b, pair.precision);
    return flawOf(pair.a, pair.dimension) || flawOf(pair.b, pair.dimension) ? std::nullopt
                                                                            : std::optional(pair);
}

} // namespace graze::viewer
