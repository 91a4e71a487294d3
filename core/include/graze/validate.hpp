// Whether a shape describes a set of points at all. Collapsed shapes do.
#pragma once

#include <graze/convex/any_form.hpp>
#include <graze/convex/pose_checks.hpp>

#include <cmath>
#include <optional>
#include <string_view>

namespace graze::detail::inline GRAZE_DETAIL_LAYOUT {

template <class Value, class Test>
inline bool holdsForAll(const Value& value, const Test& test) {
    bool holds = true;
    forEachNumber([&](auto number) { holds = holds && test(number); }, value);
    return holds;
}

template <class Value>
inline bool isAllowed(FieldRole role, const Value& value) {
    switch (role) {
    case FieldRole::Length:
        return holdsForAll(value, [](auto number) { return number >= 0; });
    case FieldRole::Normal:
    case FieldRole::Rotation:
        return !holdsForAll(value, [](auto number) { return number == 0; });
    case FieldRole::Position:
    case FieldRole::Direction:
    case FieldRole::Offset:
        break;
    }
    return true;
}

} // namespace graze::detail::inline GRAZE_DETAIL_LAYOUT

namespace graze {

/// Why a shape is invalid. Both views refer to string literals, but the cause for a mesh lasts only as long
/// as the mesh.
struct Defect {
    std::string_view field; ///< The key in a scene file: "half_extents".
    std::string_view cause; ///< A whole phrase: "radius is negative".

    friend bool operator==(const Defect&, const Defect&) = default;
};

/// The first fault of a shape, or nothing if it is valid.
template <class T, template <class> class Kind>
    requires(detail::Typed<Kind<T>> && !std::is_same_v<Kind<T>, Mesh<T>>)
[[gnu::flatten]] inline std::optional<Defect> validate(const Kind<T>& shape) {
    using Described = detail::Description<Kind<T>>;
    std::optional<Defect> defect;
    const auto requireFinite = [&defect](const detail::ShapeField& field, const auto& value) {
        if (!defect && !detail::holdsForAll(value, [](T number) { return std::isfinite(number); })) {
            defect = Defect{field.key, field.notFinite};
        }
    };
    const auto requireAllowed = [&defect](const detail::ShapeField& field, const auto& value) {
        if (!defect && !detail::isAllowed(field.role, value)) {
            defect = Defect{field.key, field.notAllowed};
        }
    };
    Described::fields(requireFinite, shape);
    Described::fields(requireAllowed, shape);
    if constexpr (requires { Described::disorder; }) {
        if (!defect && !Described::isInOrder(shape)) {
            return Defect{Described::disorder[0], Described::disorder[1]};
        }
    }
    return defect;
}

template <class T>
std::optional<Defect> validate(const Mesh<T>& mesh) {
    const detail::MeshData<T>& data = dataOf(mesh);
    if (!data.flaw.empty()) {
        return Defect{data.flaw.starts_with("point") ? "points" : "triangles", data.flaw};
    }
    if (mesh.solid && !data.joins().openEdge.empty()) {
        return Defect{"solid", data.joins().openEdge};
    }
    return std::nullopt;
}

template <class T>
std::optional<Defect> validate(const AnyShape<T>& shape) {
    return std::visit([](const auto& s) { return validate(s); }, shape);
}

/// The first fault of a motion for that shape.
template <GeneralShape S>
std::optional<Defect> validate(const S& shape, const Motion<detail::GeneralScalar<S>>& motion) {
    using T = detail::GeneralScalar<S>;
    const auto corners = motion.to.value_or(std::array{Vec3<T>(0), Vec3<T>(0), Vec3<T>(0)});
    for (const Vec3<T>& v : {motion.translation, motion.turn, motion.pivot.value_or(Vec3<T>(0)), corners[0],
                             corners[1], corners[2]}) {
        if (!std::isfinite(v.x) || !std::isfinite(v.y) || !std::isfinite(v.z)) {
            return Defect{"motion", "motion is not finite"};
        }
    }
    const auto hasCorners = []<class Kind>(const Kind& /*typed*/, const auto* /*pose*/) {
        return std::is_same_v<Kind, Point<T>> || std::is_same_v<Kind, Segment<T>> ||
               std::is_same_v<Kind, Triangle<T>>;
    };
    if (motion.to && !detail::visitShape(shape, hasCorners)) {
        return Defect{"motion", "only the corners of a point, segment or triangle can move separately"};
    }
    if (motion.to && (motion.turns() || motion.translation != Vec3<T>(0))) {
        return Defect{"motion", "motion has both new places for the corners, and a translation or turn"};
    }
    return std::nullopt;
}

/// For any other variant, and for a shape with a pose or a motion.
template <GeneralShape S>
    requires(!detail::Typed<S>)
std::optional<Defect> validate(const S& shape) {
    const auto atRest = detail::visitShape(shape, [](const auto& typed, const auto* pose) {
        const std::optional<Defect> defect = validate(typed);
        const char* cause = !defect && pose != nullptr
                                ? detail::flawOfPose(*pose, detail::partsOf(typed).radius != 0)
                                : nullptr;
        return cause != nullptr ? Defect{"pose", cause} : defect;
    });
    const auto* motion = detail::motionIn(shape);
    return atRest || motion == nullptr ? atRest : validate(shape, *motion);
}

} // namespace graze
