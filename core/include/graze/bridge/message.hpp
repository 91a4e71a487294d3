// Shapes and answers as bytes that do not depend on GLM's layout. A program whose layout is not the library's
// writes its request so, and reads the answer so. config.hpp says when that is.
#pragma once

#include <graze/kernels/description.hpp>
#include <graze/results.hpp>
#include <graze/step.hpp>

#include <cstring>
#include <string>

namespace graze::detail::inline GRAZE_DETAIL_LAYOUT {

enum class Call : std::uint8_t {
    Evaluate,
    Intersects,
    ClosestPoints,
    FirstHit,
    Penetration,
    Overlap,
    Trace,
    FirstImpact
};
enum class CallShapes : std::uint8_t { Simple, Posed };
enum class CallNumbers : std::uint8_t { Float, Double, Exact };

/// Replaces a request, which is two shapes and the options, with its answer. A name with C linkage is the
/// same in every namespace.
extern "C" void grazeAnswer(Call call, CallShapes shapes, CallNumbers numbers, std::string& message);

/// Writes values to the end of a string, or reads them from its start. One list of members serves for both.
class Message {
public:
    enum class Way : std::uint8_t { Write, Read };

    Message(std::string& bytes, Way way) : bytes_(bytes), way_(way) {}

    template <class... Values>
    void operator()(Values&... values) {
        (transfer(*this, values), ...);
    }

    void copy(void* value, std::size_t size) {
        if (way_ == Way::Write) {
            bytes_.append(static_cast<const char*>(value), size);
        } else {
            GRAZE_DETAIL_ASSERT(read_ + size <= bytes_.size());
            std::memcpy(value, bytes_.data() + read_, size);
            read_ += size;
        }
    }

private:
    std::string& bytes_;
    Way way_;
    std::size_t read_ = 0;
};

template <class... Values>
std::string written(Values... values) {
    std::string bytes;
    bytes.reserve(256);
    Message(bytes, Message::Way::Write)(values...);
    return bytes;
}

template <class... Values>
void readInto(std::string& bytes, Values&... values) {
    Message(bytes, Message::Way::Read)(values...);
}

template <class Value>
    requires std::is_scalar_v<Value>
void transfer(Message& message, Value& value) {
    message.copy(static_cast<void*>(&value), sizeof(Value));
}

template <class T>
void transfer(Message& message, Vec3<T>& v) {
    message(v.x, v.y, v.z);
}

template <class T>
void transfer(Message& message, glm::qua<T>& q) {
    message(q.w, q.x, q.y, q.z);
}

template <class Value>
void transfer(Message& message, std::array<Value, 3>& values) {
    message(values[0], values[1], values[2]);
}

template <class Value>
void transfer(Message& message, std::optional<Value>& value) {
    bool present = value.has_value();
    message(present);
    if (present) {
        message(value ? *value : value.emplace());
    }
}

template <class Value>
void transfer(Message& message, std::vector<Value>& values) {
    std::size_t size = values.size();
    message(size);
    values.resize(size);
    for (Value& value : values) {
        message(value);
    }
}

template <class... Kinds>
void transfer(Message& message, std::variant<Kinds...>& shape) {
    std::size_t index = shape.index();
    message(index);
    std::size_t place = 0;
    ((place++ == index && shape.index() != index ? void(shape = Kinds{}) : void()), ...);
    const auto transferField = [&](const ShapeField& /*field*/, auto& value) { message(value); };
    std::visit(
        [&]<class Kind>(Kind& s) {
            if constexpr (requires {
                              dataOf(s);
                          }) { // Both sides can read the same data, so its address will do.
                const auto* data = &dataOf(s);
                message(data, s.solid);
                setData(s, data->shared_from_this());
            } else {
                Description<Kind>::fields(transferField, s);
            }
        },
        shape);
}

// A member that is added to one of these types stops its structured binding from compiling.

inline void transfer(Message& message, Feature& feature) {
    auto& [kind, corners, sides, points, triangle] = feature;
    message(kind, corners, sides, points, triangle);
}

template <class T>
void transfer(Message& message, Pose<T>& pose) {
    auto& [position, rotation, scale, rows] = pose;
    message(position, rotation, scale, rows);
}

template <class T>
void transfer(Message& message, Motion<T>& motion) {
    auto& [translation, turn, pivot, to] = motion;
    message(translation, turn, pivot, to);
}

template <class T>
void transfer(Message& message, AnyPosed<T>& any) {
    auto& [shape, pose, motion] = any;
    message(shape, pose, motion);
}

template <class T>
void transfer(Message& message, QueryOptions<T>& options) {
    auto& [tolerance, planar] = options;
    message(tolerance, planar);
}

template <class T>
void transfer(Message& message, ClosestPoints<T>& closest) {
    auto& [pointA, pointB, featureA, featureB, distance, distanceSquared] = closest;
    message(pointA, pointB, featureA, featureB, distance, distanceSquared);
}

template <class T>
void transfer(Message& message, Hit<T>& hit) {
    auto& [t, point, distance, last] = hit;
    message(t, point, distance, last);
}

template <class T>
void transfer(Message& message, Penetration<T>& penetration) {
    auto& [depth, normal] = penetration;
    message(depth, normal);
}

template <class T>
void transfer(Message& message, Overlap<T>& overlap) {
    auto& [kind, points, origin, direction, center, normal, radius, w] = overlap;
    message(kind, points, origin, direction, center, normal, radius, w);
}

template <class T>
void transfer(Message& message, PlaneSide<T>& side) {
    auto& [signedDistance, scaledDistance] = side;
    message(signedDistance, scaledDistance);
}

template <class T>
void transfer(Message& message, Answers<T>& answers) {
    auto& [intersects, closest, hit, penetration, overlap, planeSide] = answers;
    message(intersects, closest, hit, penetration, overlap, planeSide);
}

template <class T>
void transfer(Message& message, Contact<T>& contact) {
    auto& [triangleA, triangleB, penetration] = contact;
    message(triangleA, triangleB, penetration);
}

template <class T>
void transfer(Message& message, Impact<T>& impact) {
    auto& [t, point, normal, last, triangleA, triangleB, certain] = impact;
    message(t, point, normal, last, triangleA, triangleB, certain);
}

template <class T>
void transfer(Message& message, Evaluation<T>& all) {
    message(static_cast<Answers<T>&>(all), all.patch, all.certain, all.contacts, all.signedDistance,
            all.impact);
}

inline void transfer(Message& message, Figure& figure) {
    auto& [kind, origin, direction, second, marks] = figure;
    message(kind, origin, direction, second, marks);
}

inline void transfer(Message& message, Participant& participant) {
    auto& [ofB, core, part, edge, origin, direction, hasStart, hasEnd, spot, point] = participant;
    message(ofB, core, part, edge, origin, direction, hasStart, hasEnd, spot, point);
}

inline void transfer(Message& message, TraceStep& traced) {
    auto& [step, stage, swapped, index, relation, outcome, values, figure, wide, mover, target, group, chain,
           choice] = traced;
    message(step, stage, swapped, index, relation, outcome, values, figure, wide, mover, target, group, chain,
            choice);
}

} // namespace graze::detail::inline GRAZE_DETAIL_LAYOUT
