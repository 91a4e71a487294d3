#include "failing.hpp"
#include "formats/recording/frame_index.hpp"
#include "formats/scene/scene_open.hpp"
#include "support/catch.hpp"
#include "support/scratch_folder.hpp"

using namespace graze::viewer;
using graze::testing::failureOf;
using graze::testing::ScratchFolder;
using Words = std::vector<std::string>;

namespace {

std::string frame(const std::string& label) {
    return R"({"label": ")" + label + R"(", "shapes": [{"type": "point", "position": [1, 2, 3]}]})";
}

std::string utf16(std::string_view ascii, bool bigEndian) {
    std::string bytes = bigEndian ? "\xFE\xFF" : "\xFF\xFE";
    for (const char c : ascii) {
        bytes += bigEndian ? std::string{'\0', c} : std::string{c, '\0'};
    }
    return bytes;
}

struct Visited {
    Words frames; ///< "label:frame:line"
    Words damaged;
    Words cut;
};

Visited visit(std::string_view content, const std::string& name = "run.jsonl") {
    const ScratchFolder folder;
    Visited seen;
    const auto whole = [&](const OpenedScene& opened) {
        seen.frames.push_back(opened.place ? opened.scene.label + ':' + std::to_string(opened.place->frame) +
                                                 ':' + std::to_string(opened.place->line)
                                           : "scene");
    };
    forEachFrame(folder.write(name, content),
                 {whole, [&](const std::string& message) { seen.damaged.push_back(message); },
                  [&](const std::string& message) { seen.cut.push_back(message); }});
    return seen;
}

bool isOneMessageWith(const Words& messages, std::string_view piece) {
    return messages.size() == 1 && messages[0].find(piece) != std::string::npos;
}

} // namespace

TEST_CASE("a recording reads the same however it was saved") {
    const std::string end = GENERATE("\n", "\r\n", "\r");
    const std::string name = GENERATE("run.jsonl", "run.txt");
    const std::string text =
        "# a run" + end + frame("a") + end + "  " + end + frame("b") + "," + end + "// c" + end + frame("c");
    for (const std::string& bytes : {text, text + end, "\xEF\xBB\xBF" + text, utf16(text + end, false),
                                     utf16(text, true), text + end + std::string(100, '\0')}) {
        const Visited seen = visit(bytes, name);
        CHECK(seen.frames == Words{"a:0:2", "b:1:4", "c:2:6"});
        CHECK(seen.damaged.empty());
        CHECK(seen.cut.empty());
    }
}

TEST_CASE("comments may span lines, and frames may stand in a list") {
    const std::string text = "/* run 1\n" + frame("out") + "\n*/ [\n" + frame("a") +
                             ", // it's {first\n/* {x} */\n/* b */ " + frame("b") + "\n]\n";
    for (const std::string& bytes : {text, utf16(text, false), utf16(text, true)}) {
        const Visited seen = visit(bytes);
        CHECK(seen.frames == Words{"a:0:4", "b:1:6"});
        CHECK(seen.damaged.empty());
    }
    CHECK(isOneMessageWith(visit(frame("a") + "\n/* oops\n" + frame("b") + '\n').damaged,
                           "run.jsonl:2:1: this comment is never closed"));
    CHECK(isOneMessageWith({failureOf([] { visit("[\n{\n\"shapes\": []\n}\n]"); })},
                           "a recording has one scene a line"));
}

TEST_CASE("half a comment at the end of a growing file does not stay as a frame") {
    const ScratchFolder folder;
    FrameIndex index(folder.write("run.jsonl", "/"), "run");
    index.update();
    folder.append("run.jsonl", "/ a run\n");
    index.update();
    CHECK(index.size() == 0);
}

TEST_CASE("frames do not depend on how the bytes arrive") {
    const std::string bytes = utf16(frame("a") + "\r\n\r\n" + frame("b") + "\r\n", false);
    FrameSplitter splitter("run");
    Words seen;
    for (const char& byte : bytes) {
        splitter.feed({&byte, 1});
        while (const auto line = splitter.next()) {
            CHECK(bytes.substr(line->offset, line->bytes.size()) == line->bytes);
            seen.push_back(readFrame("run", *line).scene.label + std::to_string(line->line));
        }
    }
    CHECK(seen == Words{"a1", "b3"});
    CHECK_FALSE(splitter.tail());
}

TEST_CASE("a last line cut at any byte is a warning with its number") {
    const std::string last = frame(R"(braces } and \" in a label)");
    for (std::size_t kept = 1; kept < last.size(); ++kept) {
        const Visited seen = visit(frame("a") + '\n' + last.substr(0, kept) + (kept % 2 == 0 ? "\n" : ""));
        CHECK(seen.frames == Words{"a:0:1"});
        CHECK(seen.damaged.empty());
        CHECK(isOneMessageWith(seen.cut, "run.jsonl:2:"));
    }
}

TEST_CASE("a damaged line is an error, and the frames after it keep their numbers") {
    const std::string damage = GENERATE(R"({"shapes": [{"ty)", "Segmentation fault", R"({"shapes": 3})");
    const Visited seen = visit(frame("a") + '\n' + damage + '\n' + frame("c") + '\n', "piped");
    CHECK(seen.frames == Words{"a:0:1", "c:2:3"});
    CHECK(isOneMessageWith(seen.damaged, "piped:2:"));
    CHECK(seen.cut.empty());
    CHECK(visit(damage + '\n' + frame("b") + '\n' + frame("c"), "piped").frames == Words{"b:1:2", "c:2:3"});
}

TEST_CASE("a whole last line that is wrong is damage, not a cut") {
    CHECK(isOneMessageWith(visit(frame("a") + "\n{\"shapes\": 3}").damaged, "run.jsonl:2:"));
}

TEST_CASE("a scene is not taken for a recording") {
    const std::string spread = "{\n\"shapes\": [\n{\"type\": \"point\", \"position\": [0, 0, 0]},\n"
                               "{\"type\": \"point\", \"position\": [1, 0, 0]}\n]}\n";
    CHECK(visit(spread, "scene.json").frames == Words{"scene"});
    CHECK(visit(spread, "misnamed.jsonl").frames == Words{"scene"});
    CHECK(visit(frame("a") + '\n', "scene.json").frames == Words{"scene"});
}

TEST_CASE("one frame is picked by its number, and is never saved over its recording") {
    const ScratchFolder folder;
    const std::string path = folder.write("run.jsonl", frame("a") + "\nnonsense\n" + frame("c") + "\n{\"sh");
    CHECK(openFrame(path, 2).scene.label == "c");
    CHECK(openSceneFile(path).scene.label == "a");
    CHECK_FALSE(openSceneFile(path).path);
    CHECK(isOneMessageWith({failureOf([&] { openFrame(path, 1); })}, "run.jsonl:2:1"));
    CHECK(isOneMessageWith({failureOf([&] { openFrame(path, 3); })}, "cut short"));
    CHECK(isOneMessageWith({failureOf([&] { openFrame(path, 9); })}, "it has 3 frames"));
    CHECK(isOneMessageWith({failureOf([&] { openFrame(folder.write("one.json", frame("a")), 1); })},
                           "no frame 1"));
    CHECK(isOneMessageWith({failureOf([&] { visit(""); })}, "no frames"));
}
