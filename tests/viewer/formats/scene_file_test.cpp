#include "support/catch.hpp"

#include "formats/scene/scene_read.hpp"
#include "formats/scene/scene_save.hpp"
#include "formats/scene/scene_write.hpp"
#include "support/scratch_folder.hpp"
#include "text/text.hpp"

#include <bit>
#include <cmath>
#include <random>

using namespace graze;
using namespace graze::viewer;

namespace {

Scene sceneIn(std::string_view text) {
    return readScene({"s.json", text}).scene;
}

std::string refusal(std::string_view text) {
    try {
        sceneIn(text);
    } catch (const Failure& failure) {
        return failure.what();
    }
    return "accepted";
}

double firstX(std::string_view precision, std::string_view number) {
    const Scene scene =
        sceneIn(R"({"precision": ")" + std::string(precision) +
                R"(", "shapes": [{"type": "point", "position": [)" + std::string(number) + ", 0, 0]}]}");
    return std::get<Point<double>>(scene.shapes[0]->geometry.shape).position.x;
}

} // namespace

TEST_CASE("any bits in any field survive saving and opening") {
    const Precision precision = GENERATE(Precision::Float32, Precision::Float64);
    std::mt19937_64 random(1);
    const auto number = [&]() -> double {
        constexpr std::array specials{0.0, -0.0, 0x1p-149, 0x1p-1074, 1e39, -HUGE_VAL, 0.1};
        const std::uint64_t bits = random();
        const double any = precision == Precision::Float32
                               ? std::bit_cast<float>(static_cast<std::uint32_t>(bits))
                               : std::bit_cast<double>(bits);
        return bits % 4 == 0 || std::isnan(any) ? specials[bits / 4 % specials.size()] : any;
    };
    Scene scene{.precision = precision};
    for (std::size_t i = 0; i < 500; ++i) {
        Geometry geometry = unitGeometry(allShapeKinds[i % allShapeKinds.size()]);
        geometry.pose =
            i % 4 < 2 ? std::nullopt
                      : std::optional(i % 4 == 2 ? Pose<double>{} : Pose<double>::fromMatrix(glm::dmat4(1)));
        for (const Field& field : fieldsOf(geometry)) {
            for (int k = 0; k < field.size(); ++k) {
                field.component(geometry, k) = number();
            }
        }
        scene.add({.name = "s" + std::to_string(i), .geometry = geometry});
    }
    const Scene back = sceneIn(writeScene(scene, GENERATE(SceneLayout::File, SceneLayout::OneLine)));
    REQUIRE(back.shapes.size() == scene.shapes.size());
    for (std::size_t i = 0; i < scene.shapes.size(); ++i) {
        REQUIRE(sameBits(back.shapes[i]->geometry, scene.shapes[i]->geometry));
    }
}

TEST_CASE("a pose that format 1 did not apply stays so when the scene comes to need format 2") {
    Scene scene = sceneIn(
        R"({"graze": 1, "shapes": [{"type": "point", "position": [0, 0, 0], "pose": {"position": [1, 2, 3]}}]})");
    CHECK(writeScene(scene).find(R"("pose": {"position")") != std::string::npos);
    scene.add({.name = "rock", .geometry = unitGeometry(ShapeKind::Hull)});
    const std::string text = writeScene(scene);
    CHECK(text.find(R"("graze": 2)") != std::string::npos);
    CHECK(text.find(R"("pose_not_applied": {"position")") != std::string::npos);
    CHECK(!sceneIn(text).shapes[0]->geometry.pose);
}

TEST_CASE("a pose that could be misread is refused") {
    for (const auto& [pose, cause] : std::vector<std::pair<std::string, std::string>>{
             {R"({"translation": [1, 2, 3]})", "unknown key"},
             {R"({"rotation": [0, 0, 0, 1]})", "order of a list"},
             {R"({"matrix": [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0]})", "three rows of four"},
             {R"({"matrix": [[1, 0, 0, 0], [0, 1, 0, 0], [0, 0, 1, 0], [5, 0, 0, 1]]})", "columns"},
             {R"({"scale": 2, "matrix": [[1, 0, 0, 0], [0, 1, 0, 0], [0, 0, 1, 0]]})", "not both"}}) {
        try {
            sceneIn(R"({"shapes": [{"type": "point", "position": [0, 0, 0], "pose": )" + pose + "}]}");
            FAIL(pose << " was taken");
        } catch (const Failure& failure) {
            INFO(failure.what());
            CHECK(std::string_view(failure.what()).find(cause) != std::string_view::npos);
        }
    }
}

