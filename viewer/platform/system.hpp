// What differs between the systems that Graze runs on, as far as the rest of the program must know.
#pragma once

#include <string>
#include <vector>

namespace graze::viewer {

/// A page has one thread and no child processes, and its files come from a picker and leave as downloads.
#ifdef __EMSCRIPTEN__
constexpr bool inBrowser = true;
#else
constexpr bool inBrowser = false;
#endif

/// Readies the standard streams to carry bytes unchanged, and gives main's arguments in UTF-8, without the
/// program's name.
std::vector<std::string> startProgram(int count, char** arguments);

/// Closes a console that was opened for this program alone, as Windows does on a double click.
void leaveOwnConsole();

bool hasDisplay();

} // namespace graze::viewer
