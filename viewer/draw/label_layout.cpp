#include "draw/label_layout.hpp"

#include "scene/measure.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace graze::viewer {
namespace {

struct Obstacle {
    Pixel position;
    double weight;

    /// Asked of every obstacle for every place of every label, so it stops at the first side that fails.
    bool isWithin(const Pixel& min, const Pixel& max) const {
        return position.x >= min.x && position.x <= max.x && position.y >= min.y && position.y <= max.y;
    }
};

/// Points on the lines and shared regions that a label should not cover. Answers and handles count most.
std::vector<Obstacle> obstaclesOf(const DrawList& list) {
    constexpr double spacing = 7;
    constexpr std::size_t mostObstacles = 4000;
    std::vector<Obstacle> obstacles;
    for (const SharedPatch& patch : list.patches) {
        constexpr int across = 7;
        for (int i = 0; i < across * across && obstacles.size() < mostObstacles / 2; ++i) {
            const Pixel fraction = Pixel(glm::ivec2(i % across, i / across) + 2) / (across + 3.0);
            obstacles.push_back(
                {glm::mix(Pixel(patch.rectangle), Pixel(patch.rectangle.z, patch.rectangle.w), fraction),
                 10});
        }
    }
    for (const SolidInstance& ball : list.solids[static_cast<std::size_t>(SurfaceKind::Sphere)]) {
        const Pixel low(ball.rectangle);
        const Pixel high(ball.rectangle.z, ball.rectangle.w);
        for (int i = 0; i < 32 && obstacles.size() < mostObstacles / 2; ++i) {
            const Pixel around(std::cos(i * std::numbers::pi / 16), std::sin(i * std::numbers::pi / 16));
            obstacles.push_back({glm::mix(low, high, 0.5 + 0.45 * around), 5});
        }
    }
    for (const Silhouette& solid : list.silhouettes[static_cast<std::size_t>(Layer::Scene)]) {
        for (std::size_t i = 0; i < solid.corners.size() && obstacles.size() < mostObstacles / 2;
             i += solid.corners.size() / 32 + 1) {
            obstacles.push_back({solid.corners[i], 5});
        }
    }
    for (const auto& [layer, weight] : {std::pair{Layer::Front, 12.0}, {Layer::Scene, 3.0}}) {
        for (const Stroke& stroke : list.strokes[static_cast<std::size_t>(layer)]) {
            const int steps = static_cast<int>(std::min(
                                  glm::distance(Pixel(stroke.from), Pixel(stroke.to)) / spacing, 300.0)) +
                              1;
            for (int i = 0; i < steps && obstacles.size() < mostObstacles; ++i) {
                obstacles.push_back(
                    {glm::mix(Pixel(stroke.from), Pixel(stroke.to), (i + 0.5) / steps), weight});
            }
        }
    }
    return obstacles;
}

double sharedArea(const PlacedLabel& a, Pixel min, Pixel max) {
    const Pixel size = glm::max(Pixel(0), glm::min(a.max, max) - glm::max(a.min, min));
    return size.x * size.y;
}

double coveredLabels(const PlacedLabel& place, const std::vector<PlacedLabel>& placed) {
    double area = 0;
    for (const PlacedLabel& other : placed) {
        area += sharedArea(place, other.min - 2.0, other.max + 2.0);
    }
    return area;
}

/// Two labels side by side read as one word: c and ramp as "cramp".
bool continuesLabel(const PlacedLabel& place, const std::vector<PlacedLabel>& placed) {
    const Pixel reach(18, -4);
    return std::ranges::any_of(placed, [&](const PlacedLabel& other) {
        return other.label->style != LabelStyle::Tag &&
               sharedArea(place, other.min - reach, other.max + reach) > 0;
    });
}

double coveredObstacles(const PlacedLabel& place, const std::vector<Obstacle>& obstacles) {
    const Pixel min = place.min - 3.0;
    const Pixel max = place.max + 3.0;
    double weight = 0;
    for (const Obstacle& obstacle : obstacles) {
        weight += obstacle.isWithin(min, max) ? obstacle.weight : 0;
    }
    return weight;
}

PlacedLabel bestPlace(const Label& label, Pixel size, const DrawList& list,
                      const std::vector<Obstacle>& allObstacles, const std::vector<PlacedLabel>& placed) {
    constexpr int directions = 12;
    constexpr std::array gaps{8.0, 22.0, 44.0, 72.0};
    std::vector<Obstacle> obstacles;
    const Pixel reach = size + gaps.back() + 4.0;
    std::ranges::copy_if(allObstacles, std::back_inserter(obstacles),
                         [min = label.anchor - reach, max = label.anchor + reach](const Obstacle& obstacle) {
                             return obstacle.isWithin(min, max);
                         });
    PlacedLabel best{};
    double leastCost = infinity;
    for (const double gap : gaps) {
        for (int i = 0; i < directions; ++i) {
            const double turn = std::remainder(2 * std::numbers::pi * i / directions, 2 * std::numbers::pi);
            double cost = 7 * std::abs(turn) + (label.style == LabelStyle::Tag ? 0.9 : 2.5) * gap;
            if (cost >= leastCost) { // What it covers can only add to that.
                continue;
            }
            const double angle = std::atan2(label.side.y, label.side.x) + turn;
            const Pixel direction(std::cos(angle), std::sin(angle));
            const Pixel center =
                label.anchor + direction * gap + glm::clamp(direction * 1.5, -1.0, 1.0) * size / 2.0;
            const Pixel min =
                glm::round(glm::max(Pixel(2), glm::min(center - size / 2.0, list.size - size - 2.0)));
            const PlacedLabel place{&label, min, min + size};
            const double covered = coveredLabels(place, placed);
            cost += (covered > 0 ? 1000 : 0) + covered + coveredObstacles(place, obstacles);
            cost += label.style != LabelStyle::Tag && continuesLabel(place, placed) ? 60 : 0;
            if (cost < leastCost) {
                leastCost = cost;
                best = place;
            }
        }
    }
    return best;
}

} // namespace

std::vector<PlacedLabel> layOutLabels(const DrawList& list,
                                      const std::function<Pixel(const Label&)>& measure) {
    std::vector<const Label*> order(list.labels.size());
    std::ranges::transform(list.labels, order.begin(), [](const Label& label) { return &label; });
    std::ranges::sort(order, {}, [](const Label* label) { return std::pair(-label->priority, label); });
    const std::vector<Obstacle> obstacles = obstaclesOf(list);
    std::vector<PlacedLabel> placed;
    std::vector<PlacedLabel> fixed;
    for (const Label* label : order) {
        const Pixel size = measure(*label);
        if (label->style == LabelStyle::Small) {
            const Pixel min = glm::round(label->anchor - size / 2.0);
            fixed.push_back({label, min, min + size});
        } else if (const PlacedLabel place = bestPlace(*label, size, list, obstacles, placed);
                   place.label != nullptr && (label->priority > 0 || coveredLabels(place, placed) == 0)) {
            placed.push_back(place);
        }
    }
    std::ranges::copy_if(fixed, std::back_inserter(placed), [taken = placed](const PlacedLabel& place) {
        return coveredLabels(place, taken) == 0;
    });
    return placed;
}

} // namespace graze::viewer
