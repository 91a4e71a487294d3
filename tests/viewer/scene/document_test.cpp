#include "support/catch.hpp"
#include "support/crowd.hpp"

#include "platform/failure.hpp"
#include "scene/document.hpp"
#include "scene/edits.hpp"
#include "scene/expression.hpp"
#include "scene/measure.hpp"
#include "scene/transform.hpp"

#include <cmath>
#include <numbers>
#include <random>

using namespace graze;
using namespace graze::viewer;

namespace {

constexpr Precision f32 = Precision::Float32;
constexpr Precision f64 = Precision::Float64;

Document withPoint(const Vec& position) {
    Scene scene;
    addShape(scene, Point<double>{position});
    Document document;
    document.reset(scene);
    return document;
}

Vec positionIn(const Document& document) {
    return std::get<Point<double>>(document.scene().shapes[0]->geometry.shape).position;
}

Document::Change moveBy(double x) {
    return [x](Scene& scene) { scene.setGeometry(1, translated(scene.shapes[0]->geometry, {x, 0, 0})); };
}

} // namespace

TEST_CASE("a gesture is one step of undo, and each preview starts from before it") {
    Document document = withPoint({1, 0, 0});
    document.preview("Move", moveBy(1));
    document.preview("Move", moveBy(3));
    document.commitGesture();
    CHECK(positionIn(document).x == 4);
    CHECK(document.modified());
    document.undo();
    CHECK(positionIn(document).x == 1);
    CHECK_FALSE(document.modified());
    CHECK(document.undoLabel().empty());
    CHECK(document.redoLabel() == "Move");
    document.redo();
    CHECK(positionIn(document).x == 4);
}

TEST_CASE("undo and redo give back the very shapes, wherever in the list they changed") {
    Document document;
    document.reset(crowd(6, 2));
    std::vector<std::vector<ShapePtr>> lists{document.scene().shapes};
    std::mt19937 random(1);
    for (int step = 0; step < 200; ++step) {
        document.edit("Edit", [&](Scene& scene) {
            scene.title = std::to_string(step);
            std::erase_if(scene.shapes, [&](const ShapePtr&) { return random() % 8 == 0; });
            for (ShapePtr& shape : scene.shapes) {
                shape = random() % 6 == 0 ? std::make_shared<const viewer::Shape>(*shape) : shape;
            }
            if (random() % 2 == 0) {
                addShape(scene, Point<double>{});
            }
        });
        lists.push_back(document.scene().shapes);
    }
    for (int round = 0; round < 2; ++round) {
        for (std::size_t step = lists.size() - 1; step > 0; --step) {
            document.undo();
            REQUIRE(document.scene().shapes == lists[step - 1]);
        }
        for (std::size_t step = 1; step < lists.size(); ++step) {
            document.redo();
            REQUIRE(document.scene().shapes == lists[step]);
        }
    }
}

