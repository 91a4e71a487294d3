// Variables for gdb to print. test_recorder.py knows their values.
#include <glm/gtc/quaternion.hpp>
#include <glm/mat4x4.hpp>

#include <array>

struct Ray {
    glm::vec3 origin;
    glm::vec3 direction;
};

struct Ball {
    int id;
    glm::dvec3 center;
    double radius;
    const char* tag;
};

struct Crate {
    glm::vec3 position;
    glm::quat orientation;
    glm::vec3 halfExtents;
};

const std::array<glm::vec3, 3> corners{
    {{0.1F, -0.0F, 1e-40F}, {1.0F / 3, 16777216.0F, -2.5F}, {3e38F, 0, 0}}};
const Ball ball{7, {0.1, 1.0 / 3, -1e300}, 0.7, "ball 8"};
const Crate crate{{1, 2, 0.3F}, glm::quat(0.9F, 0.1F, 0.2F, 0.3F), {4, 5, 6}};
const glm::mat4 transform(0, 1, 0, 0, 0, 0, 1, 0, 1, 0, 0, 0, 1, 2, 0.3F, 1);

float collide(const Ray& probe, const Ray* absent, glm::vec3 center, float radius, int tries) {
    return probe.origin.x + center.x + radius + static_cast<float>(absent == nullptr ? tries : 0);
}

int main() {
    const Ray probe{{0, 0.1F, 5}, {0, 0, -1}};
    const float sum = collide(probe, nullptr, {0, 0.25F, 0}, 1.1F, 3);
    return sum + corners[0].x + crate.position.x + transform[0][0] > ball.radius ? 0 : 1;
}
