// A student's way through one lesson.
#pragma once

#include "scene/document.hpp"
#include "tools/lesson/step_view.hpp"

namespace graze::viewer {

class Attempt {
public:
    explicit Attempt(LessonPtr lesson) : lesson_(std::move(lesson)), done_(lesson_->steps.size()) {}

    const Lesson& lesson() const { return *lesson_; }
    std::size_t index() const { return index_; }
    const LessonStep& step() const { return lesson_->steps[index_]; }
    bool atEnd() const { return index_ + 1 == done_.size(); }

    /// The step starts afresh, but stays done if it was.
    void goTo(std::size_t index);
    void predict(double answer);
    /// Brings the view up to date. A goal that a drag only passes through is not done.
    void follow(const Document& document);

    const LessonView& view() const { return view_; }
    /// Why there is no view: a fault in the lesson, or a shape that the student has removed.
    const std::string& fault() const { return fault_; }
    const std::optional<double>& answer() const { return answer_; }
    bool isPrediction() const { return step().goal && step().goal->answer; }
    /// A right prediction stays right while the student plays on.
    bool goalMet() const { return view_.goalMet || predicted_; }

    /// Its goal has been met, or it has none and has been seen.
    bool isDone(std::size_t index) const { return done_[index]; }
    bool isComplete() const;

private:
    LessonPtr lesson_;
    std::vector<bool> done_;
    std::size_t index_ = 0;
    std::optional<double> answer_;
    bool predicted_ = false;
    LessonView view_;
    std::string fault_;
    std::uint64_t revision_ = 0; ///< Of the scene that the view is for.
};

} // namespace graze::viewer
