// Ray picking as many engines write it. It has a real bug: it misses small targets that are far away.
#pragma once

namespace engine {

struct Vec3 {
    float x, y, z;
};

inline Vec3 operator-(Vec3 a, Vec3 b) {
    return {a.x - b.x, a.y - b.y, a.z - b.z};
}

inline Vec3 operator*(Vec3 v, float k) {
    return {v.x * k, v.y * k, v.z * k};
}

inline float dot(Vec3 a, Vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

inline bool hitsSphere(Vec3 origin, Vec3 direction, Vec3 center, float radius) {
    const Vec3 offset = center - origin;
    const float along = dot(offset, direction);
    if (along <= 0) {
        return dot(offset, offset) <= radius * radius;
    }
    const float asideSquared = dot(offset, offset) - along * along / dot(direction, direction);
    return asideSquared <= radius * radius;
}

/// The cure: measure to the nearest point of the ray, so that no two large squares cancel.
inline bool hitsSphereMended(Vec3 origin, Vec3 direction, Vec3 center, float radius) {
    const Vec3 offset = center - origin;
    const float along = dot(offset, direction);
    if (along <= 0) {
        return dot(offset, offset) <= radius * radius;
    }
    const Vec3 aside = offset - direction * (along / dot(direction, direction));
    return dot(aside, aside) <= radius * radius;
}

} // namespace engine
