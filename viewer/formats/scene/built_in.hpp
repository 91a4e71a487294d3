// The examples and lessons that are compiled into the program.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace graze::viewer {

/// Files and folders under assets/ may start with a number, which orders them and is no part of the name.
struct BuiltIn {
    std::string_view name;
    std::string group; ///< "Basic pairs" for a file in 1-basic-pairs/. Empty outside such a folder.
    std::string_view content;
};

/// Those without a group come first.
std::vector<BuiltIn> builtInExamples();
std::vector<BuiltIn> builtInLessons();

} // namespace graze::viewer
