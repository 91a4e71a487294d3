// Triangles, and the search through a shape's edges.
#include "tools/explain/wording/kernel_writer.hpp"

namespace graze::viewer {
namespace {

void noArea(KernelWriter& w) {
    w.title("Has the triangle collapsed?");
    w.say(
        "If the corners of @second lie on one line, it has no plane. The cross product of two edges tells.");
    w.formula(
        R"(\sin\theta = \frac{\norm{(@2b - @2a) \times (@2c - @2b)}}{\norm{@2b - @2a} \norm{@2c - @2b}} = @zero)");
    w.conclude(w.seeksHit() ? "Its longest edge stands in for it." : "Only its edges count.",
               "It has area, and so a plane.");
    const std::vector<Vec> corners = verticesOf(w.second.geometry);
    w.sketch.stroke(between(corners[0], corners[1]), w.secondTint);
    w.sketch.stroke(between(corners[1], corners[2]), w.secondTint);
    w.sketch.angle(w.figure.origin, -w.figure.direction, w.figure.second, "θ");
    w.cancelsInCross(R"(\sin\theta)", w.figure.direction, w.figure.second, w.wide());
}

void trianglePlane(KernelWriter& w) {
    const Vec middle = anchorOf(w.second.geometry);
    w.title("Take the triangle's plane");
    w.say("That cross product is the normal of @second. First find where @mover comes nearest the whole "
          "plane.");
    w.formula(R"(@2n = (@2b - @2a) \times (@2c - @2b) \\ @2{\hat n} = \frac{@2n}{\norm{@2n}} = #1)",
              {w.figure.direction});
    w.sketch.plane(middle, w.figure.direction, w.secondTint);
    w.sketch.pointer(middle, w.figure.direction, w.secondTint, "n");
}

void insideEdge(KernelWriter& w) {
    const std::vector<Vec> corners = verticesOf(w.second.geometry);
    const std::string edge = edgeNames[w.index()];
    const std::string corner = cornerNames[w.index()];
    const Vec& inward = w.figure.direction;
    const Vec along = unit(corners[(w.index() + 1) % 3] - corners[w.index()]);
    const Vec onEdge = w.figure.origin + along * glm::dot(w.mover.point - w.figure.origin, along);
    const Vec foot = onEdge + inward * w.value(1);
    const RecordedStep* next = w.neighbour(1);
    const bool overruled = next != nullptr && next->is(Step::TriangleEdge) && next->place.index == 0;
    w.title("Is it inside edge $@2{#1}$?", {edge});
    w.say("The unit vector $@2m$ lies in the plane, and points from edge $#1$ into @second.", {edge});
    w.formula(R"(s = @2m \cdot (@1p - @2#1) = @right @flipped 0)", {corner});
    w.conclude(w.index() < 2 ? "On to the next edge."
               : overruled
                   ? "But it is beyond the tip of this thin triangle, so rounding has misled. Try the edges."
                   : "It is inside all three, so the closest point on the plane is on the triangle.",
               "So an edge holds a closest point. Try all three.");
    sketchOutsideEdge(w, w.second, w.index());
    w.introducePoint();
    w.given("@2m", inward);
    w.sketch.guide(wholeLine(onEdge, along));
    w.sketch.guide(between(w.mover.point, foot));
    w.sketch.interval(between(onEdge, foot), Tint::Plain, tagged("s", w.wide(1)));
    w.sketch.pointer(corners[w.index()] / 2.0 + corners[(w.index() + 1) % 3] / 2.0, inward, w.secondTint,
                     "m");
    w.cancelsInDot("s", inward, w.mover.point - w.figure.origin, w.wide(1));
}

void triangleEdge(KernelWriter& w) {
    const bool moves = w.target.part != Part::TriangleEdge;
    const std::string color = w.fill(moves ? "@1" : "@2");
    w.title(moves ? "Try @mover" : "Try @target");
    w.say("An edge is a segment. Find the closest points of @mover and @target.");
    w.formula(R"(\norm{#1#3 - #1#2} = @value)",
              {color, cornerNames[w.index()], cornerNames[(w.index() + 1) % 3]});
    w.sketch.stroke(w.figureSpan(), moves ? w.firstTint : w.secondTint,
                    std::string("edge ") + edgeNames[w.index()]);
    if (!moves && w.mover.part == Part::TriangleEdge) {
        w.sketch.stroke(w.mover.span, w.firstTint);
    }
}

void boxEdge(KernelWriter& w) {
    const std::string number = std::to_string(w.mover.edge + 1);
    w.title("Try edge #1 of @first", {number});
    w.say("An edge of one of two boxes always holds a closest point. This one runs along the $#1$ axis of "
          "@first. Measure it against @second as a segment.",
          {axisNames[w.index() % 12 / 4]});
    w.formula(R"(\norm{@1u} = @value)");
    w.introduceLine(w.mover);
}

void nearer(KernelWriter& w) {
    w.title("Is this edge nearer?");
    w.say("Compare this edge's squared distance with the least so far.");
    w.formula(R"(D^2 = @left @is @right = D^2_{\text{best}})");
    w.conclude("It takes the lead.", "The earlier edge stays.");
    w.sketch.guide(w.figureSpan(), Tint::Plain, tagged("D²", w.wide()));
    w.sketch.dot(w.figure.marks[0], Tint::Plain);
    w.sketch.dot(w.figure.marks[1], Tint::Plain);
}

} // namespace

const Wordings<KernelWriter> triangleWording{
    {Step::NoArea, "no_area", noArea},
    {Step::TrianglePlane, "triangle_plane", trianglePlane},
    {Step::InsideEdge, "inside_edge", insideEdge},
    {Step::TriangleEdge, "triangle_edge", triangleEdge},
    {Step::BoxEdge, "box_edge", boxEdge},
    {Step::Nearer, "nearer", nearer},
};

} // namespace graze::viewer
