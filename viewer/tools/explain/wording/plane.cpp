// Planes, and the plane of a triangle.
#include "tools/explain/wording/kernel_writer.hpp"

namespace graze::viewer {
namespace {

/// Writes the formula for the height of p, which is the figure's mark, and draws it.
void heightOf(KernelWriter& w) {
    const Vec& point = w.figure.marks[0];
    const Vec& normal = w.figure.direction;
    w.given("@1p", point);
    if (w.target.part != Part::Plane) {
        const auto& plane = std::get<Plane<double>>(w.second.geometry.shape);
        const Wide length = std::sqrt(squared(plane.normal));
        const Vec terms = normal * point;
        w.formula(R"(h = \frac{@2n \cdot @1p + @2w}{\norm{@2n}} = #1 = @value)", {w.over(length)});
        w.given("@2n", plane.normal);
        w.given("@2w", plane.w);
        w.cancels("h", {terms.x, terms.y, terms.z, plane.w / length}, w.wide());
    } else {
        const Vec corner = verticesOf(w.second.geometry)[0];
        w.formula(R"(h = @2{\hat n} \cdot (@1p - @2a) = @value)");
        w.given(R"(@2{\hat n})", normal);
        w.given("@2a", corner);
        w.cancelsInDot("h", normal, point - corner, w.wide());
    }
    w.sketch.plane(w.figure.origin, normal, w.secondTint);
    w.sketch.guide(between(point, w.figure.origin), Tint::Plain, tagged("h", w.wide()));
    w.sketch.dot(w.figure.origin, w.secondTint);
    w.sketch.dot(point, w.firstTint, w.pointIsNamedP() ? "" : "p");
}

void height(KernelWriter& w) {
    w.title("Measure the height");
    w.say("The height of $@1p$ over @target is its distance, with a minus sign on the side away from the "
          "normal.");
    w.sayWhichPoint();
    heightOf(w);
}

void cornerHeight(KernelWriter& w) {
    const std::string corner = cornerNames[w.index()];
    w.title("Height of corner $@1#1$", {corner});
    w.say("The heights of the corners of @first over @target show which is lowest and which is highest.");
    w.say("Here $@1p$ is its corner $#1$.", {corner});
    heightOf(w);
}

void lowestToHighest(KernelWriter& w) {
    w.title("Join lowest to highest");
    w.say("The chord from the lowest corner of @first to the highest passes every height that the shape has. "
          "So it can stand in for the shape.");
    w.formula(R"(\norm{@1{\text{highest}} - @1{\text{lowest}}} = @value)");
    w.given(R"(@1{\text{lowest}})", w.figure.marks[0]);
    w.given(R"(@1{\text{highest}})", w.figure.marks[1]);
    w.sketch.stroke(w.figureSpan(), w.firstTint);
    w.sketch.dot(w.figure.marks[0], w.firstTint, "lowest");
    w.sketch.dot(w.figure.marks[1], w.firstTint, "highest");
}

void parallelToPlane(KernelWriter& w) {
    const Vec& direction = w.figure.direction;
    const Vec& normal = w.figure.second;
    w.title("Is it parallel to the plane?");
    w.say("The dot product with the normal tells how steeply @mover climbs over @target.");
    w.formula(R"(\sin\theta = \frac{@2{\hat n} \cdot @1u}{\norm{@1u}} = @zero)");
    w.conclude(w.seeksHit() ? "It also meets the plane, so it lies in it."
                            : "Its height never changes, so its start will do.",
               "Its whole line crosses the plane once.");
    w.given(R"(@2{\hat n})", normal);
    w.given("@1u", w.mover.span.direction);
    w.sketchLine(w.mover);
    w.sketch.plane(w.figure.origin, normal, Tint::Quiet);
    w.sketch.pointer(w.figure.origin, direction, w.firstTint, "u");
    w.sketch.pointer(w.figure.origin, normal, w.secondTint, "n");
    w.sketch.angle(w.figure.origin, direction, direction - normal * glm::dot(direction, normal), "θ");
    w.cancelsInDot(R"(\sin\theta)", direction, normal, w.wide());
}

void planeCrossing(KernelWriter& w) {
    const Vec& normal = w.neighbour(-1)->figure.second;
    const Wide rate = w.rate();
    const Wide start = -w.wide() * rate;
    const Vec foot = w.figure.origin - normal * static_cast<double>(start);
    const Vec crossing = w.figureSpan().at(w.value());
    w.title("Cross the plane");
    w.say(
        R"(@Mover starts at the height $h$, and climbs by $@2{\hat n} \cdot @1u$ for each unit of $t$. Solve for height 0.)");
    w.formula(R"(t = \frac{-h}{@2{\hat n} \cdot @1u} = #1 = @value)", {w.over(rate)});
    w.given(R"(@2{\hat n})", normal);
    w.introduceLine(w.mover);
    w.sketch.plane(crossing, normal, w.secondTint);
    w.sketch.guide(between(w.figure.origin, foot), Tint::Plain, tagged("h", start));
    w.sketch.guide(between(foot, crossing));
    w.sketchParameter(w.wide());
    const Vec anchor = w.target.core == CoreKind::Plane ? Vec(0) : verticesOf(w.second.geometry)[0];
    const Vec terms = normal * (w.figure.origin - anchor);
    w.cancels("h", {terms.x, terms.y, terms.z, start - terms.x - terms.y - terms.z}, start);
}

void planesParallel(KernelWriter& w) {
    const Vec at = anchorOf(w.first.geometry);
    w.title("Are the planes parallel?");
    w.say("@First and @second are parallel if their normals are, which makes the cross product 0.");
    w.formula(R"(\sin\theta = \norm{@1{\hat n_1} \times @2{\hat n_2}} = @zero)");
    w.conclude("Every point of one has the same height over the other.", "They cross somewhere.");
    w.given(R"(@1{\hat n_1})", w.figure.direction);
    w.given(R"(@2{\hat n_2})", w.figure.second);
    w.sketch.pointer(at, w.figure.direction, w.firstTint, "n₁");
    w.sketch.pointer(at, w.figure.second, w.secondTint, "n₂");
    w.sketch.angle(at, w.figure.direction, w.figure.second, "θ");
    w.cancelsInCross(R"(\sin\theta)", w.figure.direction, w.figure.second, w.wide());
}

void planesCross(KernelWriter& w) {
    w.title("Find the shared line");
    w.say(
        R"(The line in both planes is perpendicular to both normals, so it runs along $u = @1{n_1} \times @2{n_2}$. This is its point nearest the origin.)");
    w.formula(R"(o = \frac{(@2{w_2} @1{n_1} - @1{w_1} @2{n_2}) \times u}{\norm{u}^2} = #1)",
              {w.figure.origin});
    w.given(R"(\hat u)", unit(w.figure.direction));
    w.sketch.stroke(wholeLine(w.figure.origin, w.figure.direction), Tint::Shared);
    w.sketch.dot(w.figure.origin, Tint::Shared, "o");
}

} // namespace

const Wordings<KernelWriter> planeWording{
    {Step::Height, "height", height},
    {Step::CornerHeight, "corner_height", cornerHeight},
    {Step::LowestToHighest, "lowest_to_highest", lowestToHighest},
    {Step::ParallelToPlane, "parallel_to_plane", parallelToPlane},
    {Step::PlaneCrossing, "plane_crossing", planeCrossing},
    {Step::PlanesParallel, "planes_parallel", planesParallel},
    {Step::PlanesCross, "planes_cross", planesCross},
};

} // namespace graze::viewer
