// How a subcommand describes itself. Only command_line.cpp includes CLI11, which is slow to compile.
#pragma once

#include "cli/command_line.hpp"

#include <cstdint>
#include <functional>
#include <optional>
#include <variant>

namespace graze::viewer {

struct Option {
    std::string names; ///< "SCENE" for a positional argument, or "-o,--output".
    /// Where the value goes. A bool is a flag.
    std::variant<bool*, std::string*, std::optional<std::string>*, std::optional<std::uint64_t>*,
                 std::optional<double>*>
        target;
    std::string help;
    bool required = false;
    std::string valueName = "TEXT";
};

struct Subcommand {
    std::string name; ///< Empty for the form that opens the window.
    std::string help;
    std::vector<Option> options;
    /// Owns what the options point to. It may throw a Failure, which is exit status 2.
    std::function<ExitStatus(Console)> run;
};

std::vector<Subcommand> subcommands();

Subcommand windowCommand();
Subcommand evalCommand();
Subcommand renderCommand();
Subcommand explainCommand();
Subcommand mapCommand();
Subcommand huntCommand();
Subcommand exportCommand();
Subcommand subjectsCommand();
Subcommand lessonsCommand();
Subcommand examplesCommand();
Subcommand importCommand();
Subcommand linkCommand();

} // namespace graze::viewer
