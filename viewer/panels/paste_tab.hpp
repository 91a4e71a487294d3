// The preview of pasted text: what was understood, and what only the user can say.
#pragma once

#include "formats/import/import.hpp"
#include "interaction/commands.hpp"

namespace graze::viewer {

/// Returns the options if the user has changed them. Its buttons are the commands paste.*.
std::optional<ImportOptions> drawPasteTab(std::string_view pasted, const Imported& imported,
                                          const ImportOptions& options, Commands& commands);

} // namespace graze::viewer
