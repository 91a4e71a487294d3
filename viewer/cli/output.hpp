// Where the option -o sends a result: to a file, or for "-" to standard output.
#pragma once

#include "cli/scene_argument.hpp"
#include "formats/output.hpp"

namespace graze::viewer {

class Output {
public:
    /// Make it before any work, as it throws a Failure for a name that checkOutput refuses.
    Output(const std::string& name, OutputFormat format, const SceneArgument& input, Console console);

    void write(std::string_view bytes) const;
    /// A stream cannot be written again.
    bool isStream() const;
    std::string name() const { return file_ ? file_->string() : "standard output"; }
    /// Where the subcommand's other text goes.
    std::ostream& text() const { return file_ ? console_.out : console_.err; }

private:
    std::optional<Path> file_;
    Console console_;
};

} // namespace graze::viewer
