#include "analysis/judge.hpp"
#include "formats/lesson/lesson_write.hpp"
#include "formats/scene/scene_open.hpp"
#include "formats/scene/scene_write.hpp"
#include "support/catch.hpp"
#include "text/formula/formula.hpp"
#include "tools/lesson/check.hpp"
#include "tools/lesson/step_view.hpp"

#include <set>

namespace graze::viewer {
namespace {

/// One step with those members, about a point that is 4 from a segment.
std::string lessonWith(const std::string& members) {
    return R"({"steps": [{"scene": {"dimension": 2, "shapes": [
        {"name": "p", "type": "point", "position": [3, 4]},
        {"name": "my rod", "type": "segment", "a": [0, 0], "b": [6, 0]}]},
)" + members +
           "}]}";
}

/// Every fault that reading and checking find.
std::string faultsOf(const std::string& text) {
    try {
        std::string all;
        for (const std::string& fault : checkLesson(*readScene({"l.json", text}).lesson)) {
            all += fault;
        }
        return all;
    } catch (const Failure& failure) {
        return failure.what();
    }
}

LessonView firstView(const LoadedScene& loaded) {
    return viewStep(*loaded.lesson, 0, loaded.scene);
}

std::string valueOf(const std::string& expression) {
    const std::string text = lessonWith(
        R"j("values": {"rod": "shape('my rod')"}, "draw": {"at": "p", "label": "`)j" + expression + "`\"}");
    return firstView(readScene({"l.json", text})).marks.at(0).label;
}

TEST_CASE("a lesson has the inverse trigonometric functions", "[lesson]") {
    CHECK(valueOf("degrees(asin(0.5))") == "30");
    CHECK(valueOf("degrees(acos(0.5))") == "60");
    CHECK(valueOf("degrees(atan(tan(pi / 4)))") == "45");
    CHECK(valueOf("degrees(atan2(p.x - 3, -1))") == "180");
}

TEST_CASE("every unknown key of a lesson gets a warning, with the likely one", "[lesson]") {
    const auto warningFor = [](const std::string& members) {
        const Warnings warnings = readScene({"l.json", lessonWith(members)}).warnings;
        return warnings.empty() ? "" : warnings[0].substr(warnings[0].find("unknown"));
    };
    CHECK(warningFor(R"("drawing": [])") == R"(unknown key "drawing" (did you mean "draw"?))");
    CHECK(warningFor(R"("selection": [])") == R"(unknown key "selection" (did you mean "select"?))");
    CHECK(warningFor(R"("draw": {"at": "p", "colour": "p"})") ==
          R"(unknown key "colour" (did you mean "color"?))");
    CHECK(
        warningFor(R"("marks": [])").starts_with(R"(unknown key "marks"; this could also have title, text)"));
    CHECK(warningFor(R"("_note": "mine")").empty());
}

TEST_CASE("a lesson reads and sets sliders and the parameters of points", "[lesson]") {
    const std::string text =
        R"j({"steps": [{"scene": {"dimension": 2, "sliders": [{"name": "k", "value": 1, "max": 9}], "shapes": [
        {"name": "rod", "type": "segment", "a": [0, 0], "b": [0, 0], "formulas": {"b.x": "k"}},
        {"name": "P", "type": "point", "position": [0.5, 0], "from": {"rule": "on", "of": "rod"}}]},
        "set": {"k": 8}, "draw": {"at": "P", "label": "`k` `P.t` `P.x`"},
        "goal": {"task": "", "check": "P.x == 2", "solution": {"P.t": 0.25}}}]})j";
    CHECK(firstView(readScene({"l.json", text})).marks.at(0).label == "8 0.5 4");
    CHECK(faultsOf(text).empty());
}

