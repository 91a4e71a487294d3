#include "tools/explain/wording/writer.hpp"

#include "scene/motion.hpp"
#include <algorithm>

namespace graze::viewer {
namespace {

Tint tintOf(const Writer& writer, const Shape& shape) {
    return &shape == &writer.first ? writer.firstTint : writer.secondTint;
}

} // namespace

void sketchMoment(Writer& writer, Wide t) {
    for (const auto& [shape, tint] :
         {std::pair{&writer.first, writer.firstTint}, {&writer.second, writer.secondTint}}) {
        if (shape->geometry.motion && t > 0 && t <= 1) {
            writer.sketch.ghosts.emplace_back(placeAt(shape->geometry, static_cast<double>(t)), tint);
        }
    }
}

void sketchSlabFace(Writer& writer, const Shape& box, std::size_t axis, int side) {
    Solid solid = solidOf(box.geometry).value();
    const int across = static_cast<int>(axis);
    const double margin = 0.7 * maxAbs(solid.halfExtents);
    for (int i = 0; i < writer.dimension(); ++i) {
        solid.halfExtents[i] += i == across ? 0 : margin;
    }
    std::vector<Vec> corners;
    for (const auto& [u, v] : {std::pair{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}) {
        Vec sides;
        sides[across] = side;
        sides[(across + 1) % 3] = u;
        sides[(across + 2) % 3] = v;
        corners.push_back(solid.at(sides));
    }
    writer.sketch.face(std::move(corners), axisTint(axis));
}

void sketchOutsideEdge(Writer& writer, const Shape& triangle, std::size_t edge) {
    const std::vector<Vec> corners = verticesOf(triangle.geometry);
    const Span side = between(corners[edge], corners[(edge + 1) % 3]);
    const Vec along = unit(side.direction);
    const Vec normal = unit(glm::cross(along, unit(corners[(edge + 2) % 3] - side.origin)));
    writer.sketch.region(side.at(0.5), glm::cross(along, normal), side.at(1), tintOf(writer, triangle),
                         std::string("outside ") + edgeNames[edge]);
    writer.sketch.stroke(side, tintOf(writer, triangle));
}

void sketchProjections(Writer& writer, const Span& ofFirst, const Span& ofSecond, bool withOverlap) {
    writer.sketch.projection(ofFirst, writer.firstTint, verticesOf(writer.first.geometry), -1);
    writer.sketch.projection(ofSecond, writer.secondTint, verticesOf(writer.second.geometry), 1);
    if (withOverlap) {
        const double from = std::max(ofFirst.first, ofSecond.first);
        const double to = std::min(ofFirst.last, ofSecond.last);
        writer.sketch.projection({ofFirst.origin, ofFirst.direction, std::min(from, to), std::max(from, to)},
                                 from <= to ? Tint::Shared : Tint::Plain, {}, 0,
                                 from <= to ? "shadows meet" : tagged("gap", from - to));
    }
}

} // namespace graze::viewer
