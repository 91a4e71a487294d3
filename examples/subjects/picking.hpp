// Ray picking as many engines write it. It has a real bug, which docs/walkthrough.md tracks down.
#pragma once

namespace engine {

struct Vec3 {
    float x, y, z;
};

inline Vec3 operator-(Vec3 a, Vec3 b) {
    return {a.x - b.x, a.y - b.y, a.z - b.z};
}

inline float dot(Vec3 a, Vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

inline bool hitsSphere(Vec3 origin, Vec3 direction, Vec3 center, float radius) {
    const Vec3 offset = center - origin;
    const float along = dot(offset, direction);
    const float asideSquared =
        along <= 0 ? dot(offset, offset) : dot(offset, offset) - along * along / dot(direction, direction);
    return asideSquared <= radius * radius;
}

/// The cure: measure to the nearest point of the ray, so that no two large squares cancel.
inline bool hitsSphereMended(Vec3 origin, Vec3 direction, Vec3 center, float radius) {
    const Vec3 offset = center - origin;
    const float along = dot(offset, direction);
    const float t = along <= 0 ? 0 : along / dot(direction, direction);
    const Vec3 aside = offset - Vec3{direction.x * t, direction.y * t, direction.z * t};
    return dot(aside, aside) <= radius * radius;
}

} // namespace engine
