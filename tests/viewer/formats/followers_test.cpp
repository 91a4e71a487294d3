// Rules, formulas and sliders, from a file and back.
#include "failing.hpp"
#include "support/catch.hpp"

#include "formats/import/import.hpp"
#include "formats/scene/scene_read.hpp"
#include "formats/scene/scene_write.hpp"
#include "scene/dependencies.hpp"
#include "scene/document.hpp"
#include "scene/edits.hpp"
#include "scene/figure_edits.hpp"
#include "scene/measure.hpp"
#include "scene/measurements.hpp"
#include "scene/sliding.hpp"
#include "scene/transform.hpp"

#include <fmt/format.h>

#include <cmath>

namespace graze::viewer {
namespace {

constexpr std::string_view leaders = R"(
    {"name": "A", "type": "point", "position": [0, 0, 0]},
    {"name": "B", "type": "point", "position": [4, 0, 0]},
    {"name": "C", "type": "point", "position": [0, 3, 0]},
    {"name": "P", "type": "point", "position": [1, 1, 5]},
    {"name": "rod", "type": "segment", "a": [0, 0, 0], "b": [4, 0, 0]},
    {"name": "floor", "type": "plane", "normal": [0, 0, 2], "w": 0},
    {"name": "wall", "type": "plane", "normal": [1, 0, 0], "w": -1},
    {"name": "sail", "type": "triangle", "a": [0, 0, 0], "b": [4, 0, 0], "c": [0, 3, 0]},
    {"name": "ball", "type": "sphere", "center": [1, 1, 0], "radius": 2})";

std::string figureText(std::string_view shapes, std::string_view top = "") {
    return fmt::format(R"({{{} "shapes": [{}, {}]}})", top, leaders, shapes);
}

Scene figureWith(std::string_view shapes, std::string_view top = "") {
    return readScene({"f.json", figureText(shapes, top)}).scene;
}

std::string followerOf(std::string_view type, std::string_view rule, std::string_view of,
                       std::string_view more = "") {
    return fmt::format(R"({{"name": "X", "type": "{}", {} "from": {{"rule": "{}", "of": [{}]}}}})", type,
                       more, rule, of);
}

bool mentions(const std::string& text, std::string_view piece) {
    UNSCOPED_INFO(text);
    return text.find(piece) != std::string::npos;
}

Vec whereIs(const Scene& scene, std::string_view name) {
    return anchorOf(scene.findByName(name)->geometry);
}

Document documentOf(Scene scene) {
    Document document;
    document.reset(std::move(scene));
    return document;
}

void typeInto(Document& document, std::string_view name, std::string_view number, std::string_view text) {
    document.edit("Edit", [&](Scene& scene) { typeNumber(scene, scene.findByName(name)->id, number, text); });
}

TEST_CASE("each rule gives what geometry says", "[follow]") {
    struct Row {
        std::string_view type, rule, of;
        Geometry wanted;
    };
    const std::vector<Row> rows{
        {"point", "midpoint", R"("B", "C")", Point<double>{{2, 1.5, 0}}},
        {"point", "midpoint", R"("rod")", Point<double>{{2, 0, 0}}},
        {"point", "closest", R"("floor", "P")", Point<double>{{1, 1, 0}}},
        {"point", "closest", R"("ball", "P")", Point<double>{{1, 1, 2}}},
        {"point", "closest", R"("rod", "P")", Point<double>{{1, 0, 0}}},
        {"line", "through", R"("B", "C")", Line<double>{{4, 0, 0}, {-4, 3, 0}}},
        {"ray", "through", R"("C", "B")", Ray<double>{{0, 3, 0}, {4, -3, 0}}},
        {"segment", "through", R"("B", "P")", Segment<double>{{4, 0, 0}, {1, 1, 5}}},
        {"plane", "through", R"("B", "C", "P")", Plane<double>{{15, 20, 5}, -60}},
        {"plane", "through", R"("sail")", Plane<double>{{0, 0, 12}, 0}},
        {"triangle", "through", R"("rod", "P")", Triangle<double>{{0, 0, 0}, {4, 0, 0}, {1, 1, 5}}},
        {"hull", "through", R"("A", "P")", Hull<double>{{{0, 0, 0}, {1, 1, 5}}, 0}},
        {"sphere", "through", R"("B", "C")", Sphere<double>{{4, 0, 0}, 5}},
        {"line", "parallel", R"("P", "rod")", Line<double>{{1, 1, 5}, {4, 0, 0}}},
        {"plane", "parallel", R"("floor", "P")", Plane<double>{{0, 0, 2}, -10}},
        {"line", "perpendicular", R"("P", "floor")", Line<double>{{1, 1, 5}, {0, 0, 2}}},
        {"line", "perpendicular", R"("P", "rod")", Line<double>{{1, 1, 5}, {0, -1, -5}}},
        {"plane", "perpendicular", R"("P", "rod")", Plane<double>{{4, 0, 0}, -4}},
        {"point", "intersection", R"("rod", "wall")", Point<double>{{1, 0, 0}}},
        {"segment", "intersection", R"("rod", "sail")", Segment<double>{{0, 0, 0}, {4, 0, 0}}}};
    for (const auto& [type, rule, of, wanted] : rows) {
        CAPTURE(type, rule, of);
        const Scene scene = figureWith(followerOf(type, rule, of));
        const std::string saved = writeScene(scene);
        CAPTURE(saved);
        CHECK(scene.findByName("X")->undefined.empty());
        CHECK(sameBits(scene.findByName("X")->geometry, wanted));
        CHECK(mentions(saved, R"("graze": 2)"));
        CHECK(writeScene(readScene({"saved", saved}).scene) == saved);
    }
    const Geometry crease =
        figureWith(followerOf("line", "intersection", R"("floor", "wall")")).findByName("X")->geometry;
    CHECK(glm::abs(unit(spanOf(crease)->direction)) == Vec(0, 1, 0));
    CHECK(Vec(anchorOf(crease).x, 0, anchorOf(crease).z) == Vec(1, 0, 0));
}

TEST_CASE("a result is rounded once, to the nearest and at a tie to the even", "[follow]") {
    const auto midpointOf = [](std::string_view precision, std::string_view a, std::string_view b) {
        const std::string text = fmt::format(R"({{"precision": "{}", "shapes": [
            {{"name": "a", "type": "point", "position": [{}, 0, 0]}}, {{"name": "b", "type": "point", "position": [{}, 0, 0]}},
            {}]}})",
                                             precision, a, b, followerOf("point", "midpoint", R"("a", "b")"));
        return whereIs(readScene({"f.json", text}).scene, "X").x;
    };
    CHECK(midpointOf("float64", "1.7e308", "1.7e308") == 1.7e308);
    CHECK(midpointOf("float64", "5e-324", "1e-323") == 1e-323);
    CHECK(midpointOf("float32", "1", "0x1.000002p0") == 1);
    CHECK(midpointOf("float32", "0x1.000002p0", "0x1.000004p0") == 0x1.000004p0);
    CHECK(midpointOf("float32", "-0x1.000002p0", "-0x1.000004p0") == -0x1.000004p0);
    // In double, 1 + 2⁻³⁰ times 1 − 2⁻³⁰ is 1, and these three points would have no plane.
    const Scene sliver = figureWith(R"({"name": "U", "type": "point", "position": [0x1.00000004p0, 1, 0]},
        {"name": "V", "type": "point", "position": [1, 0x1.fffffff8p-1, 0]},)" +
                                    followerOf("plane", "through", R"("A", "U", "V")"));
    CHECK(equationOf(sliver.findByName("X")->geometry)->normal == Vec(0, 0, -0x1p-60));
}

