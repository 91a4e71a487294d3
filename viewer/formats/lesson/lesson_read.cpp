#include "formats/lesson/lesson_read.hpp"

#include "formats/lesson/lesson.hpp"
#include "scene/field_formulas.hpp"
#include "scene/names.hpp"
#include "scene/sliding.hpp"
#include "text/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace graze::viewer {
namespace {

struct MarkForm {
    std::string_view key;
    std::size_t fewest;
    std::size_t most;
    std::string_view arguments;
};

/// In the order of LessonMarkKind.
constexpr std::array<MarkForm, 10> markForms{{{"point", 1, 1, "a position"},
                                              {"at", 1, 1, "a position"},
                                              {"segment", 2, 2, "two ends"},
                                              {"arrow", 2, 2, "a tail and a tip"},
                                              {"line", 2, 2, "a point and a direction"},
                                              {"ray", 2, 2, "a point and a direction"},
                                              {"polygon", 3, maxStepItems, "three or more corners"},
                                              {"region", 3, maxStepItems, "three or more corners"},
                                              {"circle", 2, 3, "a centre, a radius and perhaps a normal"},
                                              {"right_angle", 3, 3, "a corner and a point on each arm"}}};

void limit(const ObjectReader& reader, const Json& value, std::size_t count, std::string_view noun,
           std::size_t most = maxStepItems) {
    if (count > most) {
        reader.fail(value, fmt::format("there are {}, and the limit is {}", counted(count, noun), most));
    }
}

/// A lone value counts as a list of one.
std::span<const Json> itemsOf(const ObjectReader& reader, const Json* value) {
    if (value == nullptr || value->kind != Json::Kind::Array) {
        return {value, value == nullptr ? 0U : 1U};
    }
    limit(reader, *value, value->items.size(), "item");
    return value->items;
}

std::span<const Json> membersOf(const ObjectReader& reader, const Json* value) {
    if (value == nullptr) {
        return {};
    }
    limit(reader, *value, value->items.size(), "item");
    return reader.child(*value, reader.owner()).json().items;
}

Expression parsed(const ObjectReader& reader, const Json& value, std::string_view text) {
    try {
        return {parseTerm(text), value.text};
    } catch (const Failure& failure) {
        reader.fail(value, fmt::format("in \"{}\": {}", excerpt(text), failure.what()));
    }
}

/// A vector may be a JSON list, whose items are numbers or expressions.
std::string expressionText(const ObjectReader& reader, const Json& value) {
    if (value.kind != Json::Kind::Array) {
        return reader.text(value);
    }
    const auto textOf = [&](const Json& item) { return expressionText(reader, item); };
    return '[' + joined(itemsOf(reader, &value), ", ", textOf) + ']';
}

Expression readExpression(const ObjectReader& reader, const Json& value) {
    return parsed(reader, value, expressionText(reader, value));
}

/// "x", "(x)" or "x : 9".
LiveText::Piece readLiveNumber(const ObjectReader& reader, const Json& value, std::string_view text) {
    LiveText::Piece piece;
    const std::size_t colon = text.rfind(':');
    if (const auto digits =
            colon == std::string_view::npos ? std::nullopt : parseNumber(text.substr(colon + 1))) {
        if (!(*digits >= 1 && *digits <= 17)) {
            reader.fail(value,
                        fmt::format("in \"{}\": expected 1 to 17 digits after the colon", excerpt(text)));
        }
        piece.digits = static_cast<int>(*digits);
        text = text.substr(0, colon);
    }
    text = trimmed(text);
    piece.isFactor = text.starts_with('(') && text.ends_with(')');
    piece.value = parsed(reader, value, text);
    return piece;
}

LiveText readLiveText(const ObjectReader& reader, const Json* value) {
    if (value == nullptr) {
        return {};
    }
    const std::string whole = reader.text(*value);
    limit(reader, *value, whole.size(), "byte", maxLessonTextBytes);
    LiveText live{.place = value->text};
    for (std::string_view rest = whole; !rest.empty();) {
        const std::size_t opening = rest.find('`');
        const std::size_t closing = opening == std::string_view::npos ? opening : rest.find('`', opening + 1);
        if (closing == std::string_view::npos) {
            live.pieces.push_back({std::string(rest)});
            break;
        }
        live.pieces.push_back(
            readLiveNumber(reader, *value, rest.substr(opening + 1, closing - opening - 1)));
        live.pieces.back().words = rest.substr(0, opening);
        rest.remove_prefix(closing + 1);
    }
    limit(reader, *value, live.pieces.size(), "live number");
    return live;
}

std::vector<LiveText> readLiveTexts(ObjectReader& reader, std::string_view key) {
    std::vector<LiveText> texts;
    for (const Json& item : itemsOf(reader, reader.optional(key))) {
        texts.push_back(readLiveText(reader, &item));
    }
    return texts;
}

LessonMark readMark(ObjectReader reader) {
    const auto form = std::ranges::find_if(
        markForms, [&](const MarkForm& each) { return reader.optional(each.key) != nullptr; });
    if (form == markForms.end()) {
        std::array<std::string_view, markForms.size()> keys;
        std::ranges::transform(markForms, keys.begin(), &MarkForm::key);
        std::string hint;
        for (const Json& member : membersOf(reader, &reader.json())) {
            hint = hint.empty() ? didYouMean(member.key(), keys) : hint;
        }
        reader.fail(reader.json(),
                    fmt::format("draw: a mark needs one of {}{}", fmt::join(keys, ", "), hint));
    }
    LessonMark mark{static_cast<LessonMarkKind>(form - markForms.begin())};
    const Json& arguments = reader.required(form->key);
    const bool onePosition = form->most == 1 && arguments.items.size() > 1;
    for (const Json& item : onePosition ? std::span(&arguments, 1) : itemsOf(reader, &arguments)) {
        mark.arguments.push_back(readExpression(reader, item));
    }
    if (mark.arguments.size() < form->fewest || mark.arguments.size() > form->most) {
        reader.fail(arguments, fmt::format("{}: expected {}", form->key, form->arguments));
    }
    if (const Json* condition = reader.optional("if")) {
        mark.condition = readExpression(reader, *condition);
    }
    mark.label = readLiveText(reader, reader.optional("label"));
    mark.color = trimmed(reader.optionalText("color"));
    mark.dashed = reader.optionalBoolean("dashed").value_or(false);
    mark.bold = reader.optionalBoolean("bold").value_or(false);
    mark.isAnswer = reader.optionalBoolean("answer").value_or(false);
    reader.warnOfRest();
    return mark;
}

/// The scene that the steps are about, until one of them has its own.
struct Stage {
    explicit Stage(Scene read) : scene(std::make_shared<const Scene>(std::move(read))), names(*scene) {}

