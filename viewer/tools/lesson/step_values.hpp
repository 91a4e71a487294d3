// Works out a step's expressions for the scene as it stands.
#pragma once

#include "formats/lesson/lesson.hpp"
#include "scene/names.hpp"
#include "tools/lesson/value.hpp"

#include <functional>

namespace graze::viewer {

/// Each named value and each query is worked out once, and only if something needs it.
class StepValues {
public:
    static constexpr int maxDepth = 400;
    static constexpr std::size_t maxQueries = 100;

    /// `answer` is the student's prediction, if they have made one.
    StepValues(const Lesson& lesson, std::size_t step, const Scene& scene, std::optional<double> answer);

    /// Throws a Failure that gives the place of the expression at fault.
    Value evaluate(const Expression& expression);
    /// The same, for faults that `use` finds in the value.
    void evaluate(const Expression& expression, const std::function<void(const Value&)>& use);

    [[noreturn]] void fail(std::string_view place, std::string_view message) const;

    const ShapeNames& shapes() const { return shapes_; }
    /// The work done so far, in units of about one operation.
    std::size_t effort() const { return effort_; }

private:
    Value valueOf(const Term& term, Precision precision);
    Value member(const Value& owner, std::string_view name) const;
    Value named(const std::string& name);
    Value called(const Term& call, Precision precision);
    Value queried(const std::string& solver, const Shape& a, const Shape& b);
    [[noreturn]] void failForName(std::string_view name) const;

    const Lesson& lesson_;
    std::span<const LessonStep> steps_; ///< This one, and those before it.
    const Scene& scene_;
    ShapeNames shapes_;
    std::map<std::string, std::optional<Value>, std::less<>> named_; ///< Empty while it is being worked out.
    std::map<std::tuple<std::string, ShapeId, ShapeId>, Value> queries_;
    std::string_view place_;
    int depth_ = 0;
    std::size_t effort_;
};

} // namespace graze::viewer