TEST_CASE("a rule with no result leaves its shape and its followers undefined, until it has one",
          "[follow]") {
    Document document = documentOf(
        figureWith(followerOf("point", "intersection", R"("rod", "wall")") +
                   R"(, {"name": "M", "type": "point", "from": {"rule": "midpoint", "of": ["X", "C"]}})"));
    typeInto(document, "wall", "w", "-5");
    CHECK(flawOf(*document.scene().findByName("X"))->cause == "undefined, as rod and wall do not meet");
    CHECK(flawOf(*document.scene().findByName("M"))->cause == "undefined, as X is undefined");
    const std::string saved = writeScene(document.scene());
    const LoadedScene again = readScene({"saved", saved});
    CHECK((writeScene(again.scene) == saved && again.invalidShapes.empty()));
    typeInto(document, "wall", "w", "-3");
    CHECK(whereIs(document.scene(), "M") == Vec(1.5, 1.5, 0));

    for (const auto& [follower, cause] :
         {std::pair{followerOf("line", "through", R"("A", "A")"), "its two points are the same"},
          {followerOf("plane", "through", R"("A", "rod")"), "its points lie on one line"},
          {followerOf("line", "perpendicular", R"("B", "rod")"), "B lies on the line of rod"},
          {followerOf("point", "intersection", R"("ball", "floor")"),
           "ball and floor share a disc, not a point"}}) {
        CHECK(figureWith(follower).findByName("X")->undefined == cause);
    }
}

