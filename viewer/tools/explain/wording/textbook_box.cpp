// The slab test and the 15 separating axes.
#include "tools/explain/wording/textbook_writer.hpp"

#include <cmath>

namespace graze::viewer {
namespace {

using enum TextbookStep;

void sketchStretch(TextbookWriter& w, Wide from, Wide to, Tint tint, std::string label, int lane) {
    w.sketch.interval(
        stretchOf(w.firstSpan().origin, w.firstSpan().direction, std::min(from, to), std::max(from, to)),
        tint, std::move(label), lane);
}

void sketchSlab(TextbookWriter& w) {
    sketchSlabFace(w, w.second, w.index(), -1);
    sketchSlabFace(w, w.second, w.index(), 1);
    if (w.step.isDecision()) {
        sketchStretch(w, w.number(SlabAtMin), w.number(SlabAtMax), axisTint(w.index()), axisNames[w.index()],
                      0);
    }
}

void slabInverse(TextbookWriter& w) {
    w.title("The $#1$ slab", {axisNames[w.index()]});
    w.say("Divide once, so that each face needs only a product. If @first is parallel to the slab, $k$ is "
          "infinite.");
    w.formula(R"(k = \frac{1}{@1{u_#1}} = \frac{1}{#2} = @value)",
              {axisNames[w.index()], w.firstSpan().direction[w.step.place.index]});
    sketchSlab(w);
}

void slabFace(TextbookWriter& w, bool low) {
    const auto& box = std::get<Aabb<double>>(w.second.geometry.shape);
    const Wide face = (low ? box.min : box.max)[w.step.place.index];
    const double origin = w.firstSpan().origin[w.step.place.index];
    w.title(low ? "Reach the low face" : "Reach the high face");
    w.say("@First reaches the plane of this face of @second at this $t$.");
    if (std::isnan(w.value())) {
        w.say(R"(But it lies in that plane, and $0 \cdot \infty$ is not a number.)");
    }
    w.formula(
        R"(t_#1 = (@2{\text{#2}_#3} - @1{o_#3}) k = (#4 - %5) \cdot %6 = @value)",
        {low ? "1" : "2", low ? "min" : "max", axisNames[w.index()], face, origin, w.number(SlabInverse)});
    w.cancels(R"(@2{\text{face}} - @1o)", {face, -origin}, face - origin);
    sketchSlabFace(w, w.second, w.index(), low ? -1 : 1);
    w.sketchParameter(low ? "t₁" : "t₂", w.wide());
}

void slabIsInOrder(TextbookWriter& w) {
    w.title("Is the low face first?");
    w.say("The face that comes first is the near one, and the other is the far one.");
    w.formula("t_1 = @left @is @right = t_2");
    w.conclude("Near is $t_1$, and far is $t_2$.", "Near is $t_2$, and far is $t_1$.");
    sketchSlab(w);
}

void slabEntersLater(TextbookWriter& w) {
    w.title("Does it enter later?");
    w.say("Keep the latest entry into any slab. It starts as 0, where @first does.");
    w.formula(R"(\text{enter} = @left @is @right = \text{near})");
    w.conclude("The entry moves up to $#1$.", "The entry stays at $#2$.", {w.wide(1), w.wide(0)});
    sketchSlab(w);
    w.sketchParameter("enter", w.wide(w.step.outcome ? 1 : 0));
}

void slabLeavesEarlier(TextbookWriter& w) {
    w.title("Does it leave earlier?");
    w.say(R"(Keep the earliest exit from any slab. It starts as $\infty$.)");
    w.formula(R"(\text{far} = @left @is @right = \text{leave})");
    w.conclude("The exit moves down to $#1$.", "The exit stays at $#2$.", {w.wide(0), w.wide(1)});
    sketchSlab(w);
    w.sketchParameter("leave", w.wide(w.step.outcome ? 0 : 1));
}

void slabIsEmpty(TextbookWriter& w) {
    w.title("Does it leave before it enters?");
    w.say("To be in @second, @first must be in all three slabs at once.");
    w.formula(R"(\text{leave} = @left @is @right = \text{enter})");
    w.conclude("The answer is a miss.", "The answer is a hit at $t = #1$.", {w.wide(1)});
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const std::vector<Wide>& ends = w.latest(SlabIsInOrder, static_cast<int>(axis))->values;
        sketchStretch(w, ends[0], ends[1], axisTint(axis), axisNames[axis], static_cast<int>(axis) + 1);
    }
    sketchStretch(w, w.value(0), w.value(1), w.step.outcome ? Tint::Plain : Tint::Shared,
                  w.step.outcome ? "gap" : "in all", 0);
    w.sketch.dot(w.firstSpan().origin, w.firstTint);
}

void axesOffset(TextbookWriter& w) {
    w.title("From centre to centre");
    w.say("Each shadow lies evenly around its box's centre. So only the offset from @first to @second "
          "matters.");
    w.formula("c = @2{c_2} - @1{c_1} = @value");
    w.sketch.arrow(anchorOf(w.first.geometry), w.vector(AxesOffset), Tint::Plain, "c");
}

/// A box's projection, in lengths along the axis from the first centre.
Span projectionOf(const TextbookWriter& w, bool ofFirst) {
    const Vec axis = w.vector(AxesDirection);
    const double middle = ofFirst ? 0 : glm::dot(w.vector(AxesOffset), unit(axis));
    const Wide reach = axis == Vec(0) ? 0 : w.number(ofFirst ? AxesReachA : AxesReachB) / lengthOf(axis);
    return stretchOf(anchorOf(w.first.geometry), unit(axis), middle - reach, middle + reach);
}

void axesDirection(TextbookWriter& w) {
    const std::size_t i = w.index();
    const std::string number = std::to_string(i + 1);
    const Vec center = anchorOf(w.first.geometry);
    if (i < 6) {
        const std::string owner = proseName(i < 3 ? w.first : w.second);
        w.title("Axis #1: a face of #2", {number, owner});
        w.say("Try the $#1$ axis of #2, which is the normal of two of its faces.", {axisNames[i % 3], owner});
        w.formula(i < 3 ? "L = @1{A_#1} = @value" : "L = @2{B_#1} = @value", {axisNames[i % 3]});
    } else {
        w.title("Axis #1: across two edges", {number});
        w.say("Try the cross product of an edge of each box. If those are parallel, it holds nothing but "
              "rounding.");
        w.formula(R"(L = @1{A_#1} \times @2{B_#2} = @value)", {axisNames[i / 3 - 2], axisNames[i % 3]});
    }
    w.sketch.guide(wholeLine(center, w.vector(AxesDirection)));
    w.sketch.pointer(center, w.vector(AxesDirection), Tint::Plain, "L");
}

void axesReach(TextbookWriter& w, bool ofFirst) {
    w.title(ofFirst ? "The reach of @first" : "The reach of @second");
    w.say(
        "The shadow reaches this far from the centre. Each half extent $e_i$ adds its share along the axis.");
    w.formula(ofFirst ? R"(@1{r_1} = \sum @1{e_i} \abs{@1{A_i} \cdot L} = @value)"
                      : R"(@2{r_2} = \sum @2{e_i} \abs{@2{B_i} \cdot L} = @value)");
    w.sketch.projection(projectionOf(w, true), w.firstTint, verticesOf(w.first.geometry), -1);
    w.sketch.projection(ofFirst ? Span{Vec(0), Vec(0)} : projectionOf(w, false), w.secondTint,
                        verticesOf(w.second.geometry), 1);
}

void axesSeparates(TextbookWriter& w) {
    w.title("Is there a gap?");
    w.say("The shadows are apart if their centres are further apart than both reaches together.");
    w.formula(R"(@1{r_1} + @2{r_2} = @left @is @right = \abs{c \cdot L})");
    w.conclude("The answer is that the boxes are apart.",
               w.index() < 14 ? "Try the next axis."
                              : "No axis separates them, so the answer is that they meet.");
    if (w.index() >= 6) {
        const int i = w.step.place.index;
        w.cancelsInCross(R"(\norm{L})", solidOf(w.first.geometry)->axes[i / 3 - 2],
                         solidOf(w.second.geometry)->axes[i % 3], lengthOf(w.vector(AxesDirection)));
    }
    sketchProjections(w, projectionOf(w, true), projectionOf(w, false), true);
}

} // namespace

const Wordings<TextbookWriter> slabWording{
    {SlabInverse, "inverse", slabInverse},
    {SlabAtMin, "at_min", [](TextbookWriter& w) { slabFace(w, true); }},
    {SlabAtMax, "at_max", [](TextbookWriter& w) { slabFace(w, false); }},
    {SlabIsInOrder, "is_in_order", slabIsInOrder},
    {SlabEntersLater, "enters_later", slabEntersLater},
    {SlabLeavesEarlier, "leaves_earlier", slabLeavesEarlier},
    {SlabIsEmpty, "is_empty", slabIsEmpty},
};

const Wordings<TextbookWriter> separatingAxesWording{
    {AxesOffset, "offset", axesOffset},
    {AxesDirection, "axis", axesDirection},
    {AxesReachA, "reach_1", [](TextbookWriter& w) { axesReach(w, true); }},
    {AxesReachB, "reach_2", [](TextbookWriter& w) { axesReach(w, false); }},
    {AxesSeparates, "separates", axesSeparates},
};

} // namespace graze::viewer
