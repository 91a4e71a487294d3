#include "cli/subcommand.hpp"
#include "formats/scene/scene_open.hpp"

#include <fmt/format.h>

namespace graze::viewer {

Subcommand examplesCommand() {
    return {"examples", "List the built-in examples", {}, [](Console console) {
                for (const BuiltIn& example : builtInExamples()) {
                    console.out << fmt::format("{:<27} {:<22} {}\n", example.name, example.group,
                                               openExample(example.name).scene.title);
                }
                return ExitStatus::Fine;
            }};
}

} // namespace graze::viewer
