#include "core/support/convex_cases.hpp"

#include <graze/validate.hpp>

#include <algorithm>

namespace graze::test {
namespace {

using Place = Vec3<double>;

glm::dmat3 linearOf(const Convex& shape) {
    const Pose<double> pose = shape.pose.value_or(Pose<double>{});
    if (pose.rows) {
        return glm::transpose(glm::dmat3((*pose.rows)[0], (*pose.rows)[1], (*pose.rows)[2]));
    }
    return glm::mat3_cast(glm::normalize(pose.rotation)) *
           glm::dmat3(pose.scale.x, 0, 0, 0, pose.scale.y, 0, 0, 0, pose.scale.z);
}

template <class S>
std::vector<Place> localCorners(const S& s) {
    std::vector<Place> corners;
    if constexpr (requires { s.points; }) {
        corners = s.points;
    } else if constexpr (requires { s.c; }) {
        corners = {s.a, s.b, s.c};
    } else if constexpr (requires { s.b; }) {
        corners = {s.a, s.b};
    } else if constexpr (requires { s.apex; }) {
        corners = {s.apex, s.base};
    } else if constexpr (requires { s.position; }) {
        corners = {s.position};
    } else if constexpr (requires { s.min; } || requires { s.halfExtents; }) {
        for (int i = 0; i < 8; ++i) {
            const Place side(i & 1, i >> 1 & 1, i >> 2);
            if constexpr (requires { s.min; }) {
                corners.push_back(glm::mix(s.min, s.max, side));
            } else {
                corners.push_back(s.center +
                                  glm::normalize(s.rotation) * (s.halfExtents * (side * 2.0 - 1.0)));
            }
        }
    } else if constexpr (requires { s.center; }) {
        corners = {s.center};
    }
    return corners;
}

template <class S>
double localReach(const S& s, const Place& d, double roundness) {
    const auto height = [&](const Place& p) { return glm::dot(d, p); };
    const std::vector<Place> corners = localCorners(s);
    const double most = height(std::ranges::max(corners, {}, height));
    if constexpr (std::is_same_v<S, Cylinder<double>> || std::is_same_v<S, Cone<double>>) {
        const double rim = s.radius * glm::length(glm::cross(d, glm::normalize(corners[1] - corners[0])));
        return std::is_same_v<S, Cone<double>> ? std::max(height(corners[0]), height(corners[1]) + rim)
                                               : most + rim;
    } else if constexpr (requires { s.radii; }) {
        return most + glm::length(s.radii * (glm::inverse(glm::normalize(s.rotation)) * d));
    } else if constexpr (requires { s.radius; }) {
        return most + s.radius * roundness;
    } else {
        return most;
    }
}

template <std::size_t... Index>
AnyGeometry<double> shapeOfKind(std::size_t kind, std::index_sequence<Index...> /*all*/) {
    return std::array{AnyGeometry<double>(std::in_place_index<Index>)...}.at(kind);
}

} // namespace

Convex randomConvex(std::size_t kind, std::mt19937& random, bool wholeNumbers, bool withPose) {
    const auto fill = [&](double& number) {
        number = wholeNumbers ? static_cast<double>(random() % 5) - 2
                              : static_cast<double>(random()) * 0x1p-30 - 2;
    };
    const auto fillField = [&](const detail::ShapeField& field, auto& value) {
        detail::fitLength(value, 1 + random() % 8);
        detail::forEachNumber(fill, value);
        if (field.role == detail::FieldRole::Length) {
            detail::forEachNumber([](double& number) { number = std::abs(number) / 2; }, value);
        }
    };
    while (true) {
        Convex shape = shapeOfKind(kind, std::make_index_sequence<convexKindCount>());
        std::visit([&]<class S>(S& s) { detail::Description<S>::fields(fillField, s); }, shape.shape);
        if (auto* hull = std::get_if<Hull<double>>(&shape.shape); hull != nullptr && random() % 3 != 0) {
            hull->radius = 0;
        }
        if (withPose) {
            Pose<double>& pose = shape.pose.emplace();
            detail::forEachNumber(fill, pose.position);
            detail::forEachNumber(fill, pose.rotation);
            if (const auto style = random() % 3; style == 0) {
                detail::forEachNumber(fill, pose.scale);
            } else if (style == 1) {
                detail::forEachNumber(fill, pose.rows.emplace());
            }
        }
        if (!validate(shape)) {
            return shape;
        }
    }
}

Convex movedBy(Convex shape, const Vec3<double>& offset) {
    shape.pose = shape.pose.value_or(Pose<double>{});
    shape.pose->position += offset;
    return shape;
}

bool isBounded(const Convex& shape) {
    return !cornersOf(shape).empty();
}

bool isCurved(const Convex& shape) {
    return shape.shape.index() >= AnyGeometry<double>(Cylinder<double>{}).index();
}

double reachAlong(const Convex& shape, const Vec3<double>& direction) {
    const Pose<double> pose = shape.pose.value_or(Pose<double>{});
    const double roundness = glm::length(direction) * (pose.rows ? 1 : std::abs(pose.scale.x));
    return glm::dot(direction, pose.position) +
           std::visit([&](const auto& s) { return localReach(s, direction * linearOf(shape), roundness); },
                      shape.shape);
}

std::vector<Vec3<double>> cornersOf(const Convex& shape) {
    std::vector<Place> corners = std::visit([](const auto& s) { return localCorners(s); }, shape.shape);
    for (Place& corner : corners) {
        corner = linearOf(shape) * corner + shape.pose.value_or(Pose<double>{}).position;
    }
    return corners;
}

} // namespace graze::test
