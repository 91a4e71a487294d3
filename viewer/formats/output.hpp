// What every file that a user names for a result must pass, in a subcommand or in the window.
#pragma once

#include "platform/files.hpp"

#include <span>

namespace graze::viewer {

enum class OutputFormat : std::uint8_t { Png, Json, Xml, Svg };

/// That of a file with this ending, among those that the window saves.
OutputFormat formatFor(std::string_view extension);

/// Throws a Failure if the path leads to one of the inputs, or if its extension promises another format.
void checkOutput(const Path& output, OutputFormat format, std::span<const Path> inputs);

} // namespace graze::viewer