TEST_CASE("a construction that cannot be is refused by name", "[follow]") {
    const auto refusal = [](const std::string& shapes, std::string_view top = "") {
        return testing::failureOf([&] { figureWith(shapes, top); });
    };
    CHECK(mentions(
        refusal(
            followerOf("point", "midpoint", R"("A", "Y")") +
            R"(, {"name": "Y", "type": "point", "position": [0, 0, 0], "formulas": {"position.x": "X.x"}})"),
        "a cycle: X → Y → X"));
    CHECK(mentions(refusal(followerOf("point", "midpiont", R"("rod")")), R"(did you mean "midpoint"?)"));
    CHECK(mentions(refusal(followerOf("point", "midpoint", R"("rodd")")), R"(no shape called "rodd")"));
    CHECK(mentions(refusal(followerOf("sphere", "midpoint", R"("rod")")), "gives no sphere"));
    CHECK(mentions(refusal(followerOf("point", "on", R"("rod")")), "position is missing"));
    CHECK(mentions(refusal(followerOf("point", "midpoint", R"("rod")", R"("pose": {},)")), "has no pose"));
    CHECK(
        mentions(refusal(followerOf("point", "midpoint", R"("rod")", R"("formulas": {"position.x": "1"},)")),
                 "only the t"));
    const std::string plain = R"({"type": "point", "position": [0, 0, 0]})";
    CHECK(mentions(refusal(plain, R"("sliders": [{"name": "pi", "value": 0}],)"), "could not use the name"));
    CHECK(mentions(refusal(plain, R"("sliders": [{"name": "t", "value": 2, "max": 1}],)"), "not between"));
    CHECK(mentions(
        readScene({"f.json", figureText(followerOf("point", "midpoint", R"("ball")"))}).invalidShapes.at(0),
        "X: a midpoint takes two points, or a segment"));
}

TEST_CASE("in a file of format 1, a rule is kept and not applied, also after a save as format 2",
          "[follow]") {
    const std::string text = figureText(
        followerOf("point", "midpoint", R"("rod")", R"("position": [9, 9, 9],)"), R"("graze": 1,)");
    LoadedScene loaded = readScene({"f.json", text});
    CHECK(mentions(loaded.warnings.at(0), "from is kept but not applied"));
    CHECK(mentions(writeScene(loaded.scene), R"("graze": 1)"));
    CHECK(mentions(writeScene(loaded.scene), R"("from": {"rule": "midpoint")"));
    addSlider(loaded.scene);
    CHECK(whereIs(readScene({"saved", writeScene(loaded.scene)}).scene, "X") == Vec(9));
}

TEST_CASE("a point on a shape goes to the nearest place on it, and keeps that place as it moves",
          "[follow]") {
    Document document =
        documentOf(figureWith(followerOf("point", "on", R"("rod")", R"("position": [1.2, 7, 0],)")));
    CHECK(whereIs(document.scene(), "X") == Vec(1.2, 0, 0));
    CHECK(parameterOf(document.scene(), *document.scene().findByName("X")) == 0.3);
    typeInto(document, "rod", "b.x", "(0, 0, 0)");
    typeInto(document, "rod", "b.x", "(0, 10, 0)");
    CHECK(whereIs(document.scene(), "X") == Vec(0, 3, 0));
    typeInto(document, "X", "position.y", "50");
    CHECK(whereIs(document.scene(), "X") == Vec(0, 10, 0));
    typeInto(document, "X", "t", "1/4");
    CHECK(whereIs(document.scene(), "X") == Vec(0, 2.5, 0));

    document = documentOf(figureWith(followerOf("point", "on", R"("ball")", R"("position": [1, 1.5, 0],)")));
    CHECK(whereIs(document.scene(), "X") == Vec(1, 3, 0));
    typeInto(document, "ball", "radius", "4");
    CHECK(whereIs(document.scene(), "X") == Vec(1, 5, 0));
}

TEST_CASE("a field follows sliders and other fields, whatever they are renamed to", "[follow]") {
    Document document = documentOf(figureWith(R"({"name": "X", "type": "point", "position": [0, 0, 0]})",
                                              R"("sliders": [{"name": "x", "value": 0.5}],)"));
    typeInto(document, "X", "position.y", "((A.x + B.x) / 2, 2x + ball.radius, 7)");
    CHECK(whereIs(document.scene(), "X") == Vec(2, 3, 7));
    document.edit("Rename", [](Scene& scene) {
        renameShape(scene, scene.findByName("B")->id, "far end");
        changeSlider(scene, "x", {"speed", 1});
    });
    typeInto(document, "far end", "position.x", "10");
    CHECK(whereIs(document.scene(), "X") == Vec(5, 4, 7));
    const std::string saved = writeScene(document.scene());
    CHECK(mentions(
        saved,
        R"j({"position.x": "(A.x + shape('far end').x) / 2", "position.y": "2*speed + ball.radius"})j"));
    CHECK(writeScene(readScene({"saved", saved}).scene) == saved);

    for (const auto& [typed, cause] : {std::pair{"X.x", "a cycle: A → X → A"},
                                       {"Q.x", "no shape called Q"},
                                       {"ball.r", "ball has no r"},
                                       {"C", "such as C.x"},
                                       {"1,5", "write a decimal point"},
                                       {"1,000,000", "write a decimal point"},
                                       {"(1, 2)", "Position has 3 numbers"}}) {
        CHECK(mentions(
            testing::failureOf([&, &typed = typed] { typeInto(document, "A", "position.x", typed); }),
            cause));
    }
    CHECK(writeScene(document.scene()) == saved);

    typeInto(document, "X", "position.z", "1 / C.y");
    typeInto(document, "C", "position.y", "0");
    CHECK(document.scene().findByName("X")->undefined == "1 / C.y fails: it has no finite value");
    document.edit("Remove", [](Scene& scene) { scene.remove({scene.findByName("C")->id}); });
    document.edit("Remove", [](Scene& scene) { removeSlider(scene, "speed"); });
    CHECK(document.scene().findByName("X")->formulas.size() == 1);
    CHECK(whereIs(document.scene(), "X") == Vec(5, 4, 1.0 / 3));
}

