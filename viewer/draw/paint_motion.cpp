#include "draw/paint_motion.hpp"

#include "draw/paint_shapes.hpp"

#include <graze/precompiled.hpp>

namespace graze::viewer {

void paintGhosts(Canvas& canvas, const Scene& scene, const Scene& previous) {
    constexpr std::size_t crowd = 200;
    for (const auto& [before, after] : matchByName(scene, previous)) {
        if (after->visible && !sameBits(before->geometry, after->geometry)) {
            paintGeometry(canvas, before->geometry,
                          {faded(canvas.theme().colorOf(*after), 0.35), 1.2, scene.shapes.size() > crowd});
        }
    }
}

void paintTunnelling(Canvas& canvas, const Scene& scene, const Scene& previous,
                     const std::vector<Mark>& marks) {
    const Color color = canvas.theme().warning;
    for (const Mark& mark : marks) {
        if (mark.kind != MarkKind::Tunnelled) {
            continue;
        }
        const Segment<double> path = pathOf(mark, scene, previous);
        const Vec crossing =
            precompiled::closestPoints(Geometry(path), scene.findByName(mark.shapes[1])->geometry).pointB;
        canvas.arrow(path.a, path.b, {color, 2, 7, Layer::Front});
        canvas.ring(crossing, 7, color);
        canvas.label(crossing, {.text = "passed through",
                                .color = color,
                                .style = LabelStyle::Tag,
                                .side = {-1, -0.4},
                                .priority = 3});
    }
}

} // namespace graze::viewer
