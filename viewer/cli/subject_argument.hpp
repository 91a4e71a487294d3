// The options that name the code under test.
#pragma once

#include "analysis/subjects/subject.hpp"
#include "cli/subcommand.hpp"

namespace graze::viewer {

class SubjectArgument {
public:
    /// Appends --subject, --subject-command and --timeout to a subcommand's options.
    void declare(std::vector<Option>& options);

    /// Empty if neither option was given. Throws a Failure for an unknown name, or if both were.
    SubjectChoice choice() const;

    /// Graze's own plain code, if neither option was given.
    std::unique_ptr<Subject> makeOrDefault() const;

private:
    std::optional<std::string> name_;
    std::optional<std::string> command_;
    std::optional<double> timeout_;
};

} // namespace graze::viewer