    std::shared_ptr<const Scene> scene;
    ShapeNames names;
};

std::array<double, 4> readComponents(const ObjectReader& reader, const Json& member, const Field& field,
                                     const Scene& scene) {
    if (field.size() == 1) {
        return {reader.number(member, scene.precision)};
    }
    if (field.size() == 3) {
        const Vec vector = reader.vector(member, scene.precision, scene.dimension);
        return {vector.x, vector.y, vector.z};
    }
    ObjectReader parts = reader.child(member, reader.owner());
    const auto part = [&](int i) {
        return parts.optionalNumber(field.componentName(i), scene.precision).value_or(0);
    };
    return {part(0), part(1), part(2), part(3)};
}

/// "ball.center": [1, 2, 3], "P.t": 0.5 for a point on a line, or "k": 2 for a slider.
void readSetting(const ObjectReader& reader, const Json& member, const Stage& stage,
                 std::vector<FieldSetting>& settings) {
    const Scene& scene = *stage.scene;
    const std::string key = member.key();
    if (scene.findSlider(key) != nullptr) {
        const double value = reader.number(member);
        if (!(value >= scene.findSlider(key)->min && value <= scene.findSlider(key)->max)) {
            reader.fail(member, excerpt(key) + ": this is not between the slider's min and max");
        }
        settings.push_back({0, key, value});
        return;
    }
    std::size_t dot = key.rfind('.');
    for (const std::string_view group : {".pose.", ".motion."}) {
        if (key.rfind(group) != std::string::npos && !stage.names.find(key.substr(0, dot))) {
            dot = key.rfind(group);
        }
    }
    const Shape& shape = shapeCalled(reader, member, stage.names, key.substr(0, dot));
    if (shape.isDetermined()) {
        reader.fail(member, fmt::format("{} follows other shapes; set those", excerpt(shape.name)));
    }
    const std::string name = dot == std::string::npos ? "" : key.substr(dot + 1);
    if (name == parameterKey && parameterOf(scene, shape)) {
        settings.push_back({shape.id, name, reader.number(member)});
        return;
    }
    std::vector<std::string_view> known;
    for (const Field& field : fieldsOf(shape.geometry)) {
        known.push_back(field.key);
        if (sameWord(field.key, name)) {
            const std::array<double, 4> components = readComponents(reader, member, field, scene);
            for (int i = 0; i < field.size(); ++i) {
                settings.push_back({shape.id, field.keyOf(i), components[static_cast<std::size_t>(i)]});
            }
            return;
        }
    }
    reader.fail(member, fmt::format("{}: expected the shape's name, a dot and one of {}", excerpt(key),
                                    fmt::join(known, ", ")));
}

Goal readGoal(ObjectReader reader, const Stage& stage) {
    Goal goal{.task = readLiveText(reader, &reader.required("task")),
              .hint = readLiveText(reader, reader.optional("hint")),
              .conclusion = readLiveText(reader, reader.optional("then")),
              .check = readExpression(reader, reader.required("check")),
              .choices = readLiveTexts(reader, "choices")};
    const Json& solution = reader.required("solution");
    for (const Json& member : membersOf(reader, &solution)) {
        if (member.hasKey("answer")) {
            goal.answer = reader.number(member);
        } else {
            readSetting(reader, member, stage, goal.solution);
        }
    }
    if (!goal.choices.empty() &&
        !(goal.answer >= 1 && goal.answer <= static_cast<double>(goal.choices.size()))) {
        reader.fail(solution, fmt::format(R"(solution: expected {{"answer": N}}, with N from 1 to {})",
                                          goal.choices.size()));
    }
    reader.warnOfRest();
    return goal;
}

LessonStep readStep(ObjectReader reader, std::optional<Stage>& stage, Warnings& invalidShapes, int format) {
    LessonStep step{.title = reader.optionalText("title"),
                    .text = readLiveText(reader, reader.optional("text")),
                    .showsDepth = reader.optionalBoolean("depth").value_or(false),
                    .formulas = readLiveTexts(reader, "formulas"),
                    .place = reader.json().text};
    if (const Json* scene = stage ? reader.optional("scene") : &reader.required("scene")) {
        stage.emplace(readScene(reader.child(*scene, ""), invalidShapes, nullptr, format));
    }
    step.scene = stage->scene;
    for (const Json& member : membersOf(reader, reader.optional("set"))) {
        readSetting(reader, member, *stage, step.settings);
    }
    for (const Json& name : itemsOf(reader, reader.optional("select"))) {
        step.selection.push_back(shapeCalled(reader, name, stage->names, reader.text(name)).id);
    }
    for (const Json& member : membersOf(reader, reader.optional("values"))) {
        if (!step.values.emplace(trimmed(member.key()), readExpression(reader, member)).second) {
            reader.fail(member, fmt::format("values: {} is given twice", excerpt(member.key())));
        }
    }
    for (const Json& mark : itemsOf(reader, reader.optional("draw"))) {
        step.marks.push_back(readMark(reader.child(mark, reader.owner())));
    }
    if (const Json* goal = reader.optional("goal")) {
        step.goal = readGoal(reader.child(*goal, reader.owner() + ": goal"), *stage);
    }
    reader.warnOfRest();
    return step;
}

} // namespace

