#include "core/support/meshes.hpp"
#include "support/catch.hpp"
#include "support/scratch_folder.hpp"

#include "formats/mesh/mesh_file.hpp"
#include "formats/scene/scene_open.hpp"
#include "formats/scene/scene_save.hpp"
#include "formats/scene/scene_write.hpp"
#include "platform/png.hpp"
#include "scene/edits.hpp"
#include "scene/measure.hpp"

#include <graze/convert.hpp>
#include <graze/record.hpp>

#include <fmt/format.h>

#include <bit>

namespace graze::viewer {
namespace {

auto containsText(const std::string& part) {
#if __has_include(<catch2/catch_all.hpp>)
    return Catch::Matchers::ContainsSubstring(part);
#else
    return Catch::Matchers::Contains(part);
#endif
}

using testing::ScratchFolder;

template <class Value>
std::string bytesFrom(std::initializer_list<Value> values, std::endian order = std::endian::little) {
    std::string bytes;
    for (const Value value : values) {
        auto raw = std::bit_cast<std::array<char, sizeof(Value)>>(value);
        if (order != std::endian::native) {
            std::ranges::reverse(raw);
        }
        bytes.append(raw.data(), raw.size());
    }
    return bytes;
}

const std::initializer_list<float> corners{0.1F, 0, 0, 1, 0, 0, 0, 1, 2};

std::string plyHeader(std::string_view format) {
    return fmt::format(
        "ply\nformat {} 1.0\ncomment x\nelement vertex 3\nproperty float x\nproperty float y\nproperty float "
        "z\n"
        "element face 1\nproperty list uchar int vertex_indices\nproperty uchar red\nend_header\n",
        format);
}

std::string gltfText(std::string_view buffer, std::string_view nodes = R"({"mesh": 0})") {
    return fmt::format(R"({{"asset": {{"version": "2.0"}}, "scenes": [{{"nodes": [0]}}], "nodes": [{}],
        "meshes": [{{"primitives": [{{"attributes": {{"POSITION": 0}}}}]}}], "buffers": [{{{}"byteLength": 36}}],
        "accessors": [{{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}}],
        "bufferViews": [{{"buffer": 0, "byteLength": 36}}]}})",
                       nodes, buffer);
}

/// One triangle in each format.
std::vector<std::pair<std::string, std::string>> meshSamples() {
    const auto binaryPly = [](std::string_view format, std::endian order) {
        return plyHeader(format) + bytesFrom(corners, order) + '\3' + bytesFrom({0, 1, 2}, order) + '\7';
    };
    std::string json = gltfText("");
    json.resize((json.size() + 3) / 4 * 4, ' ');
    const auto size = static_cast<std::uint32_t>(json.size());
    return {
        {"a.obj", "v 0.1 0 0\nv 1 0 0\nv 0 1 2\nf 1 2/1 -1"},
        {"b.STL",
         "solid my vertex\r\nfacet normal nan nan nan\r\nouter loop\r\nvertex 0.1 0 0\r\nvertex 1 0 0\r\n"
         "vertex 0 1 2e0\r\nendloop\r\nendfacet\r\nendsolid"},
        {"c.stl", fmt::format("{:<80}", "solid, but binary") + bytesFrom({1}) + std::string(12, '\0') +
                      bytesFrom(corners) + "ab"},
        {"d.ply", plyHeader("ascii") + "0.1 0 0\n1 0 0\n0 1 2\n3 0 1 2 7"},
        {"e.ply", binaryPly("binary_little_endian", std::endian::little)},
        {"f.ply", binaryPly("binary_big_endian", std::endian::big)},
        {"g.gltf",
         gltfText(
             R"("uri": "data:application/octet-stream;base64,zczMPQAAAAAAAAAAAACAPwAAAAAAAAAAAAAAAAAAgD8AAABA", )")},
        {"h.glb", "glTF" + bytesFrom({2U, 64 + size, size}) + "JSON" + json + bytesFrom({36}) +
                      std::string("BIN\0", 4) + bytesFrom(corners)}};
}

std::string refusalOf(const std::string& path) {
    try {
        openMeshFile(path);
    } catch (const Failure& failure) {
        return failure.what();
    }
    return "";
}

TEST_CASE("each format of mesh gives the same bits, and no cut file is taken for a whole one", "[mesh]") {
    const ScratchFolder folder;
    const Geometry wanted = Mesh<double>({{0.1F, 0, 0}, {1, 0, 0}, {0, 1, 2}}, {{0, 1, 2}});
    for (const auto& [name, bytes] : meshSamples()) {
        INFO(name);
        CHECK(sameBits(openMeshFile(folder.write(name, bytes), Precision::Float32).shapes.at(0)->geometry,
                       wanted));
        // OBJ has no count and no end, so its first lines are a file too.
        for (std::size_t size = 0; size < bytes.size() && name != "a.obj"; size += 1 + size % 7) {
            INFO(size);
            CHECK_THAT(refusalOf(folder.write(name, bytes.substr(0, size))), containsText(name));
        }
    }
    CHECK(meshOf(openScene((folder.path() / "a.obj").string()).scene.shapes[0]->geometry)->point(0).x == 0.1);
}

