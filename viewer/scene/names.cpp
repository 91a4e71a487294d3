#include "scene/names.hpp"

#include <algorithm>

namespace graze::viewer {

NamePool::NamePool(const Scene& scene) {
    for (const ShapePtr& shape : scene.shapes) {
        reserve(shape->name);
    }
}

std::string NamePool::unique(const std::string& wanted) {
    const std::string stem = wanted.substr(0, wanted.find_last_not_of("0123456789") + 1);
    std::string name = wanted;
    while (!reserve(name)) {
        std::size_t& number = lastNumber_[stem];
        number = std::max<std::size_t>(number, 1) + 1;
        name = stem + std::to_string(number);
    }
    return name;
}

ShapeNames::ShapeNames(const Scene& scene) {
    for (const ShapePtr& shape : scene.shapes) {
        shapes_.emplace(shape->name, shape);
        all_.emplace_back(shape->name);
    }
}

ShapePtr ShapeNames::find(std::string_view name) const {
    const auto found = shapes_.find(name);
    return found == shapes_.end() ? nullptr : found->second;
}

} // namespace graze::viewer
