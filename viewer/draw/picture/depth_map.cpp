#include "draw/picture/depth_map.hpp"

#include "draw/picture/mesh_faces.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace graze::viewer {

DepthMap::DepthMap(const DrawList& list)
    : list_(list), cellSize_(std::max(1.5, std::max(list.size.x, list.size.y) / 1024)),
      size_(list.fadeHidden ? glm::ceil(list.size / cellSize_) : Pixel(0)),
      nearest_(static_cast<std::size_t>(size_.x) * static_cast<std::size_t>(size_.y),
               -std::numeric_limits<float>::infinity()) {
    if (!list.fadeHidden) {
        return;
    }
    const std::vector<FaceVertex>& faces = list.faces[static_cast<std::size_t>(Layer::Scene)];
    for (std::size_t i = 0; i < faces.size(); i += 3) {
        if (faces[i].color.a >= 0.05) { // What has all but faded hides nothing.
            add(faces[i].position, faces[i + 1].position, faces[i + 2].position);
        }
    }
    for (std::size_t i = 0; i < list.occluders.size(); i += 3) {
        add(list.occluders[i], list.occluders[i + 1], list.occluders[i + 2]);
    }
    forEachMeshFace(list, [this](const MeshFace& face) {
        for (std::size_t i = 2; i < face.corners.size(); ++i) {
            add(face.corners[0], face.corners[i - 1], face.corners[i]);
        }
    });
}

// Each cell's centre gets its barycentric weights from three edge functions (Pineda, 1988).
void DepthMap::add(const Vec& a, const Vec& b, const Vec& c) {
    const std::array p{list_.toPixel(a) / cellSize_, list_.toPixel(b) / cellSize_,
                       list_.toPixel(c) / cellSize_};
    const auto area = [](Pixel u, Pixel v) { return u.x * v.y - u.y * v.x; };
    const double whole = area(p[1] - p[0], p[2] - p[0]);
    if (!std::isnormal(whole)) {
        return;
    }
    const Vec levels(nearness(a.z), nearness(b.z), nearness(c.z));
    const glm::ivec2 low(glm::clamp(glm::min(p[0], glm::min(p[1], p[2])), Pixel(0), Pixel(size_)));
    const glm::ivec2 high(glm::clamp(glm::max(p[0], glm::max(p[1], p[2])) + 1.0, Pixel(0), Pixel(size_)));
    for (int y = low.y; y < high.y; ++y) {
        for (int x = low.x; x < high.x; ++x) {
            const Pixel at(x + 0.5, y + 0.5);
            const double u = area(p[1] - at, p[2] - at) / whole;
            const double v = area(p[2] - at, p[0] - at) / whole;
            if (u >= 0 && v >= 0 && u + v <= 1) {
                float& cell = nearest_[static_cast<std::size_t>(y) * static_cast<std::size_t>(size_.x) +
                                       static_cast<std::size_t>(x)];
                cell =
                    std::max(cell, static_cast<float>(u * levels.x + v * levels.y + (1 - u - v) * levels.z));
            }
        }
    }
}

bool DepthMap::hides(const Stroke& stroke, double fraction) const {
    constexpr double slackPixels = 12; // Keeps an edge from hiding behind its own faces.
    const Pixel cell = glm::mix(Pixel(stroke.from), Pixel(stroke.to), fraction) / cellSize_;
    if (!(cell.x >= 0 && cell.y >= 0 && cell.x < size_.x && cell.y < size_.y)) {
        return false;
    }
    const double depth = nearness(std::lerp(nearness(stroke.from.z), nearness(stroke.to.z), fraction));
    const double slack = slackPixels * (list_.parallel ? 1 : depth) / list_.focal;
    return nearest_[static_cast<std::size_t>(cell.y) * static_cast<std::size_t>(size_.x) +
                    static_cast<std::size_t>(cell.x)] > nearness(depth - slack);
}

std::vector<DepthMap::Stretch> DepthMap::stretchesOf(const Stroke& stroke) const {
    const double length = glm::distance(Pixel(stroke.from), Pixel(stroke.to));
    const int samples = nearest_.empty() || !(length > 0)
                            ? 1
                            : static_cast<int>(std::min(length / (2 * cellSize_), 2000.0)) + 1;
    std::vector<Stretch> stretches;
    for (int i = 0; i < samples; ++i) {
        const bool hidden = hides(stroke, (i + 0.5) / samples);
        if (stretches.empty() || stretches.back().hidden != hidden) {
            stretches.push_back({1.0 * i / samples, 0, hidden});
        }
        stretches.back().to = (i + 1.0) / samples;
    }
    return stretches;
}

} // namespace graze::viewer