TEST_CASE("a copy of a construction follows its own shapes, and a copy of a part is free", "[follow]") {
    Document document = documentOf(figureWith(
        followerOf("point", "midpoint", R"("A", "B")") +
            R"(, {"name": "Y", "type": "point", "position": [0, 0, 0], "formulas": {"position.x": "X.x * k"}})",
        R"("sliders": [{"name": "k", "value": 1}], "measurements": [{"kind": "length", "of": ["A", "X"]}],)"));
    const auto paste = [&](std::initializer_list<std::string_view> names) {
        std::vector<ShapeId> ids;
        for (const std::string_view name : names) {
            ids.push_back(document.scene().findByName(name)->id);
        }
        const Scene copied = readScene({"copied", copyText(document.scene(), ids)}).scene;
        document.edit("Paste", [&](Scene& scene) { pasteInto(scene, copied); });
    };
    paste({"A", "B", "X", "Y"});
    paste({"A", "X"});
    typeInto(document, "B2", "position.x", "8");
    CHECK(whereIs(document.scene(), "Y2").x == 4);
    CHECK(whereIs(document.scene(), "Y").x == 2);
    CHECK_FALSE(document.scene().findByName("X3")->from);
    CHECK((document.scene().sliders.size() == 1 && document.scene().measurements.size() == 3));
}

TEST_CASE("a long chain follows its head, in whichever order the file has it", "[follow]") {
    constexpr int length = 3000;
    std::string shapes = R"({"name": "M0", "type": "point", "position": [0, 0, 0]})";
    for (int i = length; i > 0; --i) {
        shapes += fmt::format(
            R"(, {{"name": "M{0}", "type": "point", "from": {{"rule": "midpoint", "of": ["M{1}", "M{1}"]}}}})",
            i, i - 1);
    }
    Document document = documentOf(figureWith(shapes));
    typeInto(document, "M0", "position.x", "3");
    CHECK(whereIs(document.scene(), fmt::format("M{}", length)) == Vec(3, 0, 0));
    CHECK(Dependencies(document.scene()).followersOf({document.scene().findByName("M0")->id}).size() ==
          length);
    document.undo();
    CHECK(whereIs(document.scene(), fmt::format("M{}", length)) == Vec(0));
}

TEST_CASE("lengths, angles and areas have their values", "[follow]") {
    const Scene scene =
        figureWith(R"({"name": "up", "type": "ray", "origin": [0, 0, 0], "direction": [-1, 0, 1]})");
    const auto valueOf = [&](Measure kind, std::initializer_list<std::string_view> names) {
        Measurement measurement{kind};
        for (const std::string_view name : names) {
            measurement.of.push_back(scene.findByName(name)->id);
        }
        return std::round(measure(scene, measurement).value_or(Measured{-1}).value * 1e9) / 1e9;
    };
    CHECK(valueOf(Measure::Length, {"rod"}) == 4);
    CHECK(valueOf(Measure::Length, {"P", "ball"}) == 3);
    CHECK(valueOf(Measure::Angle, {"B", "A", "C"}) == 90);
    CHECK(valueOf(Measure::Angle, {"up", "rod"}) == 135);
    CHECK(valueOf(Measure::Angle, {"floor", "up"}) == 45);
    CHECK(valueOf(Measure::Angle, {"floor", "wall"}) == 90);
    CHECK(valueOf(Measure::Angle, {"A", "A", "C"}) == -1);
    CHECK(valueOf(Measure::Area, {"sail"}) == 6);
    CHECK(valueOf(Measure::Area, {"A", "B", "C"}) == 6);
    CHECK(valueOf(Measure::Area, {"ball"}) == -1);
}

} // namespace
} // namespace graze::viewer