TEST_CASE("any step of a built-in lesson keeps its marks, values and formulas in a new lesson", "[lesson]") {
    for (const BuiltIn& builtIn : builtInLessons()) {
        const LessonPtr lesson = openExample(builtIn.name).lesson;
        for (std::size_t i = 0; i < lesson->steps.size(); ++i) {
            CAPTURE(builtIn.name, i);
            const Scene scene = lesson->steps[i].startingScene();
            const KeptParts kept = partsOf(*lesson, i);
            const std::string step = writeStep(kept.words, scene, {}, kept);
            const LessonView old = viewStep(*lesson, i, scene);
            const LoadedScene alone = readScene({"l.json", newLessonText("", step)});
            const LessonView now = firstView(alone);
            CHECK((now.formulas == old.formulas && now.text == old.text && now.task == old.task));
            CHECK(std::ranges::equal(now.marks, old.marks, {}, &PlacedMark::points, &PlacedMark::points));
            CHECK((i > 0 || faultsOf(textWithStepReplaced(*lesson, i, step)).empty()));
        }
    }
}

TEST_CASE("a lesson's expressions do arithmetic on fields and on the real answers", "[lesson]") {
    const auto [expression, expected] = GENERATE(table<std::string, std::string>({
        {"1 + 2 * 3 - 8 / 4 / 2", "6"},
        {"-2^2 + 2^3^2 + 2^-1", "508.5"},
        {"1e+2-1", "99"},
        {"not 1 > 2 and (false or 2 >= 2)", "true"},
        {"norm(p)", "5"},
        {"2 * p - rod.b / 2", "(3, 8)"},
        {"cross(rod.b, p)", "(0, 0, 24)"},
        {"dot(perp(rod.b), p.position)", "24"},
        {"clamp(7, 0, 1) + min(3, 2, 4) + max(3, 2)", "6"},
        {"if(p == [3, 4], 'yes: so', 'no')", "yes: so"},
        {"exact(p, rod).distance_squared", "16"},
        {"float32(p, rod).point_b.x", "3"},
        {"exact(p, rod).feature_b", "interior"},
        {"textbook('pythagoras', p, rod).distance", "4"},
        {"exact(rod, p).t + 1", "none"},
        {"exact(rod, p).t < 1 or exact(rod, p).t >= 1", "false"},
        {"1 / 3 : 6", "0.333333"},
        {"1e8 + 1 - 1e8", "1"},
        {"f32(1e8 + 1 - 1e8)", "0"},
        {"f32(dot([1e4, 1, 1e4], [1e4, 1, -1e4]))", "0"},
        {"0 * inf", "nan"},
    }));
    CAPTURE(expression);
    CHECK(valueOf(expression) == expected);
}

TEST_CASE("live numbers become markup, and can be masked", "[lesson]") {
    const std::string text =
        lessonWith(R"j("text": "at `p.x`, $y = `p.y`$", "formulas": "`(-p.x)`^2 = `(9)`")j");
    const LessonView view = firstView(readScene({"l.json", text}));
    CHECK(plainText(parseProse(view.text)) == "at 3, y = 4");
    CHECK(plainText(parseFormula(view.formulas.at(0))) == "(−3)² = 9");
    CHECK(view.maskedFormulas.at(0) == R"(\text{?}^2 = \text{?})");
}

