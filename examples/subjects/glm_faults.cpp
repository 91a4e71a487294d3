// Findings of `graze hunt --subject glm-...`, shown by calling GLM alone. Each truth can be seen by eye.
#define GLM_ENABLE_EXPERIMENTAL
#include <glm/glm.hpp>
#include <glm/gtx/intersect.hpp>

#include <array>
#include <cmath>
#include <cstdio>

namespace {

using glm::vec3;

bool hitsATriangleBehindTheRay() {
    glm::vec2 barycentric{};
    float t = 0;
    return glm::intersectRayTriangle(vec3(0), vec3(0, -1, 0), vec3(0, 0, 1), vec3(1, 0, 0), vec3(0, 1, 0),
                                     barycentric, t);
}

bool missesASmallTriangle() {
    glm::vec2 barycentric{};
    float t = 0;
    return !glm::intersectRayTriangle(vec3(5e-5F, 0, 0), vec3(-0.6F, 0, -0.8F), vec3(0),
                                      vec3(0, 2e-4F, -2e-4F), vec3(0, -2e-4F, 0), barycentric, t);
}

/// It keeps its determinant in a float. The triangle lies in x + y + z = 1.
bool givesADoubleOnlyAFloatsDigits() {
    using glm::dvec3;
    const dvec3 direction(0.7056603041043736, 0, 0.70855030534982);
    dvec3 tuv{};
    return glm::intersectLineTriangle(dvec3(0), direction, dvec3(1, 0, 0), dvec3(0, 0, 1), dvec3(0, 1, 0),
                                      tuv) &&
           std::abs(tuv.x - 1 / (direction.x + direction.z)) > 1e-9;
}

bool missesATinySphereFromItsCentre() {
    float t = 0;
    return !glm::intersectRaySphere(vec3(0), vec3(1, 0, 0), vec3(0), 1e-7F * 1e-7F, t);
}

bool givesTheFarSideOfASphere() {
    float t = 0;
    return glm::intersectRaySphere(vec3(0), vec3(1, 0, 0), vec3(1, 2e-6F, 0), 1.0F, t) && t > 1;
}

bool missesASphereThroughItsCentre() {
    std::array<vec3, 4> out{};
    return !glm::intersectLineSphere(vec3(0), vec3(0, 1.5185547F, 0), vec3(0, 5, 0), 0.001F, out[0], out[1],
                                     out[2], out[3]);
}

bool missesThePlaneThatTheRayStartsOn() {
    float t = 0;
    return !glm::intersectRayPlane(vec3(0), vec3(0, 1, 0), vec3(0), vec3(0, 1, 0), t);
}

struct Fault {
    const char* text;
    bool (*shows)();
};

constexpr std::array faults{
    Fault{"intersectRayTriangle hits a triangle behind the ray", hitsATriangleBehindTheRay},
    Fault{"intersectRayTriangle misses a triangle with sides of 2e-4", missesASmallTriangle},
    Fault{"intersectLineTriangle in double gives t to only 7 digits", givesADoubleOnlyAFloatsDigits},
    Fault{"intersectRaySphere misses a sphere of radius 1e-7 from its centre",
          missesATinySphereFromItsCentre},
    Fault{"intersectRaySphere gives the far side from just outside", givesTheFarSideOfASphere},
    Fault{"intersectLineSphere misses a sphere through its centre", missesASphereThroughItsCentre},
    Fault{"intersectRayPlane misses the plane that the ray starts on", missesThePlaneThatTheRayStartsOn}};

} // namespace

int main() {
    std::size_t shown = 0;
    for (const Fault& fault : faults) {
        const bool shows = fault.shows();
        shown += shows ? 1 : 0;
        std::printf("%-11s%s\n", shows ? "confirmed" : "not shown", fault.text);
    }
    // They were found in 0.9.9.8. Later versions may have mended some.
    return shown == faults.size() || (GLM_VERSION != 998 && shown > 0) ? 0 : 1;
}
