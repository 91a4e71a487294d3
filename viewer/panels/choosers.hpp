// Ways to pick one of several things. Labels pass through as text.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace graze::viewer {

struct DropdownItem {
    std::string label;
    std::string note; ///< Quiet, at the right.
    bool faint = false;
};

/// A button that shows `shown` and opens a list. Returns the item picked. A width of 0 takes the line's rest.
std::optional<std::size_t> dropdown(std::string_view name, std::string_view shown,
                                    const std::vector<DropdownItem>& items, double width = 0);

/// Buttons of equal width across the panel, one of them on. Returns the one that is on now.
std::size_t segments(const std::vector<std::string>& labels, std::size_t chosen);

} // namespace graze::viewer