TEST_CASE("a file with every key, known or not, is saved as it was") {
    const std::string text = R"({
  "graze": 1,
  "title": "A \"title\"\nin ελληνικά",
  "label": "frame 3",
  "notes": "Look.",
  "precision": "float32",
  "dimension": 2,
  "accuracy": 0.001,
  "shapes": [
    {"name": "p", "type": "point", "position": [-0.0, "nan"], "color": "#0a0b0c", "visible": false, "entity": 12345678901234567890},
    {"name": "l", "type": "plane", "normal": [3, 4], "w": -5, "color": "pink", "locked": true, "backdrop": true, "group": "level"}
  ],
  "queries": [
    {"a": "l", "b": "p", "tolerance": 0.1, "reported": {"intersects": false, "distance": -1, "point_a": [1, 2], "point_b": [3, 4], "depth": 1, "normal": [0, 1], "t": 2, "by": "me"}, "expect": {"distance": "inf"}, "id": null}
  ],
  "all_pairs": true,
  "camera": {"eye": [0, 0, 5], "target": [0, 0, 0], "up": [0, 1, 0], "orthographic": true, "fov": 40},
  "engine": {"build": [1, 2.50, true]}
}
)";
    CHECK(writeScene(sceneIn(text)) == text);
}

TEST_CASE("a decimal is rounded once, straight to the stored type") {
    // Just above the midpoint of two floats. Through double it would land on the midpoint, and then on 1.
    CHECK(firstX("float32", "1.00000005960464477539062500000001") == 1 + 0x1p-23);
    CHECK(firstX("float32", "0.1") == 0.1F);
    CHECK(firstX("float32", "1e-45") == 0x1p-149);
    CHECK(firstX("float32", "1e39") == HUGE_VAL);
    CHECK(firstX("float64", "5e-324") == 0x1p-1074);
    CHECK(firstX("float64", R"("0x1p-1074")") == 0x1p-1074);
    CHECK(firstX("float64", R"("-0x1.8p+1")") == -3);
    CHECK(sameBits(firstX("float64", "-0"), -0.0));
    CHECK(sameBits(firstX("float64", "-1e-999"), -0.0));
    CHECK(firstX("float64", "0.001e999") == HUGE_VAL);
    CHECK(firstX("float64", "1" + std::string(500, '0') + "e-100") == HUGE_VAL);
    CHECK(firstX("float64", "0." + std::string(500, '0') + "1e100") == 0);
    CHECK(firstX("float32", "0x1ep-200") == 0);
}

TEST_CASE("only the shapes are required") {
    const Scene scene = sceneIn(R"({"shapes": [{"type": "sphere", "center": [0, 0, 0], "radius": 1},
        {"type": "plane", "normal": [0, 1, 0], "distance": 2, "name": "sphere"}]})");
    CHECK(scene.precision == Precision::Float64);
    CHECK(scene.allPairs);
    CHECK(scene.shapes[0]->name == "sphere2");
    CHECK(std::get<Plane<double>>(scene.shapes[1]->geometry.shape).w == -2);
}

TEST_CASE("a scene as people type and save it reads as the clean one") {
    const std::string clean =
        R"({"shapes": [{"name": "é", "type": "sphere", "center": [1, 2, "-inf"], "radius": 0.5}]})";
    std::string utf16 = "\xFF\xFE";
    for (std::string_view rest = clean; !rest.empty();) {
        utf16 += {static_cast<char>(takeCodePoint(rest)), '\0'};
    }
    const std::vector<std::string> variants{
        utf16,
        utf16.substr(2),
        "\xEF\xBB\xBF" + clean,
        "\xEF\xBB\xBF\xEF\xBB\xBF" + clean + ",\x1A",
        std::string("{'shapes\u00A0':\u3000[{name: 'é', type: '\u200Bsphere', center: [1\u00A0, 2, -inf], "
                    "radius: 0.5}]}"),
        "```json\n" + clean + "\n```",
        std::string("// note\r\n{ Shapes: [ /* one */ {'name': '\\u00e9', ' TYPE ': 'Sphere ', "
                    "center: [+1., '2', -Infinity,], radius: .5,},],}\r\n"),
        std::string("{\"shapes\": [{\"name\": \"\xE9\", \"type\": \"sphere\", \"center\": "
                    "{\"z\": -inf, \"x\": 1, \"y\": 2}, \"radius\": 5e-1}]}")};
    for (const std::string& typed : variants) {
        CHECK(writeScene(sceneIn(decodeText(typed))) == writeScene(sceneIn(clean)));
    }
}

