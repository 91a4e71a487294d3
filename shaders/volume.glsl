// Rays against a box grown by a radius. One of SPHERE, CAPSULE, BOX and SHEET is defined.
// A size is the three half extents, then the radius. Rays are given in the frame of the volume.

// A ray starts at depth 1, where the target is, so that t stays small and keeps its digits.
void sightAt(vec2 pixel, out vec3 origin, out vec3 direction) {
    origin = vec3((pixel - uSize * 0.5) * vec2(1.0, -1.0) / uFocal, 1.0);
    direction = uParallel ? vec3(0.0, 0.0, 1.0) : normalize(origin);
}

float signedDistance(vec3 p, vec4 size) {
    vec3 beyond = abs(p) - size.xyz;
    return length(max(beyond, 0.0)) + min(max(beyond.x, max(beyond.y, beyond.z)), 0.0) - size.w;
}

// A ray that misses gets its nearest approach as both enter and leave, so nothing jumps at the outline.
struct Crossing {
    float enter;
    float leave;
    float miss;   // How far outside the outline the ray passes; negative inside it.
    vec3 normal;  // Where it enters.
};

Crossing crossBall(vec3 o, vec3 d, float radius) {
    float nearest = -dot(o, d);
    float apart = length(o + d * nearest);
    float halfChord = sqrt(max((radius - apart) * (radius + apart), 0.0));
    return Crossing(nearest - halfChord, nearest + halfChord, apart - radius, normalize(o + d * (nearest - halfChord)));
}

#if defined(SPHERE)
Crossing crossVolume(vec3 o, vec3 d, vec4 size) {
    return crossBall(o, d, size.w);
}
#elif defined(CAPSULE)
// Where the ray meets the endless cylinder, clamped to the axis, is the centre of the ball that it meets.
Crossing crossVolume(vec3 o, vec3 d, vec4 size) {
    float across = max(dot(d.yz, d.yz), 1e-12);
    float nearest = -dot(o.yz, d.yz) / across;
    float apart = length(o.yz + d.yz * nearest);
    float halfChord = sqrt(max((size.w - apart) * (size.w + apart), 0.0) / across);
    vec3 along = clamp(o.x + d.x * (nearest + vec3(-halfChord, halfChord, 0.0)), -size.x, size.x);
    Crossing crossing = crossBall(o - vec3(along.x, 0.0, 0.0), d, size.w);
    crossing.leave = crossBall(o - vec3(along.y, 0.0, 0.0), d, size.w).leave;
    crossing.miss = crossBall(o - vec3(along.z, 0.0, 0.0), d, size.w).miss;
    return crossing;
}
#elif defined(BOX)
Crossing crossVolume(vec3 o, vec3 d, vec4 size) {
    vec3 heading = step(0.0, d) * 2.0 - 1.0;
    vec3 slope = heading / max(abs(d), 1e-9);
    vec3 enters = (-heading * size.xyz - o) * slope;
    vec3 leaves = (heading * size.xyz - o) * slope;
    float enter = max(enters.x, max(enters.y, enters.z));
    float leave = min(leaves.x, min(leaves.y, leaves.z));
    // Seen along d, a box is a hexagon whose sides have the normals cross(d, x), cross(d, y) and cross(d, z).
    vec3 reach = size.yzx * abs(d.zxy) + size.zxy * abs(d.yzx);
    vec3 lengths = sqrt(d.yzx * d.yzx + d.zxy * d.zxy);
    vec3 misses = mix((abs(cross(o, d)) - reach) / max(lengths, 1e-6), vec3(-1e9), lessThan(lengths, vec3(1e-6)));
    float miss = max(misses.x, max(misses.y, misses.z));
    return Crossing(min(enter, leave), leave, miss, normalize(-heading * step(enter, enters)));
}
#else
Crossing crossVolume(vec3 o, vec3 d, vec4 size) {
    float t = -o.z / (abs(d.z) < 1e-9 ? 1e-9 : d.z);
    return Crossing(t, t, -1e9, vec3(0.0, 0.0, 1.0));
}
#endif

// From 0 to 1, for a light above and to the left of the eye.
float lighting(vec3 viewNormal) {
    return 0.5 + 0.5 * dot(viewNormal, normalize(vec3(-0.45, 0.7, -0.55)));
}
