#include "core/support/fields.hpp"

#include <graze/kernels/description.hpp>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

namespace graze::test {

Fields::Fields(AnyShape<double>& shape) {
    using detail::FieldRole;
    const auto collect = [this]<class Value>(const detail::ShapeField& field, Value& value) {
        if (field.role == FieldRole::Length) {
            detail::forEachNumber([this](double& length) { lengths.push_back(&length); }, value);
        } else if constexpr (std::is_same_v<Value, glm::dquat>) {
            rotation = &value;
        } else if constexpr (std::is_same_v<Value, Vec3<double>>) {
            if (field.role == FieldRole::Position) {
                positions.push_back(&value);
            } else if (field.role == FieldRole::Direction) {
                direction = &value;
            }
        }
    };
    std::visit([&]<class Kind>(Kind& s) { detail::Description<Kind>::fields(collect, s); }, shape);
    plane = std::get_if<Plane<double>>(&shape);
}

std::vector<double*> Fields::numbers() const {
    std::vector<double*> all;
    const auto add = [&all](Vec3<double>& v) { all.insert(all.end(), {&v.x, &v.y, &v.z}); };
    for (Vec3<double>* position : positions) {
        add(*position);
    }
    if (direction != nullptr) {
        add(*direction);
    }
    if (plane != nullptr) {
        add(plane->normal);
        all.push_back(&plane->w);
    }
    all.insert(all.end(), lengths.begin(), lengths.end());
    if (rotation != nullptr) {
        all.insert(all.end(), {&rotation->w, &rotation->x, &rotation->y, &rotation->z});
    }
    return all;
}

AnyShape<double> moved(AnyShape<double> shape, const Vec3<double>& offset) {
    const Fields fields(shape);
    for (Vec3<double>* position : fields.positions) {
        *position += offset;
    }
    if (fields.plane != nullptr) {
        fields.plane->w -= glm::dot(fields.plane->normal, offset);
    }
    return shape;
}

AnyShape<double> scaled(AnyShape<double> shape, double factor) {
    const Fields fields(shape);
    for (Vec3<double>* position : fields.positions) {
        *position *= factor;
    }
    for (double* length : fields.lengths) {
        *length *= factor;
    }
    if (fields.plane != nullptr) {
        fields.plane->w *= factor;
    }
    return shape;
}

AnyShape<double> turned(AnyShape<double> shape, const glm::dquat& unitRotation) {
    const Fields fields(shape);
    for (Vec3<double>* position : fields.positions) {
        *position = unitRotation * *position;
    }
    if (fields.direction != nullptr) {
        *fields.direction = unitRotation * *fields.direction;
    }
    if (fields.plane != nullptr) {
        fields.plane->normal = unitRotation * fields.plane->normal;
    }
    if (fields.rotation != nullptr) {
        *fields.rotation = unitRotation * *fields.rotation;
    }
    return madeValid(shape);
}

AnyShape<double> madeValid(AnyShape<double> shape) {
    const Fields fields(shape);
    for (double* length : fields.lengths) {
        *length = std::abs(*length);
    }
    if (fields.plane != nullptr && fields.plane->normal == Vec3<double>(0)) {
        fields.plane->normal.x = 1;
    }
    if (fields.rotation != nullptr && *fields.rotation == glm::dquat(0, 0, 0, 0)) {
        fields.rotation->w = 1;
    }
    if (auto* box = std::get_if<Aabb<double>>(&shape)) {
        *box = {glm::min(box->min, box->max), glm::max(box->min, box->max)};
    }
    return shape;
}

double largestOf(const Vec3<double>& v) {
    return std::max({std::abs(v.x), std::abs(v.y), std::abs(v.z)});
}

double lengthOf(const Vec3<double>& v) {
    return std::hypot(std::hypot(v.x, v.y), v.z);
}

double sizeOf(AnyShape<double> shape) {
    const Fields fields(shape);
    double size = fields.plane != nullptr ? std::abs(fields.plane->w) / lengthOf(fields.plane->normal) : 0;
    for (const Vec3<double>* position : fields.positions) {
        size = std::max(size, largestOf(*position));
    }
    for (const double* length : fields.lengths) {
        size = std::max(size, *length);
    }
    return size;
}

bool isUnbounded(const AnyShape<double>& shape) {
    return std::holds_alternative<Line<double>>(shape) || std::holds_alternative<Ray<double>>(shape) ||
           std::holds_alternative<Plane<double>>(shape);
}

bool isLinear(const AnyShape<double>& shape) {
    return std::visit([]<class Kind>(const Kind&) { return LinearShape<Kind>; }, shape);
}

Path::Path(AnyShape<double> shape) {
    const Fields fields(shape);
    origin = *fields.positions.front();
    direction = fields.direction != nullptr ? *fields.direction : *fields.positions.back() - origin;
}

} // namespace graze::test
