#include "cli/command_line.hpp"

#include "cli/subcommand.hpp"
#include "platform/failure.hpp"

#include <CLI/CLI.hpp>

#include <algorithm>

namespace graze::viewer {
namespace {

void declare(CLI::App& app, const Option& option) {
    std::visit(
        [&]<class Value>(Value* target) {
            if constexpr (std::is_same_v<Value, bool>) {
                app.add_flag(option.names, *target, option.help);
            } else {
                CLI::Option* added = app.add_option(option.names, *target, option.help);
                added->required(option.required)
                    ->type_name(option.names.starts_with('-') ? option.valueName : "");
                if constexpr (std::is_same_v<Value, std::optional<std::uint64_t>>) {
                    added->check([](const std::string& text) {
                        const bool whole =
                            !text.empty() && text.find_first_not_of("0123456789") == std::string::npos;
                        return whole ? "" : "expected a whole number of 0 or more, but found " + text;
                    });
                }
            }
        },
        option.target);
}

} // namespace

std::vector<Subcommand> subcommands() {
    return {
        windowCommand(), evalCommand(),     renderCommand(),  explainCommand(),
        mapCommand(),    huntCommand(),     exportCommand(),  importCommand(),
        linkCommand(),   subjectsCommand(), lessonsCommand(), examplesCommand(),
    };
}

void Console::warn(const std::vector<std::string>& warnings) const {
    for (const std::string& warning : warnings) {
        err << "warning: " << warning << '\n';
    }
}

void Console::flush() const {
    if (!out.flush()) {
        throw Failure("graze: cannot write the output");
    }
}

ExitStatus runCommandLine(std::vector<std::string> arguments, Console console) {
    CLI::App app("Graze shows and debugs distances and intersections between shapes.", "graze");
    app.set_version_flag("--version", "graze " GRAZE_VERSION);
    app.footer("Exit status: 0 fine, 1 a check failed, 2 unusable input or arguments.");
    app.allow_windows_style_options(false); // On Windows too, /name is a path.
    app.require_subcommand(0, 1);
    const std::vector<Subcommand> commands = subcommands();
    for (const Subcommand& command : commands) {
        CLI::App& owner = command.name.empty() ? app : *app.add_subcommand(command.name, command.help);
        for (const Option& option : command.options) {
            declare(owner, option);
        }
    }
    try {
        std::ranges::reverse(arguments); // As CLI11 wants them.
        app.parse(arguments);
        const std::string chosen =
            app.get_subcommands().empty() ? "" : app.get_subcommands().front()->get_name();
        const ExitStatus status = std::ranges::find(commands, chosen, &Subcommand::name)->run(console);
        console.flush();
        return status;
    } catch (const CLI::ParseError& error) {
        return app.exit(error, console.out, console.err) == 0 ? ExitStatus::Fine : ExitStatus::Unusable;
    } catch (const std::bad_alloc&) {
        console.err << "graze: there is not enough memory for this input\n";
    } catch (const std::exception& error) {
        console.err << error.what() << '\n';
    }
    return ExitStatus::Unusable;
}

} // namespace graze::viewer
