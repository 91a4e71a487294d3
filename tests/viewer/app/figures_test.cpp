// Pictures for slides: SVG, and the style of a PNG.
#include "formats/lesson/lesson.hpp"
#include "scene/edits.hpp"
#include "support/catch.hpp"
#include "support/scratch_folder.hpp"
#include "support/stride.hpp"
#include "support/ui_driver.hpp"
#include "text/ascii.hpp"
#include "text/formula/formula.hpp"
#include "tools/lesson/step_view.hpp"

#include <set>

namespace graze::viewer {
namespace {

constexpr glm::ivec2 figureSize(660, 600);

std::size_t occurrences(std::string_view text, std::string_view piece) {
    std::size_t count = 0;
    for (std::size_t at = text.find(piece); at != std::string_view::npos; at = text.find(piece, at + 1)) {
        ++count;
    }
    return count;
}

/// The content of each of its text elements.
std::vector<std::string> textsIn(std::string_view svg) {
    std::vector<std::string> texts;
    for (std::size_t end = svg.find("</text>"); end != std::string_view::npos;
         end = svg.find("</text>", end + 1)) {
        const std::size_t start = svg.rfind('>', end) + 1;
        texts.emplace_back(svg.substr(start, end - start));
    }
    return texts;
}

/// Scripts only tell letters apart, and Δ is part of the next letter's name.
void collectLetters(const Formula& formula, std::set<std::string>& letters) {
    if (formula.kind == Formula::Kind::Variable) {
        letters.insert(formula.text);
    }
    for (const Formula& part :
         std::span(formula.parts).first(formula.kind == Formula::Kind::Scripts ? 1 : formula.parts.size())) {
        collectLetters(part, letters);
    }
}

bool standsAloneIn(const std::string& text, const std::string& letter) {
    for (std::size_t at = text.find(letter); at != std::string::npos; at = text.find(letter, at + 1)) {
        if ((at == 0 || !isLetter(text[at - 1])) && !isLetter(text[at + letter.size()])) {
            return true;
        }
    }
    return false;
}

TEST_CASE("every letter of a lesson's formulas is in its picture, and the formulas are under it",
          "[figures]") {
    testing::Stride stride;
    UiDriver ui;
    for (const BuiltIn& builtIn : builtInLessons()) {
        for (OpenedScene opened = openExample(builtIn.name); opened.step < opened.lesson->steps.size();
             ++opened.step) {
            if (stride.skips()) {
                continue;
            }
            CAPTURE(builtIn.name, opened.step);
            ui.workbench().files().show(opened);
            ui.workspace().predicting = false;
            const std::string svg = ui.workbench().svg({760, 800}, 1, {.grid = false, .axes = false});
            const std::size_t caption = svg.find(R"(id="formulas")");
            const std::vector<std::string> labels = textsIn(svg.substr(0, caption));
            std::set<std::string> letters;
            for (const std::string& formula : viewStep(*opened.lesson, opened.step, ui.scene()).formulas) {
                collectLetters(parseFormula(formula), letters);
            }
            for (const std::string& letter : letters) {
                CAPTURE(letter);
                CHECK(std::ranges::any_of(
                    labels, [&](const std::string& label) { return standsAloneIn(label, letter); }));
                CHECK(std::ranges::count(textsIn(svg.substr(caption)), letter) > 0);
            }
        }
    }
}

TEST_CASE("every type of shape is a few paths in an SVG, where the window has its colour", "[figures]") {
    UiDriver ui(R"({"shapes": []})");
    for (const int dimension : {3, 2}) {
        for (const ShapeKind kind : shapeKindsFor(dimension)) {
            CAPTURE(typeKey(kind), dimension);
            Scene scene{.dimension = dimension};
            addShape(scene, unitGeometry(kind, dimension), "it");
            ui.workbench().files().show({{scene}});
            const std::string svg = ui.workbench().svg(figureSize, 1, {.grid = false, .axes = false});
            CHECK(textsIn(svg) == std::vector<std::string>{"it"});
            CHECK(occurrences(svg, "#56b4e9") >= 2);
            CHECK(svg.size() < 40'000);
            CHECK(occurrences(svg, "nan") + occurrences(svg, "<image") == 0);
        }
    }
}

TEST_CASE("lines behind a surface are dashed, and those in front are not", "[figures]") {
    const auto dashedPaths = [](const std::string& cover, double z) {
        UiDriver ui(R"({"camera": {"eye": [0, 0, 12]}, "queries": [], "shapes": [)" + cover +
                    R"(, {"type": "line", "origin": [-3, 0.1, )" + std::to_string(z) +
                    R"(], "direction": [1, 0, 0]}]})");
        return occurrences(ui.workbench().svg(figureSize, 1, {.grid = false}),
                           R"(stroke="#2fc79c" stroke-opacity="0.55")");
    };
    for (const std::string cover :
         {R"({"type": "sphere", "center": [0, 0, 0], "radius": 1})",
          R"({"type": "aabb", "min": [-1, -1, -1], "max": [1, 1, 1]})",
          R"({"type": "cone", "apex": [0, 1, 0], "base": [0, -1, 0], "radius": 1})",
          R"({"type": "mesh", "points": [[-1, -1, 0], [1, -1, 0], [0, 1, 0]], "triangles": [[0, 1, 2]]})"}) {
        CAPTURE(cover);
        CHECK(dashedPaths(cover, -2) == 1);
        CHECK(dashedPaths(cover, 2) == 0);
    }
}

TEST_CASE("a picture that is made at once, as on the command line, has the labels of the window",
          "[figures]") {
    testing::Stride stride;
    UiDriver ui;
    for (const BuiltIn& example : builtInExamples()) {
        if (!stride.skips()) {
            CAPTURE(example.name);
            ui.workbench().files().show(openExample(example.name));
            const std::vector<std::string> atOnce = textsIn(ui.workbench().svg(figureSize, 1));
            ui.workbench().advance(1);
            CHECK(textsIn(ui.workbench().svg(figureSize, 1)) == atOnce);
        }
    }
}

TEST_CASE("a picture is cropped, and has the background and the labels that are asked for", "[figures]") {
    UiDriver ui(
        R"({"camera": {"eye": [0, 0, 12]}, "shapes": [{"name": "ball", "type": "sphere", "center": [1, 1, 0], "radius": 1}]})");
    PictureStyle style{.grid = false, .axes = false, .crop = true, .background = Background::Transparent};
    const Image clear = ui.workbench().picture(figureSize, 1, style);
    CHECK((clear.width > 170 && clear.width < 240 && clear.height > 170 && clear.height < 240));
    CHECK(clear.rgba[3] == 0);
    const auto middle = 4 * static_cast<std::size_t>(clear.height / 2 * clear.width + clear.width / 2 + 20);
    CHECK((clear.rgba[middle + 3] > 30 && clear.rgba[middle + 3] < 130));
    CHECK(looksLike(pixelOf(clear, {clear.width / 2 + 20, clear.height / 2}), themeFor(false).palette[0]));
    CHECK(occurrences(ui.workbench().svg(figureSize, 1, style), "<rect width") == 0);

    style.background = Background::White;
    style.labelSize = 48;
    const Image white = ui.workbench().picture(figureSize, 1, style);
    CHECK(pixelOf(white, {0, 0}) == Color(1));
    CHECK(white.height > clear.height + 15);
    const std::string svg = ui.workbench().svg(figureSize, 1, style);
    CHECK(occurrences(svg, "<rect width") == 1);
    CHECK(std::abs(std::stod(svg.substr(svg.find("width=") + 7)) - white.width) < 16);
}

TEST_CASE("the window saves an SVG, and copies a picture", "[figures]") {
    const testing::ScratchFolder folder;
    UiDriver ui;
    ui.press('P', withCtrlShift);
    ui.click("Grid");
    ui.fill("Label size", "500");
    CHECK(ui.shows("from 6 to 96"));
    ui.press('P', withCtrlShift);
    ui.fill("Label size", "24");
    ui.fill("File name", (folder.path() / "figure.png").string());
    CHECK(ui.shows("Graze writes SVG here, not .png"));
    ui.fill("File name", (folder.path() / "figure").string());
    const std::string svg = readFile(folder.path() / "figure.svg");
    CHECK(std::ranges::count(textsIn(svg), "ramp") == 1);
    CHECK(occurrences(svg, "#8b97b3") == 0);

    std::string copied;
    ui.workspace().clipboard.writePicture = [&](std::string_view png) { copied = png; };
    ui.run("file.copy_picture");
    CHECK(copied.starts_with("\x89PNG"));
}

} // namespace
} // namespace graze::viewer
