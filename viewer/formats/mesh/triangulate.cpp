#include "formats/mesh/soup.hpp"

#include <glm/geometric.hpp>

#include <algorithm>

namespace graze::viewer {

std::vector<Triangle<double>> triangulate(std::vector<Vec> corners) {
    Vec normal(0);
    for (std::size_t i = 2; i < corners.size(); ++i) {
        normal += glm::cross(corners[i - 1] - corners[0], corners[i] - corners[0]);
    }
    const auto turn = [&](const Vec& a, const Vec& b, const Vec& c) {
        return glm::dot(glm::cross(b - a, c - a), normal);
    };
    const auto around = [&](std::size_t i) {
        const std::size_t count = corners.size();
        return Triangle<double>{corners[(i + count - 1) % count], corners[i % count],
                                corners[(i + 1) % count]};
    };
    const auto isEar = [&](const Triangle<double>& ear) {
        return turn(ear.a, ear.b, ear.c) > 0 && std::ranges::none_of(corners, [&](const Vec& p) {
                   return p != ear.a && p != ear.b && p != ear.c && turn(ear.a, ear.b, p) >= 0 &&
                          turn(ear.b, ear.c, p) >= 0 && turn(ear.c, ear.a, p) >= 0;
               });
    };
    bool concave = false;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const auto [a, b, c] = around(i);
        concave = concave || turn(a, b, c) < 0;
    }
    if (concave && corners.size() > maxConcaveCorners) {
        return {};
    }
    std::vector<Triangle<double>> triangles;
    // Only the cutting of a neighbour can make an ear of a corner, so nothing else has it tested again.
    std::vector<bool> refused(corners.size());
    // A polygon that crosses itself runs out of ears, and its rest becomes a fan as a convex one does.
    for (std::size_t i = 1, misses = 0; concave && corners.size() > 3 && misses < corners.size();) {
        i %= corners.size();
        if (!refused[i] && isEar(around(i))) {
            triangles.push_back(around(i));
            refused[(i + 1) % corners.size()] = false;
            refused[(i + corners.size() - 1) % corners.size()] = false;
            refused.erase(refused.begin() + static_cast<std::ptrdiff_t>(i));
            corners.erase(corners.begin() + static_cast<std::ptrdiff_t>(i));
            misses = 0;
        } else {
            refused[i++] = true;
            ++misses;
        }
    }
    for (std::size_t i = 2; i < corners.size(); ++i) {
        triangles.push_back({corners[0], corners[i - 1], corners[i]});
    }
    return triangles;
}

} // namespace graze::viewer
