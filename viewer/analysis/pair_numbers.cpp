#include "analysis/pair_numbers.hpp"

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
        text.append(&field == &fieldsOf(geometry)[0] ? ": " : ", ").append(field.key).append(" ");
        text += field.size() == 1 ? numbers : '(' + numbers + ')';
    }
    return text;
}

} // namespace graze::viewer
