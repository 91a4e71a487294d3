// Choosing the code under test, and what it says about the current pair.
#pragma once

#include "analysis/subjects/live_subject.hpp"
#include "interaction/commands.hpp"

#include <functional>

namespace graze::viewer {

class SubjectPanel {
public:
    /// `pair` may be null. Returns another choice, once the user has made one: typing starts nothing.
    std::optional<SubjectChoice> draw(const SubjectChoice& choice, const SubjectInfo& info,
                                      const PairCase* pair);

private:
    bool typingCommand_ = false;
    bool focus_ = false;
    std::string command_;
};

/// The subject's line in a table of verdicts.
void drawSubjectRow(const SubjectInfo& info, const LiveSubject::State& state);

/// One sentence on whether it is right, and if not, how. Taking the room of `leastLines` keeps what
/// follows from jumping as the sentence changes.
void drawSubjectRemark(const SubjectInfo& info, const LiveSubject::State& state, int leastLines = 1);

/// Leads to Explain, if the subject is wrong and has steps to show.
void drawSubjectStepsLink(const SubjectInfo& info, const LiveSubject::State& state, Commands& commands);

} // namespace graze::viewer