TEST_CASE("a fault in a lesson is named with its place", "[lesson]") {
    const std::string goal = R"("goal": {"task": "Go", )";
    const auto [members, message] = GENERATE_COPY(table<std::string, std::string>({
        {R"("values": {"a": "1 +"})", "expected a number or a name, but found the end"},
        {R"("values": {"a": "b", "b": "a"})", "is defined by way of itself"},
        {R"("values": {"p": "1"})", "p is the name of a shape"},
        {R"("values": {"a": "p.positon"})", R"(did you mean "position"?)"},
        {R"j("values": {"a": "system('ls')"})j", "system: there is no such function"},
        {R"j("values": {"a": "if(true, 1, lenght)", "length": "1"})j", R"(did you mean "length"?)"},
        {R"j("values": {"a": "dot(p)"})j", "dot: expected 2 arguments, but found 1"},
        {R"("values": {"a": "p + 1"})", "expected a vector, but found a number"},
        {R"("values": {"a": ")" + std::string(600, '(') + "\"}", "may have 500 bytes"},
        {R"("values": {"a": ")" + std::string(450, '-') + "1\"}", "nested more than 400 deep"},
        {R"("formulas": ["\\frac{1}{2"])", "unclosed {"},
        {R"("draw": [{"arrow": ["p"]}])", "expected a tail and a tip"},
        {R"("draw": [{"arow": ["p", "p"]}])", "a mark needs one of"},
        {R"("draw": [{"arow": ["p", "p"]}])", R"(did you mean "arrow"?)"},
        {R"("set": {"p.center": [0, 0]})", "one of position"},
        {R"("select": "my rodd")", R"(did you mean "my rod"?)"},
        {goal + R"("check": "p.x > 0", "solution": {}})", "met before the student has done anything"},
        {goal + R"("check": "p.x > 5", "solution": {"p.position": [4, 0]}})", "not met by its solution"},
        {goal + R"("check": "p.x", "solution": {}})", "expected true or false"},
        {goal + R"("check": "answer > 1", "choices": ["a", "b", "c"], "solution": {"answer": 2}})",
         "met by the wrong answer 3"},
        {goal + R"("check": "answer == 3", "choices": ["a", "b"], "solution": {"answer": 3}})",
         "from 1 to 2"},
    }));
    const std::string fault = faultsOf(lessonWith(members));
    CAPTURE(members, fault);
    CHECK(fault.starts_with("l.json:4:"));
    CHECK(fault.find(message) != std::string::npos);
}

TEST_CASE("expressions are read as people type and paste them", "[lesson]") {
    CHECK(valueOf("p.x\u00A0–\u00A01 − +1") == "1");
    CHECK(valueOf("'a\u00A0–'") == "a\u00A0–");
    CHECK(valueOf("max(1, 0x1p+2,)") == "4");
    CHECK(valueOf("-Infinity < 0 and NaN != NaN and True") == "true");
    const std::string text = lessonWith(R"("draw": {"point": ["1.5", /* y */ "p.y",]})");
    CHECK(firstView(readScene({"l.json", text})).marks.at(0).points.at(0) == Vec(1.5, 4, 0));
}

TEST_CASE("a check stops at its limits, and says so", "[lesson]") {
    std::string faulty = "text: '`gone`'";
    for (int i = 0; i < 20; ++i) {
        faulty += "}, {text: '`gone`'";
    }
    CHECK(faultsOf(lessonWith(faulty)).ends_with("step 11: the check stops here, after 10 faults"));

    const std::string label = "{at: 'p', label: '" + std::string(8000, 'a') + "'},";
    std::string marks;
    std::string choices;
    for (int i = 0; i < 200; ++i) {
        marks += label;
        choices += "'c',";
    }
    CHECK(faultsOf(lessonWith("draw: [" + marks +
                              "], goal: {task: 't', check: 'answer == 1', solution: {answer: 1}, choices: [" +
                              choices + "]}"))
              .ends_with("the check has passed its limit of 20000000 operations; split the lesson"));
}

TEST_CASE("scripts of scripts come out as text in time that does not double with each", "[lesson]") {
    std::string markup(5000, 'y');
    std::string expected = '(' + markup + ')';
    for (int level = 0; level < 23; ++level) {
        markup.insert(0, "x^{").append("}");
        expected.insert(0, "x^");
    }
    CHECK(plainText(parseFormula(markup)) == expected);
}

TEST_CASE("values that use each other twice over are worked out once", "[lesson]") {
    std::string values = R"("v0": 1)";
    for (int i = 1; i <= 100; ++i) {
        const std::string last = "v" + std::to_string(i - 1);
        values.append(", v" + std::to_string(i)).append(": '" + last).append(" + " + last).append("'");
    }
    const std::string text = lessonWith("values: {" + values + "}, text: '`v100 == 2^100`'");
    CHECK(firstView(readScene({"l.json", text})).text == "true");
}

