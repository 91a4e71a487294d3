// What a lesson file holds: steps, each with a scene, words, live formulas, a drawing and perhaps a goal.
#pragma once

#include "scene/scene.hpp"
#include "text/json.hpp"
#include "text/term.hpp"

#include <map>

namespace graze::viewer {

constexpr std::size_t maxLessonBytes = std::size_t{8} << 20;
constexpr std::size_t maxLessonSteps = 1000;
/// For each of a step's values, formulas, marks, choices and settings, and the numbers in one text.
constexpr std::size_t maxStepItems = 200;
constexpr std::size_t maxLessonTextBytes = 8000;

struct Expression {
    Term term;
    std::string_view place; ///< In the lesson's text.
};

/// Words with live numbers among them, each of which is written between backticks.
struct LiveText {
    struct Piece {
        std::string words;
        std::optional<Expression> value; ///< It follows the words.
        int digits = 4;
        bool isFactor = false; ///< It gets brackets if it is negative.
    };

    std::vector<Piece> pieces;
    std::string_view place;
};

enum class LessonMarkKind : std::uint8_t {
    Point,
    Label,
    Segment,
    Arrow,
    Line,
    Ray,
    Polygon,
    Region,
    Circle,
    RightAngle
};

/// One part of a step's drawing.
struct LessonMark {
    LessonMarkKind kind = LessonMarkKind::Point;
    std::vector<Expression> arguments;
    std::optional<Expression> condition;
    LiveText label;
    std::string color; ///< As in formulas.
    bool dashed = false;
    bool bold = false;
    bool isAnswer = false; ///< Not drawn while answers are hidden.
};

/// A new value for one number of a shape, or for a slider.
struct FieldSetting {
    ShapeId shape = 0; ///< 0 for a slider.
    std::string key;   ///< "center.x", or the slider's name.
    double value = 0;
};

struct Goal {
    LiveText task;
    LiveText hint;
    LiveText conclusion; ///< Shown once the goal is met.
    Expression check;
    std::vector<LiveText> choices;
    std::vector<FieldSetting> solution;
    /// The solution of a prediction: a number to type, or a choice counted from 1.
    std::optional<double> answer;
};

struct LessonStep {
    std::string title;
    LiveText text;
    std::shared_ptr<const Scene> scene; ///< The same as the previous step's, if it has none of its own.
    std::vector<FieldSetting> settings;
    std::vector<ShapeId> selection;
    bool showsDepth = false;
    std::map<std::string, Expression, std::less<>> values; ///< Later steps see them too.
    std::vector<LiveText> formulas;
    std::vector<LessonMark> marks;
    std::optional<Goal> goal;
    std::string_view place;

    Scene startingScene() const;
};

void applySettings(Scene& scene, const std::vector<FieldSetting>& settings);

/// It keeps its text, so that a fault found later still has a place, and an added step leaves the rest
/// of the file as its author wrote it.
struct Lesson {
    Lesson(std::string sourceName, std::string_view sourceText)
        : text(sourceText), source{std::move(sourceName), text} {}
    Lesson(const Lesson&) = delete;
    Lesson& operator=(const Lesson&) = delete;

    std::string text;
    Source source;
    std::string title;
    std::string summary;
    std::vector<LessonStep> steps; ///< At least one.
};

using LessonPtr = std::shared_ptr<const Lesson>;

} // namespace graze::viewer
