// Graze's own format on the clipboard.
#include "formats/recording/frame_lines.hpp"
#include "importing.hpp"

#include <bit>
#include <random>

using namespace graze;
using namespace graze::viewer;
using namespace graze::viewer::importing;

TEST_CASE("copied shapes paste back bit for bit") {
    const Precision precision = GENERATE(Precision::Float32, Precision::Float64);
    std::mt19937_64 random(6);
    Scene scene{.precision = precision};
    std::vector<ShapeId> ids;
    for (int i = 0; i < 200; ++i) {
        Geometry geometry = unitGeometry(allShapeKinds[i % allShapeKinds.size()]);
        for (const Field& field : fieldsOf(geometry)) {
            for (int k = 0; k < field.size(); ++k) {
                const double value = precision == Precision::Float32
                                         ? std::bit_cast<float>(static_cast<std::uint32_t>(random()))
                                         : std::bit_cast<double>(random());
                field.component(geometry, k) = std::isnan(value) ? -0.0 : value;
            }
        }
        ids.push_back(scene.add({.name = "\"(1, 2)\" " + std::to_string(i), .geometry = geometry}));
    }
    scene.queryFor(ids[3], ids[4]).reported.t = 0.25;
    Scene target{.precision = Precision::Float32, .dimension = 2};
    target.add({.name = "first", .geometry = unitGeometry(K::Point)});
    const std::vector<ShapeId> pasted = pasteInto(target, read(copyText(scene, ids)).scene);
    REQUIRE(pasted.size() == ids.size());
    for (std::size_t i = 0; i < ids.size(); ++i) {
        CHECK(sameBits(target.find(pasted[i])->geometry, scene.shapes[i]->geometry));
    }
    CHECK(target.precision == precision);
    CHECK(target.findQuery(pasted[3], pasted[4])->reported.t == 0.25);
}

TEST_CASE("an untidy scene pastes as a scene") {
    for (
        const char* text :
        {"{Title: 'mine', ' Shapes': [{TYPE: 'Line', origin: [0, 0, '1'], direction: [1, 0, 0]},]}",
         R"({"Title": "mine", "Shapes": [{"Type": "line", "Origin": [0, 0, 1], "Direction": [1, 0, 0]}]})"}) {
        const Imported imported = read(text);
        CHECK(imported.scene.title == "mine");
        CHECK(shapesOf(imported) == "line  0 0 1  1 0 0");
    }
    checkAll({{R"({"Shapes": [{"Type": "Sphere", "Pos": [1, 2, 3], "R": 4}]})", "sphere  1 2 3  4"}});
    checkRefusals({
        {R"({"shapes": [{"type": "sphear"}]})", "did you mean"},
    });
}

TEST_CASE("an indented list of frames pastes as its first, and splits into all of them") {
    const auto frame = [](const std::string& x) {
        return "  {\n    \"shapes\": [\n      {\n        \"type\": \"point\",\n        \"position\": [\n     "
               "     " +
               x + ",\n          2,\n          3\n        ]\n      }\n    ]\n  }";
    };
    const std::string list = "[\n" + frame("1") + ",\n" + frame("7") + "\n]\n";
    CHECK(shapesOf(read(list)) == "point  1 2 3");
    CHECK(mentions(read(list).warnings, "text:14:3: only the first of 2 frames"));

    FrameSplitter splitter("list");
    std::vector<std::string> frames;
    for (const char& c : list) {
        splitter.feed({&c, 1});
        while (const auto line = splitter.next()) {
            CHECK(line->frame == frames.size());
            CHECK(list.substr(line->offset, line->bytes.size()) == line->bytes);
            frames.push_back(shapesOf({.scene = readFrame("list", *line).scene}));
        }
    }
    CHECK(frames == std::vector<std::string>{"point  1 2 3", "point  7 2 3"});
    CHECK_FALSE(splitter.tail());
}