TEST_CASE("a lesson is read as people type it, and a new step leaves the rest alone", "[lesson]") {
    const std::string text = "// mine\r\n{' Title ': 'Урок', STEPS: [\r\n"
                             "{Scene: {shapes: [{name: 'точка', type: 'Point', position: ['1', 2, 3]}]},\r\n"
                             " Text: '`точка.y`', formluas: []}, // first\r\n],}";
    const LoadedScene loaded = readScene({"l.json", text});
    CHECK(plainText(parseProse(firstView(loaded).text)) == "2");
    CHECK(loaded.warnings.at(0).find(R"(did you mean "formulas"?)") != std::string::npos);

    const std::string longer =
        textWithStep(*loaded.lesson, writeStep({"Next", "100%s \"so\"", "x^2"}, loaded.scene, {1}));
    const LessonPtr lesson = readScene({"l.json", longer}).lesson;
    CHECK(longer.starts_with("// mine\r\n"));
    CHECK(longer.ends_with("// first\r\n],}"));
    CHECK(lesson->title == "Урок");
    CHECK(writeScene(lesson->steps.at(1).startingScene()) == writeScene(loaded.scene));
    CHECK(lesson->steps[1].selection == std::vector<ShapeId>{1});
    CHECK(viewStep(*lesson, 1, loaded.scene).text == "100%s \"so\"");
}

TEST_CASE("a lesson without steps, or of a later format, is refused", "[lesson]") {
    CHECK(faultsOf(R"({"steps": []})") == "l.json:1:11: steps: a lesson needs at least one");
    CHECK(faultsOf(R"({"steps": [{}]})") == "l.json:1:12: step 1: scene is missing");
    CHECK(faultsOf(R"({"stpes": [{"scene": {}}]})").find(R"(did you mean "steps"?)") != std::string::npos);
    CHECK(faultsOf(R"({"graze": 3, "steps": []})").find("needs a newer Graze") != std::string::npos);
}

TEST_CASE("every built-in step is whole, and survives shapes that collapse", "[lesson]") {
    REQUIRE(builtInLessons().size() >= 13);
    for (const BuiltIn& builtIn : builtInLessons()) {
        const OpenedScene opened = openExample(builtIn.name);
        CAPTURE(builtIn.name);
        REQUIRE(opened.lesson);
        CHECK(opened.warnings.empty());
        CHECK(checkLesson(*opened.lesson).empty());
        for (std::size_t i = 0; i < opened.lesson->steps.size(); ++i) {
            CAPTURE(i);
            const LessonStep& step = opened.lesson->steps[i];
            Scene scene = step.startingScene();
            const LessonView view = viewStep(*opened.lesson, i, scene);
            CHECK_FALSE(
                (view.text.empty() || view.formulas.empty() || view.marks.empty() || view.hint.empty()));
            for (const ShapePtr& shape : step.scene->shapes) {
                std::vector<FieldSetting> zeros;
                for (const Field& field : fieldsOf(shape->geometry)) {
                    const std::string_view part = field.componentName(0);
                    zeros.push_back(
                        {shape->id, fmt::format("{}{}{}", field.key, part.empty() ? "" : ".", part)});
                }
                applySettings(scene, zeros);
                CHECK_NOTHROW(viewStep(*opened.lesson, i, scene));
            }
        }
    }
}

TEST_CASE("every example holds what it expects, and what it reports is a mistake", "[lesson]") {
    std::set<std::string_view> names;
    for (const BuiltIn& lesson : builtInLessons()) {
        names.insert(lesson.name);
    }
    REQUIRE(builtInExamples().size() >= 25);
    for (const BuiltIn& example : builtInExamples()) {
        CAPTURE(example.name);
        CHECK(names.insert(example.name).second);
        const OpenedScene opened = openExample(example.name);
        const Scene& scene = opened.scene;
        CHECK((opened.warnings.empty() && opened.invalidShapes.empty()));
        CHECK_FALSE((scene.title.empty() || scene.notes.empty() || !scene.camera));
        CHECK((example.name == welcomeExample || !scene.queries.empty()));
        for (const Query& query : scene.queries) {
            const PairReport report =
                reportOn(scene, scene.find(query.a), scene.find(query.b), query.tolerance);
            CHECK_FALSE(query.expect.empty());
            CHECK_FALSE(worstFault(judge(query.expect, report.pair, report.exact)));
            CHECK((query.reported.empty() || worstFault(judge(query.reported, report.pair, report.exact))));
        }
    }
}

} // namespace
} // namespace graze::viewer
