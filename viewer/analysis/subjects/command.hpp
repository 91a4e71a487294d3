// The user's own code as a subject: a command that reads one request a line and writes one reply a line.
#pragma once

#include "analysis/subjects/subject.hpp"

namespace graze::viewer {

/// After a crash, a hang, a flood or nonsense, the command is killed and started afresh.
std::unique_ptr<Subject> makeCommandSubject(const std::string& command, std::chrono::milliseconds timeout);

/// The line that a command gets for this pair, without its end.
std::string requestText(const PairCase& pair);

/// A line that is no reply counts as a crash.
Reply readReply(const std::string& line, int dimension);

} // namespace graze::viewer