bool isLesson(const Json& root) {
    return root.kind == Json::Kind::Object && root.find("shapes") == nullptr &&
           std::ranges::any_of(root.items, [](const Json& item) {
               return item.hasKey("steps") || (!item.items.empty() && item.items[0].find("scene") != nullptr);
           });
}

LoadedScene readLesson(const Source& source) {
    if (source.text.size() > maxLessonBytes) {
        source.fail(source.text,
                    fmt::format("a lesson may have {} MiB, and this is larger", maxLessonBytes >> 20));
    }
    const auto lesson = std::make_shared<Lesson>(source.name, source.text);
    const Json json = parseJson(lesson->source);
    Warnings warnings;
    ObjectReader root(lesson->source, json, "", warnings);
    const int format = readFormatVersion(root);
    lesson->title = root.optionalText("title");
    lesson->summary = root.optionalText("summary");
    const Json& steps = root.required("steps");
    limit(root, steps, root.list(steps).size(), "step", maxLessonSteps);
    if (steps.items.empty()) {
        root.fail(steps, "steps: a lesson needs at least one");
    }
    std::optional<Stage> stage;
    Warnings invalidShapes; // A lesson may show one on purpose.
    for (const Json& step : steps.items) {
        lesson->steps.push_back(readStep(root.child(step, fmt::format("step {}", lesson->steps.size() + 1)),
                                         stage, invalidShapes, format));
    }
    root.warnOfRest();
    return {
        .scene = lesson->steps.front().startingScene(), .warnings = std::move(warnings), .lesson = lesson};
}

} // namespace graze::viewer
