// GRAZE_RANDOM_ACTIONS and GRAZE_RANDOM_SEED make these runs longer, or other ones.
#include "support/random_user.hpp"
#include "support/scratch_folder.hpp"

#include "formats/scene/scene_write.hpp"

#include <cstdlib>
#include <set>

using namespace graze::viewer;

namespace {

std::uint64_t setting(const char* variable, std::uint64_t usual) {
    const char* text = std::getenv(variable);
    return text != nullptr ? std::stoull(text) : usual;
}

std::string withAllUndone(Document document) {
    document.commitGesture();
    while (!document.undoLabel().empty()) {
        document.undo();
    }
    return writeScene(document.scene());
}

/// Returns each scene that the user began to edit.
std::set<std::string> letLoose(UiDriver& ui, bool roams, const std::vector<std::string>& files = {}) {
    REQUIRE(ui.workbench().files().folder().filename().string().starts_with("graze-test-"));
    RandomUser user(ui, setting("GRAZE_RANDOM_SEED", 1), roams, files);
    const Document& document = ui.workspace().document;
    std::set<std::string> beginnings;
    for (std::uint64_t action = 0; action < setting("GRAZE_RANDOM_ACTIONS", 500); ++action) {
        INFO("action " << action);
        if (document.undoLabel().empty() && !document.inGesture()) {
            beginnings.insert(writeScene(ui.scene()));
        }
        user.act();
        const Camera& camera = ui.workspace().view.camera();
        REQUIRE((isFinite(camera.target) && isFinite(camera.basis[0]) && camera.distance > 0 &&
                 camera.distance < infinity));
        REQUIRE(finishDrawing());
        if (action % 50 == 0) { // Whatever the user has made can be saved and opened again.
            const std::string saved = writeScene(ui.scene());
            REQUIRE(writeScene(readScene({"saved", saved}).scene) == saved);
        }
    }
    return beginnings;
}

} // namespace

TEST_CASE("a random user breaks nothing, and undo restores the first scene bit for bit",
          "[random-user][stays]") {
    UiDriver ui("welcome", {}, {1000, 600});
    const std::string first = writeScene(ui.scene());
    CHECK(letLoose(ui, false) == std::set{first});
    CHECK(writeScene(ui.scene()) != first);
    CHECK(withAllUndone(ui.workspace().document) == first);
}

TEST_CASE("a random user breaks nothing in examples, lessons, pastes and recordings",
          "[random-user][roams][threads]") {
    const graze::testing::ScratchFolder folder;
    std::string frames;
    for (int frame = 0; frame < 30; ++frame) {
        frames +=
            R"({"graze": 1, "shapes": [{"name": "floor", "type": "plane", "normal": [0, 1, 0], "w": 0},)"
            R"({"name": "ball", "type": "sphere", "radius": 4, "center": [0, )" +
            std::to_string(20 - frame) + ", 0]}]}\n";
    }
    UiDriver ui("welcome", {}, {1000, 600});
    const std::vector<std::string> files{folder.write("fall.jsonl", frames),
                                         folder.write("face.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n"),
                                         folder.write("cut.json", frames.substr(0, 70))};
    CHECK(letLoose(ui, true, files).size() > 1);
}
