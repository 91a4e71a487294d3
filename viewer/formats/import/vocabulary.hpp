// What the names in programs mean. A name is read by its words, so m_rayOrigin, ray.origin and
// "Ray Origin" are all the origin of a ray.
#pragma once

#include "scene/geometry.hpp"
#include "scene/shapes/pasted_parts.hpp"

#include <vector>

namespace graze::viewer {

/// In lower case, and without the m of a member.
std::vector<std::string> wordsOf(std::string_view name);
bool hasWord(std::string_view name, std::initializer_list<std::string_view> words);

/// `count` is how many numbers the value has: d is a direction with three, and an offset with one.
Meaning meaningOf(std::string_view name, std::size_t count);
/// The known word that an unknown name is most likely a misspelling of.
std::optional<std::string_view> likelyName(std::string_view name, std::size_t count);
/// From a type alone: quat, Matrix4x4.
Meaning meaningOfType(std::string_view type, std::size_t count);

/// Sorts a before b, p1 before p2, and from before to.
int rankOf(std::string_view name);

/// -1 for a name of something at the start of a motion, such as prevPosition, 1 at its end, and otherwise 0.
int momentOf(std::string_view name);
bool namesTimeStep(std::string_view name);
/// 1000 if the text starts with the word ms. Empty if it starts with no unit of time.
std::optional<double> unitsPerSecond(std::string_view text);

/// The last kind of shape that the text speaks of.
std::optional<ShapeKind> kindNamedIn(std::string_view text);

/// Whether the word is a type or a keyword rather than a variable's name.
bool isTypeWord(std::string_view word);
std::optional<Precision> precisionOfType(std::string_view word);

/// One coordinate of a vector: pos.x, posX, x1, v[0].
struct Component {
    int axis = -1; ///< 0 to 3 for x, y, z and w; -1 if the name is no component.
    std::string stem;
    bool lettered = true;
};

Component componentOf(std::string_view name);

} // namespace graze::viewer
