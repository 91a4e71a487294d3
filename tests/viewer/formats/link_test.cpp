#include "formats/lesson/lesson.hpp"
#include "formats/link/link.hpp"
#include "formats/link/packing.hpp"
#include "formats/scene/scene_write.hpp"
#include "scene/random.hpp"
#include "support/catch.hpp"
#include "support/scratch_folder.hpp"

namespace graze::viewer {
namespace {

std::string linkTo(const std::string& header, const std::string& file) {
    return "https://example.org/graze/#v=1&scene=" + packed(header + '\n' + file);
}

std::string refusalOfLink(const std::string& link) {
    try {
        openLink(link);
    } catch (const Failure& failure) {
        return failure.what();
    }
    return "it was opened";
}

TEST_CASE("a link holds every example and every type of shape, bit for bit") {
    std::vector<Scene> scenes(1);
    for (const ShapeKind kind : allShapeKinds) {
        scenes[0].add(
            {.name = "шар <b> " + std::string(typeKey(kind)),
             .geometry = {unitGeometry(kind).shape, Pose<double>{{0.1, -0.0, 5e-324}, {4, 1, 0, 1}}}});
    }
    for (const BuiltIn& example : builtInExamples()) {
        scenes.push_back(openExample(example.name).scene);
        CHECK(writeScene(openLink(builtInFragment(example.name)).scene) == writeScene(scenes.back()));
    }
    for (const Scene& scene : scenes) {
        const std::string fragment = sceneFragment(scene, {.selection = {scene.shapes.back()->id}});
        const OpenedScene opened = openScene("http://localhost/" + fragment);
        CHECK(writeScene(opened.scene) == writeScene(scene));
        CHECK(opened.view->selection == std::vector{opened.scene.shapes.back()->id});
        CHECK_FALSE(opened.path);
    }
}

TEST_CASE("every step of a lesson has a link, which is short if the lesson is built in") {
    for (const BuiltIn& builtIn : builtInLessons()) {
        const LessonPtr lesson = openExample(builtIn.name).lesson;
        const std::size_t last = lesson->steps.size() - 1;
        CHECK(lessonFragment(*lesson, last) == builtInFragment(builtIn.name, last));
        const std::string text = lesson->text + "// Mine.";
        for (const LessonPtr& shared : {lesson, readScene({"mine.json", text}).lesson}) {
            const OpenedScene opened = openLink(lessonFragment(*shared, last));
            CHECK(opened.step == last);
            CHECK(opened.lesson->text.ends_with(shared->text));
        }
    }
}

TEST_CASE("a link carries a mesh's triangles, and never reads a file") {
    const testing::ScratchFolder folder;
    const std::string mesh = folder.write("face.obj", "v 0 0 0\nv 1 0 0\nv 0 0.1 0\nf 1 2 3\n");
    const Scene scene = openScene(mesh).scene;
    const std::string named = writeScene(scene);
    REQUIRE(named.find("face.obj") != std::string::npos);
    const Scene opened = openLink(sceneFragment(scene)).scene;
    CHECK(sameBits(opened.shapes.at(0)->geometry, scene.shapes.at(0)->geometry));
    for (const std::string& file : {named, R"({"steps": [{"scene": )" + named + "}]}"}) {
        CHECK(refusalOfLink(linkTo("{}", file)).find("a link cannot name a file") != std::string::npos);
    }
}

TEST_CASE("a link that has lost or changed any letter is refused, and one that mail has wrapped is not") {
    const Scene scene = openExample("ray-triangle").scene;
    const std::string whole = sceneFragment(scene);
    for (std::size_t i = 0; i < whole.size(); i += 7) {
        CHECK_THROWS_AS(openLink(whole.substr(0, i)), Failure);
        std::string changed = whole;
        changed[i] = changed[i] == 'x' ? 'y' : 'x';
        CHECK_THROWS_AS(openLink(changed), Failure);
    }
    const std::string wrapped = ' ' + whole.substr(0, 70) + "\r\n" + whole.substr(70) + '\n';
    CHECK(isLink(wrapped));
    CHECK(writeScene(openLink(wrapped).scene) == writeScene(scene));
}

TEST_CASE("a link that cannot be opened names the cause") {
    const std::string point = R"({"shapes": [{"type": "point", "position": [0, 0, 0]}]})";
    const auto camera = [&](const std::string& distance, const std::string& up) {
        return linkTo(
            R"({"camera": {"target": [0, 0, 0], "right": [1, 0, 0], "back": [0, 0, 1], "distance": )" +
                distance + R"(, "up": )" + up + "}}",
            point);
    };
    const std::vector<std::pair<std::string, std::string>> links{
        {camera("1", "[0, 1, 0]"), "it was opened"},
        {camera("0", "[0, 1, 0]"), "a positive distance"},
        {camera("NaN", "[0, 1, 0]"), "a positive distance"},
        {camera("1", "[0, 2, 0]"), "perpendicular unit vectors"},
        {"https://example.org/", "holds no scene"},
        {"#v=1", "holds no scene"},
        {"#v=2&open=welcome", "has version 2"},
        {"#v=one&open=welcome", "not a whole number"},
        {"#v=1&step=-1&open=welcome", "not a whole number"},
        {"#v=1&step=1&open=welcome", "there is no frame 1"},
        {"#v=1&open=welcom", R"(did you mean "welcome"?)"},
        {"#v=1&scene=", "damaged or cut short"},
        {"#v=1&scene=%%%", "damaged or cut short"},
        {"#v=1&scene=" + std::string(maxLinkCharacters, 'A'), "the limit is 1000000"},
        {linkTo("{}", std::string(maxLinkedBytes, ' ')), "more than the limit of 8 MiB"},
        {linkTo("{}", "[1"), "<link>:2:"},
        {linkTo(R"({"selected": [1]})", point), "places of different shapes"},
        {linkTo(R"({"selected": [0, 0]})", point), "places of different shapes"},
    };
    for (const auto& [link, cause] : links) {
        const std::string refusal = refusalOfLink(link);
        CAPTURE(refusal, cause);
        CHECK(refusal.find(cause) != std::string::npos);
    }
}

TEST_CASE("no link is made that could not be opened") {
    CHECK_THROWS_AS(sceneFragment({.notes = std::string(maxLinkedBytes, 'a')}), Failure);
    Scene noise;
    Random random(1);
    while (noise.notes.size() < 2 * maxLinkCharacters) {
        noise.notes += static_cast<char>(random.whole('a', 'z'));
    }
    CHECK_THROWS_AS(sceneFragment(noise), Failure);
}

} // namespace
} // namespace graze::viewer