TEST_CASE("a fault is named with its line, its column, its shape and its key") {
    const auto [text, message] = GENERATE(table<std::string, std::string>({
        {"", "s.json:1:1: there is no JSON here"},
        {"[1]", "s.json:1:1: expected an object"},
        {"{\r\r'shapes': 3}", "s.json:3:11: shapes: expected a list"},
        {"{'shapes': []}\n{'shapes': []}", "s.json:2:1: a second object starts here"},
        {"{'accuracy': 1,5}", "s.json:1:16: a decimal comma splits a number in two"},
        {std::string("{\0\0\0}\0\0\0", 8), "s.json:1:1: this is not text in UTF-8"},
        {"{}", "s.json:1:1: shapes is missing"},
        {R"({"graze": 7, "shapes": 1})", "s.json:1:11: this file has format version 7"},
        {"{\"shapes\": [\n  {\"name\": \"bäll\", \"type\": \"sphere\", \"center\": [0, 0, x]}]}",
         "s.json:2:55: x is not a number"},
        {R"({"shapes": [{"name": "b", "type": "sphere", "center": [0, 0], "radius": 1}]})",
         "s.json:1:55: b: center: expected 3 numbers"},
        {R"({"shapes": [{"name": "b", "type": "sphere", "center": [0, 0, 0], "raduis": 1}]})",
         R"(s.json:1:66: b: unknown key "raduis" (did you mean "radius"?))"},
        {R"({"shapes": [{"type": "sphere", "center": [0, 0, 0], "radius": "1,5"}]})",
         "s.json:1:63: shape 1: radius: expected a number, but found \"1,5\" (write a decimal point"},
        {R"({"shapes": [{"type": "triangel"}]})",
         R"(s.json:1:22: shape 1: type: unknown type "triangel" (did you mean "triangle"?))"},
        {R"({"shapes": [{"name": "a"}, {"name": "a"}]})",
         "s.json:1:37: a: name: an earlier shape has this name"},
        {R"({"shapes": [], "Shapes": []})", "s.json:1:16: shapes is given twice"},
        {R"({"shapes": [], "queries": [{"a": "x", "b": "y"}]})",
         R"(s.json:1:34: query 1: a: there is no shape called "x")"},
        {R"({"shapes": [{"type": "plane", "normal": [0, 1, 0], "w": 1, "distance": 1}]})",
         "s.json:1:72: shape 1: distance: give either"},
        {R"({"shapes": [{"type": "obb", "center": [0,0,0], "half_extents": [1,1,1], "rotation": [1,0,0,0]}]})",
         "s.json:1:85: shape 1: rotation: write it as"},
        {R"({"shapes": [)", "s.json:1:13: expected a value, but the text ends here"},
        {R"({“shapes”: []})", "s.json:1:2: this is a typographic quote"},
        {std::string(100000, '['), "s.json:1:65: brackets nest deeper than the limit of 64"},
    }));
    CHECK(refusal(text).substr(0, message.size()) == message);
}

TEST_CASE("an invalid shape loads with its cause, and a misspelt key gets a suggestion") {
    const LoadedScene loaded = readScene({"s.json", R"({"dimension": 2, "precison": "float32", "shapes": [
{"name": "ball", "type": "sphere", "center": [0, 0], "radius": -1},
{"name": "high", "type": "point", "position": [0, 0, 1]}]})"});
    CHECK(loaded.scene.shapes.size() == 2);
    CHECK(loaded.invalidShapes == Warnings{"s.json:2:64: ball: radius is negative",
                                           "s.json:3:47: high: position.z is not 0 in a 2D scene"});
    CHECK(loaded.warnings == Warnings{R"(s.json:1:18: unknown key "precison" (did you mean "precision"?))"});
}

TEST_CASE("bytes that only look like UTF-8 are not saved as if they were") {
    CHECK(decodeText("\xED\xA1\x80") == "í¡€");
    CHECK(decodeText("\x81\x8D\x8F\x90\x9D\x9F") == "?????Ÿ");
    CHECK(decodeText("\xFF\xFE\x3D\xD8\x01\xDE\x3D\xD8\x03\x22!") == "😁\uFFFD∃");
    CHECK(decodeText("\xE0\x80\xBF") == "à€¿");
    CHECK(decodeText("\xF4\xA1\x80\x80") == "ô¡€€");
    CHECK(decodeText("\U0010FFFF\uD7FF\u0800") == "\U0010FFFF\uD7FF\u0800");
}

TEST_CASE("a suggestion allows two slips, in any letter case") {
    constexpr std::array<std::string_view, 3> known{"radius", "half_extents", "точка"};
    CHECK(suggestion(" RADUIS ", known) == "radius");
    CHECK(suggestion("hlaf_extnts", known) == "half_extents");
    CHECK(suggestion("точкв", known) == "точка");
    CHECK_FALSE(suggestion("hlaf_xtnts", known));
    CHECK_FALSE(suggestion(std::string(100, 'a'), std::array<std::string_view, 1>{std::string(101, 'a')}));
}

TEST_CASE("a scene that could not be opened again is not saved over one that can") {
    const graze::testing::ScratchFolder folder;
    const Path path = folder.write("scene.json", "old");
    Scene scene;
    scene.notes.assign(maxFileBytes, 'n');
    CHECK_THROWS_WITH(
        saveScene(path, scene),
        path.string() +
            ": not saved, since it could not be opened again: it would be larger than the limit of 128 MiB");
    CHECK(readFile(path) == "old");
    scene.notes = "short";
    saveScene(path, scene);
    CHECK(sceneIn(readFile(path)).notes == "short");
}

TEST_CASE("a text large enough to be counted first reads as a small one does") {
    const std::string small =
        "{shapes: [{type: 'point', position: [1, NaN, 3]}], mine: [[], {a: [1.50, true]}, 2x]}";
    const std::string padding(std::size_t{1} << 20, ' ');
    CHECK(refusal(small + padding) == refusal(small));
    const std::string mended = std::string(small).erase(small.find("2x"), 2);
    CHECK(writeScene(sceneIn(mended + padding)) == writeScene(sceneIn(mended)));
}
