// A turret aims up the seam between two triangles of a wall. Now and then a shot goes through.
//
// The bug: each triangle works out for itself which side of the shared edge the ray is on. Both round,
// and both can decide that the ray belongs to the other.
//
//     leaky_seam run.jsonl && graze run.jsonl
#include <graze/record.hpp>

#include <glm/geometric.hpp>
#include <glm/vec3.hpp>

#include <array>
#include <cstdio>
#include <optional>

namespace {

struct Triangle {
    const char* name;
    glm::vec3 a, b, c;
};

/// Möller and Trumbore's test, as it is usually written.
std::optional<float> raycast(glm::vec3 origin, glm::vec3 direction, const Triangle& triangle) {
    const glm::vec3 ab = triangle.b - triangle.a;
    const glm::vec3 ac = triangle.c - triangle.a;
    const glm::vec3 across = glm::cross(direction, ac);
    const float inverse = 1 / glm::dot(ab, across);
    const glm::vec3 offset = origin - triangle.a;
    const glm::vec3 along = glm::cross(offset, ab);
    const float u = glm::dot(offset, across) * inverse;
    const float v = glm::dot(direction, along) * inverse;
    const float t = glm::dot(ac, along) * inverse;
    return u >= 0 && v >= 0 && u + v <= 1 && t >= 0 ? std::optional(t) : std::nullopt;
}

} // namespace

int main(int argc, char** argv) {
    const char* path = argc > 1 ? argv[1] : "leaky_seam.jsonl";
    graze::record::Recorder recorder(path);

    const glm::vec3 seamStart(-1.3F, 0.1F, -0.7F);
    const glm::vec3 seamEnd(1.7F, 2.3F, -1.1F);
    const std::array<Triangle, 2> wall{{{"lower", seamStart, {1.6F, 0.1F, -0.6F}, seamEnd},
                                        {"upper", seamEnd, {-1.2F, 2.3F, -1.2F}, seamStart}}};
    const glm::vec3 turret(0.9F, 0.7F, 2.1F);

    constexpr int shots = 240;
    int leaks = 0;
    for (int shot = 0; shot < shots; ++shot) {
        const float progress = 0.1F + 0.8F * static_cast<float>(shot) / shots;
        const glm::vec3 aim = seamStart + (seamEnd - seamStart) * progress;
        const glm::vec3 direction = glm::normalize(aim - turret);

        graze::record::Frame frame(recorder, "shot", shot);
        const auto ray = frame.ray("shot", turret, direction);
        std::array<graze::record::ShapeRef, 2> recorded;
        bool stopped = false;
        for (std::size_t i = 0; i < wall.size(); ++i) {
            recorded[i] = frame.triangle(wall[i].name, wall[i].a, wall[i].b, wall[i].c);
            stopped = stopped || raycast(turret, direction, wall[i]).has_value();
        }
        // "Nothing is in the way" is a claim about each triangle.
        if (!stopped) {
            ++leaks;
            for (const auto triangle : recorded) {
                frame.report(ray, triangle, graze::record::Answer().intersects(false));
            }
        }
    }
    if (!recorder.ok()) {
        std::fprintf(stderr, "Cannot write %s\n", path);
        return 1;
    }
    std::printf("%d of %d shots went through the wall. See why with: graze %s\n", leaks, shots, path);
}
