#include "scene/field.hpp"

#include <cassert>

namespace graze::viewer {

int Field::size() const {
    if (role == FieldRole::Offset || role == FieldRole::Radius) {
        return 1;
    }
    return role == FieldRole::Rotation ? 4 : 3;
}

std::string_view Field::componentName(int index) const {
    constexpr std::string_view names = "wxyz";
    return size() == 1 ? "" : names.substr(static_cast<std::size_t>(index + 4 - size()), 1);
}

std::string Field::keyOf(int index) const {
    std::string text(key);
    return size() == 1 ? text : text.append(".").append(componentName(index));
}

bool Field::leavesPlane(int index) const {
    if (role == FieldRole::Rotation) {
        return index == 1 || index == 2;
    }
    if (role == FieldRole::Turn) {
        return index != 2;
    }
    return index == 2 || (role == FieldRole::MatrixRow && item == 2);
}

double Field::valueInPlane(int index) const {
    return index == 2 && (role == FieldRole::Scale || (role == FieldRole::MatrixRow && item == 2)) ? 1 : 0;
}

double Field::get(const Geometry& geometry, int index) const {
    assert(index >= 0 && index < size());
    return component(const_cast<Geometry&>(geometry), index); // Only read.
}

Vec Field::vector(const Geometry& geometry) const {
    return {get(geometry, 0), get(geometry, 1), get(geometry, 2)};
}

void Field::setVector(Geometry& geometry, const Vec& value) const {
    for (int i = 0; i < 3; ++i) {
        component(geometry, i) = value[i];
    }
}

glm::dquat Field::quaternion(const Geometry& geometry) const {
    return {get(geometry, 0), get(geometry, 1), get(geometry, 2), get(geometry, 3)};
}

void Field::setQuaternion(Geometry& geometry, const glm::dquat& value) const {
    assert(role == FieldRole::Rotation);
    for (int i = 0; const double number : {value.w, value.x, value.y, value.z}) {
        component(geometry, i++) = number;
    }
}

const Field& Fields::operator[](std::size_t index) const {
    assert(index < size());
    const Run* run = runs_.data();
    for (; index >= run->size(); ++run) {
        index -= run->size();
    }
    return (*run)[index];
}

} // namespace graze::viewer
