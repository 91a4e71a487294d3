// Möller–Trumbore and barycentric coordinates, which both write a point as a + u·e₁ + v·e₂.
#include "tools/explain/wording/textbook_writer.hpp"

#include <cmath>

namespace graze::viewer {
namespace {

using enum TextbookStep;

struct Frame {
    Vec a;
    Vec edge1;
    Vec edge2;
};

Frame frameOf(const TextbookWriter& w) {
    const auto& triangle = std::get<Triangle<double>>(w.second.geometry.shape);
    return {triangle.a, triangle.b - triangle.a, triangle.c - triangle.a};
}

void sketchEdges(TextbookWriter& w) {
    const Frame frame = frameOf(w);
    w.sketch.arrow(frame.a, frame.edge1, w.secondTint, "e₁");
    w.sketch.arrow(frame.a, frame.edge2, w.secondTint, "e₂");
}

/// The way from a to the point, as far as the run knows it.
void sketchCoordinates(TextbookWriter& w) {
    const bool moller = w.latest(MollerU) != nullptr;
    const Frame frame = frameOf(w);
    const auto u = static_cast<double>(w.number(moller ? MollerU : BarycentricU));
    const Vec turn = frame.a + frame.edge1 * u;
    w.sketch.arrow(frame.a, frame.edge1 * u, Tint::Plain, tagged("u", u));
    w.sketch.guide(wholeLine(turn, frame.edge2));
    if (const RecordedStep* v = w.latest(moller ? MollerV : BarycentricV)) {
        const Vec second = frame.edge2 * static_cast<double>(v->values[0]);
        w.sketch.arrow(turn, second, Tint::Plain, tagged("v", v->values[0]));
        w.sketch.dot(turn + second, w.firstTint);
    }
}

void outsideEdge(TextbookWriter& w, std::size_t edge) {
    w.title("Is it outside edge $@2{#1}$?", {edgeNames[edge]});
    w.say(std::array{"On edge $ab$ of @second, $v$ is 0.",
                     "On edge $bc$ of @second, $u$ and $v$ add up to 1.",
                     "On edge $ca$ of @second, $u$ is 0."}[edge]);
    w.formula(std::array{"v = @left @is 0", "u + v = @right @flipped 1", "u = @left @is 0"}[edge]);
    w.conclude("The answer is that they do not meet.", edge == 1 ? "No edge has ruled it out." : "Go on.");
    sketchOutsideEdge(w, w.second, edge);
    sketchCoordinates(w);
}

void edgeVector(TextbookWriter& w, bool isFirst) {
    w.title(isFirst ? "The first edge" : "The second edge");
    w.say("The two edges that leave corner $a$ span the plane of @second.");
    w.formula(isFirst ? "@2{e_1} = @2b - @2a = @value" : "@2{e_2} = @2c - @2a = @value");
    const Span edge{frameOf(w).a, w.vector(isFirst ? MollerEdge1 : MollerEdge2)};
    w.sketch.stroke(edge, w.secondTint); // An arrow alone is lost in the triangle's outline.
    w.sketch.arrow(edge.origin, edge.direction, w.secondTint, isFirst ? "e₁" : "e₂");
}

void mollerP(TextbookWriter& w) {
    w.title("A first cross product");
    w.say("$p$ is perpendicular to @first and to the second edge. A dot product with it leaves only what "
          "runs along "
          "the first edge.");
    w.formula(R"(p = @1d \times @2{e_2} = @value)");
    w.given("@1d", w.firstSpan().direction);
    sketchEdges(w);
    w.sketch.pointer(frameOf(w).a, w.firstSpan().direction, w.firstTint, "d");
    w.sketch.pointer(frameOf(w).a, w.vector(MollerP), Tint::Plain, "p");
}

void sketchVolume(TextbookWriter& w) {
    const auto [a, edge1, edge2] = frameOf(w);
    const Vec d = w.firstSpan().direction;
    for (const Vec& base : {a, a + d}) {
        w.sketch.face({base, base + edge1, base + edge1 + edge2, base + edge2}, Tint::Quiet);
    }
    for (const Vec& corner : {a + edge1, a + edge1 + edge2, a + edge2}) {
        w.sketch.guide({corner, d});
    }
    w.sketch.arrow(a, d, w.firstTint, "d");
    sketchEdges(w);
}

void mollerDeterminant(TextbookWriter& w) {
    w.title("The determinant");
    w.say("It is the signed volume of the slanted box on the two edges and the direction of @first.");
    w.formula(R"(\det = @2{e_1} \cdot p = @value)");
    w.cancelsInDot(R"(\det)", w.vector(MollerEdge1), w.vector(MollerP), w.wide());
    sketchVolume(w);
}

void mollerIsParallel(TextbookWriter& w) {
    w.title("Does it count as parallel?");
    w.say("A ray parallel to the plane leaves no volume. But a small triangle or a short direction leaves "
          "little too.");
    w.formula(R"(\abs{\det} = @left @is @right = \epsilon)");
    w.conclude("The answer is a miss, wherever @first goes.", "It is safe to divide by the determinant.");
    sketchVolume(w);
}

void mollerOffset(TextbookWriter& w) {
    w.title("From the corner to the origin");
    w.say("Measure the origin of @first from corner $a$ of @second.");
    w.formula("s = @1o - @2a = @value");
    w.sketch.arrow(frameOf(w).a, w.vector(MollerOffset), Tint::Plain, "s");
}

/// One unknown by Cramer's rule: the dot product of two vectors over the determinant.
void cramer(TextbookWriter& w, const std::string& name, std::string_view product, const Vec& u,
            const Vec& v) {
    const Wide determinant = w.number(MollerDeterminant);
    w.title("Solve for $#1$", {name});
    w.formula(R"(#1 = \frac{#2}{\det} = #3 = @value)", {name, w.fill(product), w.over(determinant)});
    w.cancelsInDot(product, u, v, w.wide() * determinant);
}

void mollerU(TextbookWriter& w) {
    w.say("$u$ is how far along the first edge @first crosses the plane.");
    cramer(w, "u", R"(s \cdot p)", w.vector(MollerOffset), w.vector(MollerP));
    sketchCoordinates(w);
}

void mollerQ(TextbookWriter& w) {
    w.title("A second cross product");
    w.say("$q$ serves for both of the unknowns that are left.");
    w.formula(R"(q = s \times @2{e_1} = @value)");
    w.sketch.arrow(frameOf(w).a, w.vector(MollerOffset), Tint::Quiet, "s");
    w.sketch.arrow(frameOf(w).a, frameOf(w).edge1, w.secondTint, "e₁");
    w.sketch.pointer(frameOf(w).a, w.vector(MollerQ), Tint::Plain, "q");
}

void mollerV(TextbookWriter& w) {
    w.say("$v$ is how far along the second edge @first crosses the plane.");
    cramer(w, "v", R"(@1d \cdot q)", w.firstSpan().direction, w.vector(MollerQ));
    sketchCoordinates(w);
}

void mollerT(TextbookWriter& w) {
    w.say("$t$ is how far along @first the crossing lies.");
    cramer(w, "t", R"(@2{e_2} \cdot q)", w.vector(MollerEdge2), w.vector(MollerQ));
    w.sketchParameter("t", w.wide());
}

void mollerIsAhead(TextbookWriter& w) {
    w.title("Is the crossing ahead?");
    w.say(R"(@First starts at $t = 0$. The $\epsilon$ also throws away true hits right at its origin.)");
    w.formula(R"(t = @right @flipped @left = \epsilon)");
    w.conclude("The answer is a hit at this $t$.", "The answer is a miss.");
    w.sketchParameter("t", w.wide(1));
}

Vec offsetOf(const TextbookWriter& w) {
    return anchorOf(w.first.geometry) - frameOf(w).a;
}

void sketchHeight(TextbookWriter& w) {
    const Frame frame = frameOf(w);
    const Vec normal = unit(glm::cross(frame.edge1, frame.edge2));
    sketchEdges(w);
    w.sketch.arrow(frame.a, offsetOf(w), Tint::Plain, "s");
    w.sketch.guide({frame.a + offsetOf(w), -normal * glm::dot(offsetOf(w), normal)}, Tint::Plain);
}

void barycentricHeight(TextbookWriter& w) {
    w.title("Measure against the plane");
    w.say("$s$ runs from corner $a$ to @first. This product is its height over the plane, times twice the "
          "area of @second.");
    w.formula(R"(h = s \cdot (@2{e_1} \times @2{e_2}) = @value)");
    w.given("s", offsetOf(w));
    w.given("@2{e_1}", frameOf(w).edge1);
    w.given("@2{e_2}", frameOf(w).edge2);
    w.cancelsInDot("h", offsetOf(w), glm::cross(frameOf(w).edge1, frameOf(w).edge2), w.wide());
    sketchHeight(w);
}

void barycentricIsOffPlane(TextbookWriter& w) {
    w.title("Is it off the plane?");
    w.say(
        R"(A fixed $\epsilon$ allows for rounding. It is too strict for a large triangle, and too lax for a small one.)");
    w.formula(R"(\abs{h} = @right @flipped @left = \epsilon)");
    w.conclude("The answer is that they do not meet.", "It counts as lying in the plane.");
    sketchHeight(w);
}

void barycentricDenominator(TextbookWriter& w) {
    const auto [a, edge1, edge2] = frameOf(w);
    const Wide product = squared(edge1) * squared(edge2);
    const Wide mixed = std::pow(glm::dot(WideVec(edge1), WideVec(edge2)), 2);
    w.title("The denominator");
    w.say("It is the squared area of the parallelogram on the two edges. For a thin triangle its two terms "
          "are nearly equal.");
    w.formula(R"(D = \norm{@2{e_1}}^2 \norm{@2{e_2}}^2 - (@2{e_1} \cdot @2{e_2})^2 = #1 - #2 = @value)",
              {product, mixed});
    w.cancels("D", {product, -mixed}, w.wide());
    w.sketch.face({a, a + edge1, a + edge1 + edge2, a + edge2}, Tint::Quiet);
    sketchEdges(w);
}

void coordinate(TextbookWriter& w, bool isU) {
    const Vec own = isU ? frameOf(w).edge1 : frameOf(w).edge2;
    const Vec other = isU ? frameOf(w).edge2 : frameOf(w).edge1;
    const Wide denominator = w.number(BarycentricDenominator);
    const std::string name = isU ? "u" : "v";
    w.title("Solve for $#1$", {name});
    w.say("$#1$ is how far along the #2 edge @first lies.", {name, isU ? "first" : "second"});
    w.formula(
        R"(#1 = \frac{\norm{@2{e_#3}}^2 (s \cdot @2{e_#2}) - (@2{e_1} \cdot @2{e_2})(s \cdot @2{e_#3})}{D} = #4 = @value)",
        {name, isU ? "1" : "2", isU ? "2" : "1", w.over(denominator)});
    w.cancels(name + " D",
              {glm::dot(other, other) * glm::dot(offsetOf(w), own),
               -glm::dot(own, other) * glm::dot(offsetOf(w), other)},
              w.wide() * denominator);
    sketchCoordinates(w);
}

} // namespace

const Wordings<TextbookWriter> mollerWording{
    {MollerEdge1, "edge_1", [](TextbookWriter& w) { edgeVector(w, true); }},
    {MollerEdge2, "edge_2", [](TextbookWriter& w) { edgeVector(w, false); }},
    {MollerP, "p", mollerP},
    {MollerDeterminant, "determinant", mollerDeterminant},
    {MollerIsParallel, "is_parallel", mollerIsParallel},
    {MollerOffset, "offset", mollerOffset},
    {MollerU, "u", mollerU},
    {MollerUIsNegative, "u_is_negative", [](TextbookWriter& w) { outsideEdge(w, 2); }},
    {MollerQ, "q", mollerQ},
    {MollerV, "v", mollerV},
    {MollerVIsNegative, "v_is_negative", [](TextbookWriter& w) { outsideEdge(w, 0); }},
    {MollerIsPastEdge, "is_past_edge", [](TextbookWriter& w) { outsideEdge(w, 1); }},
    {MollerT, "t", mollerT},
    {MollerIsAhead, "is_ahead", mollerIsAhead},
};

const Wordings<TextbookWriter> barycentricWording{
    {BarycentricHeight, "height", barycentricHeight},
    {BarycentricIsOffPlane, "is_off_plane", barycentricIsOffPlane},
    {BarycentricDenominator, "denominator", barycentricDenominator},
    {BarycentricU, "u", [](TextbookWriter& w) { coordinate(w, true); }},
    {BarycentricV, "v", [](TextbookWriter& w) { coordinate(w, false); }},
    {BarycentricUIsNegative, "u_is_negative", [](TextbookWriter& w) { outsideEdge(w, 2); }},
    {BarycentricVIsNegative, "v_is_negative", [](TextbookWriter& w) { outsideEdge(w, 0); }},
    {BarycentricIsPastEdge, "is_past_edge", [](TextbookWriter& w) { outsideEdge(w, 1); }},
};

} // namespace graze::viewer
