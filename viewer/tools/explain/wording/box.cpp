// Boxes, as three slabs.
#include "tools/explain/wording/kernel_writer.hpp"

namespace graze::viewer {
namespace {

void sayAxes(KernelWriter& w) {
    if (kindOf(w.second.geometry) == ShapeKind::Obb) {
        w.say("Coordinates run along the box's own axes, from its centre.");
    }
}

/// `side` is -1 for the low face and 1 for the high one.
void outsideSlab(KernelWriter& w, int side) {
    const bool low = side < 0;
    const std::string axis = axisNames[w.index()];
    const std::string face = low ? "min" : "max";
    const Wide beyond = low ? w.wide(1) - w.wide(0) : w.wide(0) - w.wide(1);
    const bool twoBoxes = w.mover.part == Part::Whole && w.mover.core == CoreKind::Box;
    const std::string coordinate =
        w.fill(twoBoxes ? R"(@1{\text{#2}_#1})" : "@1{p_#1}", {axis, low ? "max" : "min"});
    w.title(low ? "Is it below the $#1$ slab?" : "Is it above the $#1$ slab?", {axis});
    w.say("The $#1$ slab is the space between the two $#1$ faces of @second.", {axis});
    sayAxes(w);
    w.formula(low ? R"(#1 = @left @is @right = @2{\text{#2}_#3})"
                  : R"(#1 = @right @flipped @left = @2{\text{#2}_#3})",
              {coordinate, face, axis});
    w.conclude("The gap along $#1$ is $#2$.",
               low ? "Try the opposite face." : "It is in the slab, so there is no gap along $#1$.",
               {axis, std::abs(beyond)});
    sketchSlabFace(w, w.second, w.index(), side);
    Vec from = twoBoxes ? anchorOf(w.first.geometry) : w.mover.point;
    if (twoBoxes) {
        w.say(low ? "Hold the high face of @first against the low one."
                  : "Hold the low face of @first against the high one.");
        from[static_cast<int>(w.index())] = w.value(low ? 0 : 1);
    } else {
        w.introducePoint();
    }
    w.sketch.interval({from, w.figure.direction * static_cast<double>(beyond)}, Tint::Plain,
                      w.step.outcome ? tagged("gap", std::abs(beyond)) : "");
}

void pointToBox(KernelWriter& w) {
    const Vec local = w.figure.direction * solidOf(w.second.geometry)->axes;
    w.title("Measure point to box");
    w.say("Moving $@1p$ into all three slabs gives the closest point $@2q$ of @second. The moves are "
          "perpendicular "
          "to each other, so their squares add up.");
    w.formula(R"(D^2 = \norm{@2q - @1p}^2 = #1 = @value)", {w.squares(local)});
    w.introducePoint();
    w.given("@2q", w.figure.marks[1]);
    Vec from = w.figure.origin;
    for (int i = 0; i < 3; ++i) {
        const Vec move = solidOf(w.second.geometry)->axes[i] * local[i];
        w.sketch.arrow(from, move, axisTint(static_cast<std::size_t>(i)));
        from += move;
    }
    w.sketchGap();
    w.sketch.dot(w.figure.marks[1], w.secondTint, "q");
}

void parallelToSlab(KernelWriter& w) {
    const std::string axis = axisNames[w.index()];
    w.title("Is it parallel to the $#1$ slab?", {axis});
    w.say("If @mover has no speed along $#1$, it never crosses the $#1$ faces of @second. Asking first "
          "avoids a division by 0.",
          {axis});
    sayAxes(w);
    w.formula(R"(\frac{@1{u_#1}}{\norm{@1u}} = @zero)", {axis});
    w.conclude("It is in that slab always or never. Its start tells which.", "It crosses both faces.");
    sketchSlabFace(w, w.second, w.index(), -1);
    sketchSlabFace(w, w.second, w.index(), 1);
    w.introduceLine(w.mover);
    w.sketch.pointer(w.figure.origin, w.figure.second, axisTint(w.index()), axis);
    w.cancelsInDot(R"(@1{\hat u} \cdot \text{axis})", w.figure.direction, w.figure.second, w.wide());
}

void slab(KernelWriter& w) {
    const std::string axis = axisNames[w.index()];
    const Wide rate = w.rate();
    w.title("Cross the $#1$ slab", {axis});
    w.say("The line of @mover is between the two $#1$ faces of @second for one stretch of $t$.", {axis});
    w.formula(R"(t_{\text{in}} = \frac{@2{\text{#2}_#1} - @1{o_#1}}{@1{u_#1}} = #4 = #5 \\)"
              R"(t_{\text{out}} = \frac{@2{\text{#3}_#1} - @1{o_#1}}{@1{u_#1}} = #6 = #7)",
              {axis, rate < 0 ? "max" : "min", rate < 0 ? "min" : "max", w.over(rate, 0), w.wide(0),
               w.over(rate, 1), w.wide(1)});
    sketchSlabFace(w, w.second, w.index(), -1);
    sketchSlabFace(w, w.second, w.index(), 1);
    w.sketchLine(w.mover);
    w.sketch.interval(w.figureSpan(w.value(0), w.value(1)), axisTint(w.index()));
    w.sketch.dot(w.figureSpan().at(w.value(0)), axisTint(w.index()), tagged("in", w.wide(0)));
    w.sketch.dot(w.figureSpan().at(w.value(1)), axisTint(w.index()), tagged("out", w.wide(1)));
}

void slabsOverlap(KernelWriter& w) {
    w.title("Is it in all slabs at once?");
    w.say("The line must enter its last slab before it leaves its first.");
    w.formula(R"(\max t_{\text{in}} = @left @is @right = \min t_{\text{out}})");
    w.conclude("The stretches overlap.",
               "The stretches have nothing in common, so the line passes outside @second.");
    w.sketchLine(w.mover);
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const RecordedStep* crossing = w.latest(Step::Slab, static_cast<int>(axis));
        if (crossing != nullptr && crossing->place.chain == w.step.place.chain) {
            w.sketch.interval(w.figureSpan(crossing->values[0], crossing->values[1]), axisTint(axis),
                              axisNames[axis], static_cast<int>(axis) + 1);
        }
    }
    w.sketch.interval(w.figureSpan(std::min(w.value(0), w.value(1)), std::max(w.value(0), w.value(1))),
                      w.step.outcome ? Tint::Shared : Tint::Plain, w.step.outcome ? "in all" : "gap");
}

void nearestToFaces(KernelWriter& w) {
    const RecordedStep* overlap = w.neighbour(-1);
    w.title("Find the nearest $t$");
    if (overlap->is(Step::SlabsOverlap) && !overlap->outcome) {
        w.say("Where it passes @second, the line is outside two or three faces $@2{f_i}$. The sum of the "
              "squared gaps to those is least at this $t$.");
        w.formula(R"(t = \frac{\sum @1{u_i} (@2{f_i} - @1{o_i})}{\sum @1{u_i^2}} = @value)");
    } else {
        w.say("The line is as near to @second as it gets from the moment it has entered every slab that it "
              "crosses.");
        w.formula(R"(t = \max t_{\text{in}} = @value)");
    }
    w.introduceLine(w.mover);
    w.sketchParameter(w.wide());
}

void lineToBox(KernelWriter& w) {
    w.title("Measure line to box");
    w.say("Take the point $@1p$ of @mover at that $t$. Moving it into all three slabs gives the closest "
          "point $@2q$ of @second.");
    w.formula(R"(D^2 = \norm{@2q - @1p}^2 = @value)");
    w.given("@1p", w.figure.marks[0]);
    w.given("@2q", w.figure.marks[1]);
    w.sketchLine(w.mover);
    w.sketchGap();
}

void boxToBox(KernelWriter& w) {
    w.title("Measure box to box");
    w.say("The gaps between @first and @second along the axes are perpendicular to each other, so their "
          "squares add "
          "up.");
    w.formula(R"(D^2 = #1 = @value)", {w.squares(w.figure.direction)});
    w.sketchGap();
}

} // namespace

const Wordings<KernelWriter> boxWording{
    {Step::BelowSlab, "below_slab", [](KernelWriter& w) { outsideSlab(w, -1); }},
    {Step::AboveSlab, "above_slab", [](KernelWriter& w) { outsideSlab(w, 1); }},
    {Step::PointToBox, "point_to_box", pointToBox},
    {Step::ParallelToSlab, "parallel_to_slab", parallelToSlab},
    {Step::Slab, "slab", slab},
    {Step::SlabsOverlap, "slabs_overlap", slabsOverlap},
    {Step::NearestToFaces, "nearest_to_faces", nearestToFaces},
    {Step::LineToBox, "line_to_box", lineToBox},
    {Step::BoxToBox, "box_to_box", boxToBox},
};

} // namespace graze::viewer
