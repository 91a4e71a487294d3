// How long the piece at the front of a text is, for each kind of piece but a number.
#pragma once

#include <string_view>
#include <utility>

namespace graze::viewer {

/// The first character as ASCII, if it has such a form, and its length.
std::pair<char, std::size_t> firstCharacter(std::string_view text);

/// The rest of the line, or enough of it.
std::string_view nearby(std::string_view text);

/// Of <...> at the front, with nested ones. 0 if it is not closed.
std::size_t angledLength(std::string_view text);

/// A name with all that clings to it: glm::vec<3, float>, mesh->points[2].x, main.cpp:42.
std::size_t wordLength(std::string_view text);

/// Of a time, a date or a version at the front: 12:04:55.1, 2024-01-02T03:04Z, 1.2.3.
std::size_t stampLength(std::string_view text);

/// Of the dots at the front that stand for something left out.
std::size_t ellipsisLength(std::string_view text);

/// Of #DIV/0! and its like at the front, which are no comments.
std::size_t spreadsheetErrorLength(std::string_view text);

} // namespace graze::viewer