TEST_CASE("the history is limited by what its steps changed, not by the size of the scene") {
    const auto stepsKept = [](Scene scene, int edits) {
        Document document;
        document.reset(std::move(scene));
        for (int edit = 0; edit < edits; ++edit) {
            document.edit("Move", moveBy(1));
        }
        int steps = 0;
        for (; !document.undoLabel().empty(); ++steps) {
            document.undo();
        }
        return steps;
    };
    CHECK(stepsKept(crowd(10'000, 2), 1000) == 1000);
    Scene wordy = crowd(1, 2);
    wordy.notes.assign(std::size_t{20} << 20, 'x');
    CHECK(stepsKept(wordy, 30) == 25);
}

TEST_CASE("a cancelled, empty or refused edit leaves no trace") {
    Document document = withPoint({1, 0, 0});
    document.preview("Move", moveBy(1));
    document.cancelGesture();
    document.edit("Nothing", moveBy(0));
    CHECK_THROWS_AS(
        document.edit("Rename",
                      [](Scene& scene) { renameShape(scene, addShape(scene, Point<double>{}), "A"); }),
        Failure);
    CHECK(document.scene().shapes.size() == 1);
    CHECK(document.undoLabel().empty());
    CHECK_FALSE(document.modified());
}

TEST_CASE("copies get names of their own, and a deleted shape takes its queries along") {
    Scene scene = withPoint(Vec(0)).scene();
    const std::vector<ShapeId> copies = duplicateShapes(scene, {1, 1});
    CHECK(scene.find(copies[0])->name == "A2");
    CHECK(scene.find(copies[1])->name == "A3");
    scene.queryFor(1, copies[0]).tolerance = 1;
    scene.remove({copies[0]});
    CHECK(scene.queries.empty());
}

TEST_CASE("narrowing and flattening say how far they moved things") {
    Scene scene = withPoint({0.1, 1, 2}).scene();
    CHECK(describe(setPrecision(scene, f32)) == "1 shape changed, by at most 1.5e-9 (A).");
    CHECK(describe(setPrecision(scene, f64)) == "Nothing moved.");
    addShape(scene, Plane<double>{{0, 0, 1}, 0});
    addShape(scene, Obb<double>{Vec(0), Vec(0.25), glm::dquat(0, 1, 0, 0)});
    CHECK(setDimension(scene, 2).largestMove == 2);
    for (const ShapePtr& shape : scene.shapes) {
        CHECK_FALSE(flawOf(shape->geometry, 2));
    }
    addShape(scene, Point<double>{{1e300, 0, 0}});
    CHECK(setPrecision(scene, f32).invalidated == std::vector<std::string>{"B"});
}

TEST_CASE("a transform keeps the bits that it does not touch") {
    const Segment<double> segment{{0.1, -0.0, 0.3}, {1, 0.7, 0}};
    CHECK(sameBits(std::get<Segment<double>>(translated(segment, {0.7, 0, 0}).shape).a.y, -0.0));
    CHECK(std::get<Segment<double>>(scaled(segment, Vec(0.77), {3, 1, 1}).shape).a.z == 0.3);
    CHECK(std::get<Segment<double>>(rotated(segment, Vec(0.77), {0, 0, 1}, 0.4).shape).a.z == 0.3);
    CHECK(std::get<Segment<double>>(rotated(segment, Vec(0), {0, 0, 1}, std::numbers::pi / 2).shape).b ==
          Vec(-0.7, 1, 0));
    CHECK(kindOf(rotated(unitGeometry(ShapeKind::Aabb), Vec(0), {0, 1, 0}, 0.1)) == ShapeKind::Obb);
}

TEST_CASE("numbers step by one ulp across zero and stop at the largest") {
    CHECK(stepped(1, 1, f32) == 1 + 0x1p-23);
    CHECK(stepped(1, -1, f64) == 1 - 0x1p-53);
    CHECK(stepped(0x1p-149, -2, f32) == -0x1p-149);
    CHECK(stepped(std::numeric_limits<double>::max(), 5, f64) == std::numeric_limits<double>::max());
    CHECK(fullDecimalText(0.1F) == "0.100000001490116119384765625");
    CHECK(hexText(3) == "0x1.8p+1");
}

TEST_CASE("a short number that is not zero never reads as 0") {
    CHECK(steadyText(2.2) == "2.200");
    CHECK(steadyText(0) == "0");
    CHECK(steadyText(3.1e-9) == "3.1e-9");
    CHECK(briefText(5e-324, 2) == "4.9e-324");
    CHECK(briefText(12345.6) == "12346");
    CHECK(snapped(0.29, 0.1) == 0.3);
}

TEST_CASE("fields take expressions") {
    CHECK(evaluateExpression("1/3", f64) == 1.0 / 3);
    CHECK(evaluateExpression("1/3", f32) == 1.0F / 3);
    CHECK(evaluateExpression("sqrt(2)", f64) == std::numbers::sqrt2);
    CHECK(evaluateExpression("1+2^-23", f32) == 1 + 0x1p-23);
    CHECK(evaluateExpression("-2^2", f64) == -4);
    CHECK(evaluateExpression("+2", f64) == 2);
    CHECK(evaluateExpression("0x1p-3 × 2 − π", f64) == 0.25 - std::numbers::pi);
    CHECK(evaluateExpression("0.1f", f64) == 0.1F);
    CHECK(evaluateVector("(1, 1/2, min(2, 3))", f64, 3) == Vec(1, 0.5, 2));
    for (const char* bad :
         {"", "1,5", "1/0", "two", "(1", "1 2", "1e", "2x", "sin(1, 2)", "'1'", "pi.x", "1.2.3"}) {
        CHECK_THROWS_AS(evaluateExpression(bad, f64), Failure);
    }
    CHECK_THROWS_AS(evaluateExpression(std::string(9000, '('), f64), Failure);
    CHECK(evaluateExpression("2**3^2", f64) == 512);
    CHECK(evaluateExpression("1 < 2 && 0 || 1 ? avg(1, 2, 6) : 0", f64) == 3);
    CHECK(evaluateExpression("atan2(0, -1) - _pi + log(e) + sign(-3) * rint(2.5)", f64) == -2);
    CHECK(evaluateExpression("0x1f", f64) == 31);
    CHECK(std::isnan(evaluateExpression("nan", f64)));
    CHECK(evaluateTerm(parseExpression("2 * r"), f64, [](const Term&) { return 4.0; }) == 8);
    for (const char* vector : {"1, -inf", "[1, -inf]", "{1.f, -inf, 0}", "(3) - 2, -1e999"}) {
        CHECK(evaluateVector(vector, f64, 2) == Vec(1, -infinity, 0));
    }
}

TEST_CASE("a plain number in a field is rounded once") {
    const std::string justPastATie = "1.0000000596046447753906251";
    CHECK(evaluateExpression('-' + justPastATie, f32) == -1 - 0x1p-23);
    CHECK(evaluateVector(justPastATie + ", 0, 0", f32, 3).x == 1 + 0x1p-23);
    CHECK(parseEquation('-' + justPastATie + "x = 0", f32, 3).normal.x == -1 - 0x1p-23);
}

TEST_CASE("a plane is typed and read as an equation") {
    const auto normalForm = [](std::string_view text, int dimension = 3) {
        return equationText(parseEquation(text, f64, dimension), f64);
    };
    CHECK(parseEquation("2x + y - 2z = 3", f64, 3).w == -3);
    CHECK(normalForm("2x + y - 2z = 3") == "2x + y - 2z = 3");
    CHECK(normalForm("3x + 4y = 5", 2) == "3x + 4y = 5");
    CHECK(normalForm("Y = 2*x + 1") == "-2x + y = 1");
    CHECK(normalForm("x/2 + 1e-7z - (1+2) = 0") == "0.5x + 1e-7z = 3");
    CHECK(normalForm("0x + sqrt(4)y + 1/2 z = -0x1p1") == "2y + 0.5z = -2");
    for (const char* bad :
         {"x y = 1", "x + y", "0x = 1", "x^2 = 1", "xy = 1", "1/x = 2", "x = 1 = 2", "z = 1"}) {
        CHECK_THROWS_AS(parseEquation(bad, f64, 2), Failure);
    }
}