TEST_CASE("a mesh file that is damaged or too large says why", "[mesh]") {
    const ScratchFolder folder;
    const auto says = [&](const std::string& name, const std::string& bytes, const std::string& cause) {
        CHECK_THAT(refusalOf(folder.write(name, bytes)), containsText(name) && containsText(cause));
    };
    says("a.stl", std::string(80, ' ') + bytesFrom({0xFFFFFFFFU}),
         "counts 4294967295 triangles, and it holds 0");
    says("b.stl", "solid\nfacet normal 0 0 1\nouter loop\nvertex 0,5 0 0",
         "4:8: expected a number, but found 0,5");
    says("c.ply", "ply\nformat ascii 1.0\nelement face 99999999999\nend_header\n", "the limit is 10000000");
    says("d.ply", plyHeader("ascii") + "0 0 0 1 0 0 0 1 2 3 0 1 3 7", "uses vertex 3, but there are only 3");
    says("e.gltf", gltfText(R"("uri": "gone.bin", )"), "gone.bin");
    says("f.gltf", gltfText(R"("uri": ".", )"), "regular file");
    folder.write("g.bin", bytesFrom(corners));
    says("g.gltf", gltfText(R"("uri": "g.bin", )", R"({"children": [0]})"), "do not form a tree");
    says("j.gltf", R"({"meshes": {}})", "this is glTF 1");
    says("k.gltf", R"({"extensionsRequired": ["KHR_draco_mesh_compression"]})",
         "needs the extension KHR_draco");
    says("h.png", encodePng({1, 1, {0, 0, 0, 0}}), "16-bit");
    says("i.obj", "v 0 0 0\nv 1 0 0\nl 1 2", "lines but no face");
}

TEST_CASE("a glTF node's transform becomes a pose", "[mesh]") {
    const ScratchFolder folder;
    folder.write("a.bin", bytesFrom(corners));
    const std::string path = folder.write(
        "a.gltf",
        gltfText(
            R"("uri": "a.bin", )",
            R"({"name": "arm", "mesh": 0, "translation": [5, 0, 0], "rotation": [0, 0, 1, 0], "children": [1]}, {"mesh": 0, "scale": [2, 2, 2]})"));
    const Scene scene = openMeshFile(path);
    REQUIRE(scene.shapes.size() == 2);
    CHECK(scene.findByName("arm")->geometry.pose->rotation == glm::dquat(0, 0, 0, 1));
    CHECK(surfaceOf(scene.shapes[1]->geometry)->pointAt(2) == Vec(5, -2, 4));
    saveScene(folder.path() / "a.json", scene);
    CHECK(writeScene(openSceneFile(folder.path() / "a.json").scene) == writeScene(scene));
    CHECK(loadMeshFile(path, std::nullopt, Precision::Float64)->content.point(5) == Vec(5, -2, 4));
}

TEST_CASE("points alone become a hull, and a grid of heights a mesh", "[mesh]") {
    const ScratchFolder folder;
    CHECK(kindOf(openMeshFile(folder.write("a.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0")).shapes[0]->geometry) ==
          ShapeKind::Hull);
    for (const char* table : {"# numpy\n0,1,2\n3,4.5,5\n,,\n", "0;1;2\r\n\r\n3;4,5;5", "0 1  2\n 3 4.5 5 ",
                              "\"0\",1,2\n3, \"4.5\" ,5"}) {
        const Soup soup = readHeightTable({"t", table}, Precision::Float64).parts.at(0).soup;
        CHECK((soup.triangles.size() == 4 && soup.points.at(4) == Vec(1, 4.5, 1)));
    }
    CHECK_THROWS_WITH(readHeightTable({"t", "1,2\n3"}, Precision::Float64),
                      "t:2:1: this row has 1 height, and the first has 2");
    CHECK_THROWS_WITH(readHeightTable({"t", "1,,2\n1,2,3"}, Precision::Float64), containsText("t:1:3"));
}

TEST_CASE("a scene keeps the way to a mesh's file, and opens without it", "[mesh]") {
    const ScratchFolder folder;
    std::filesystem::create_directory(folder.path() / "other");
    const std::string mesh = folder.write("a.obj", meshSamples()[0].second);
    const std::string path = folder.write(
        "a.json",
        R"({"shapes": [{"name": "m", "type": "mesh", "file": "a.obj"}, {"type": "point", "position": [0, 0, 0]}]})");
    Scene scene = openScene(path).scene;
    const Path moved = folder.path() / "other" / "b.json";
    saveScene(moved, scene);
    CHECK_THAT(readFile(moved), containsText(R"("file": "../a.obj")"));
    CHECK(sameBits(openSceneFile(moved).scene.shapes[0]->geometry, scene.shapes[0]->geometry));

    setPrecision(scene, Precision::Float32); // The file no longer gives these numbers.
    CHECK(sameBits(readScene({"s", writeScene(scene)}).scene.shapes[0]->geometry, scene.shapes[0]->geometry));

    std::filesystem::remove(mesh);
    const OpenedScene without = openScene(path);
    CHECK(without.scene.shapes.size() == 2);
    CHECK_THAT(without.invalidShapes.at(0), containsText("a.obj"));
    CHECK_THAT(writeScene(without.scene), containsText("a.obj"));
}

TEST_CASE("the recorder stores a mesh that does not change only once", "[mesh]") {
    const ScratchFolder folder;
    const std::string path = (folder.path() / "run.jsonl").string();
    test::MeshLists<float> floor = test::bumpyRing<float>(10);
    {
        record::Recorder recorder(path);
        for (int step = 0; step < 5; ++step) {
            floor.points[0].y = step < 4 ? 0.1F : 0.2F;
            record::Frame frame(recorder);
            frame.pose(frame.mesh("floor", floor.points, floor.triangles, true),
                       glm::vec3(static_cast<float>(step)), glm::quat(1, 0, 0, 0));
        }
        CHECK(recorder.ok());
    }
    CHECK(std::distance(std::filesystem::directory_iterator(folder.path()), {}) == 3);
    const Scene last = openFrame(path, 4).scene;
    CHECK(last.precision == Precision::Float32);
    CHECK(sameBits(last.shapes.at(0)->geometry,
                   posed(convert<double>(floor.mesh(true)), Pose<double>{Vec(4)})));
}

} // namespace
} // namespace graze::viewer
