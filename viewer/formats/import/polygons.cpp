#include "formats/import/meshes.hpp"
#include "scene/vectors.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace graze::viewer {

bool crossesItself(std::span<const Vec> corners, std::span<const Triangle<double>> pieces) {
    const std::size_t count = corners.size();
    Vec sum(0);
    Vec largest(0);
    for (const auto& [a, b, c] : pieces) {
        const Vec area = glm::cross(b - a, c - a);
        sum += area;
        largest = lengthOf(area) > lengthOf(largest) ? area : largest;
    }
    // The halves of a bow tie cancel.
    const double noise = 1e-9 * lengthOf(largest);
    const Vec normal = unit(lengthOf(sum) > noise ? sum : largest);
    const auto side = [&](const Vec& a, const Vec& b, const Vec& point) {
        const double area = glm::dot(glm::cross(b - a, point - a), normal);
        return area > noise ? 1 : (area < -noise ? -1 : 0);
    };
    if (std::ranges::any_of(
            pieces, [&](const Triangle<double>& piece) { return side(piece.a, piece.b, piece.c) < 0; })) {
        return true;
    }
    if (count > maxConcaveCorners) { // It turns one way only, so it crosses itself by going round again.
        double turned = 0;
        for (std::size_t i = 0; i < count; ++i) {
            const Vec in = corners[(i + 1) % count] - corners[i];
            const Vec out = corners[(i + 2) % count] - corners[(i + 1) % count];
            turned += std::atan2(lengthOf(glm::cross(in, out)), glm::dot(in, out));
        }
        return turned > 3 * std::numbers::pi;
    }
    for (std::size_t i = 2; i < count; ++i) {
        const Vec& a = corners[i];
        const Vec& b = corners[(i + 1) % count];
        for (std::size_t j = 1; j < i; ++j) {
            const Vec& c = corners[j - 1];
            const Vec& d = corners[j];
            if (side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0) {
                return true;
            }
        }
    }
    return false;
}

} // namespace graze::viewer
