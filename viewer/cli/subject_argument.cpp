#include "cli/subject_argument.hpp"

#include "analysis/subjects/built_in.hpp"
#include "platform/failure.hpp"
#include "text/text.hpp"

namespace graze::viewer {

void SubjectArgument::declare(std::vector<Option>& options) {
    options.push_back(
        {"--subject", &name_, R"(The built-in code to test; "graze subjects" lists it)", false, "NAME"});
    options.push_back(
        {"--subject-command", &command_, "Your own code to test, as a command for the shell", false, "CMD"});
    options.push_back(
        {"--timeout", &timeout_, "How long the command may take over a reply (default 1)", false, "SECONDS"});
}

SubjectChoice SubjectArgument::choice() const {
    if (name_ && command_) {
        throw Failure("give --subject or --subject-command, not both");
    }
    if (command_ && trimmed(*command_).empty()) {
        throw Failure("--subject-command is empty");
    }
    SubjectChoice chosen{name_ ? builtInSubject(*name_).info.name : "", command_.value_or("")};
    if (timeout_) {
        if (!(*timeout_ >= 0.001 && *timeout_ <= 86400)) {
            throw Failure("--timeout must be from 0.001 to 86400 seconds");
        }
        chosen.timeout =
            std::chrono::round<std::chrono::milliseconds>(std::chrono::duration<double>(*timeout_));
    }
    return chosen;
}

std::unique_ptr<Subject> SubjectArgument::makeOrDefault() const {
    const SubjectChoice chosen = choice();
    return makeSubject(chosen.empty() ? SubjectChoice{std::string(defaultSubject)} : chosen);
}

} // namespace graze::viewer
