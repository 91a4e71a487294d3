#include "analysis/subjects/built_in.hpp"
#include "cli/subcommand.hpp"

#include <fmt/format.h>

namespace graze::viewer {

Subcommand subjectsCommand() {
    return {"subjects", "List the built-in code that eval, map and hunt can test", {}, [](Console console) {
                for (const FunctionSubject& subject : builtInSubjects()) {
                    console.out << fmt::format("{:<19}{:<17}{}\n", subject.info.name, pairText(subject.info),
                                               subject.info.summary);
                }
                return ExitStatus::Fine;
            }};
}

} // namespace graze::viewer
