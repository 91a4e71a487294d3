#include "formats/import/numeral.hpp"
#include "formats/import/quantities.hpp"
#include "text/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace graze::viewer {
namespace {

using Parts = std::span<Quantity>;

/// Whether the parts start with single numbers that have these one-letter names.
bool spell(Parts parts, std::string_view letters) {
    return parts.size() >= letters.size() &&
           std::ranges::equal(parts.first(letters.size()), letters, [](const Quantity& part, char letter) {
               return part.size() == 1 && part.name == std::string_view(&letter, 1);
           });
}

/// GLM gives each coordinate three names, in a union for each or in one for all.
void dropAliases(Quantities& parts) {
    Quantities kept;
    for (Parts rest = parts; !rest.empty();) {
        std::size_t skipped = 0;
        for (const std::string_view letters : {"rgba", "rgb", "stpq", "stp", "xrs", "ygt", "zbp", "waq"}) {
            if (skipped == 0 && spell(rest, letters)) {
                const bool isUnion = letters[0] > 'v';
                if (isUnion && rest[0].piece() != rest[1].piece()) {
                    continue;
                }
                if (isUnion) {
                    kept.push_back(std::move(rest[0]));
                }
                skipped = letters.size();
            }
        }
        const bool repeatsInStorage = skipped == 0 && !kept.empty() && kept.back().lettered &&
                                      meaningOf(rest[0].name, 1) == Meaning::Storage &&
                                      rest[0].piece() == kept.back().piece();
        if (skipped == 0 && !repeatsInStorage) {
            kept.push_back(std::move(rest[0]));
        }
        rest = rest.subspan(std::max<std::size_t>(skipped, 1));
    }
    parts = std::move(kept);
}

struct Joined {
    Quantity whole;
    std::size_t parts = 0;
};

/// Numbers named x, y, z and w make a vector, and vectors so named the columns of a matrix.
Joined joinAxes(Parts parts) {
    const Component first = componentOf(parts[0].name);
    const std::size_t size = parts[0].size();
    std::array<const Quantity*, 4> byAxis{};
    std::size_t count = 0;
    for (; count < parts.size() && parts[count].size() == size; ++count) {
        const Component component = componentOf(parts[count].name);
        if (component.axis < 0 || component.stem != first.stem || byAxis[component.axis] != nullptr) {
            break;
        }
        byAxis[component.axis] = &parts[count];
    }
    const bool complete =
        std::ranges::find(byAxis, nullptr) - byAxis.begin() == static_cast<std::ptrdiff_t>(count);
    if (!complete || count < 2 || (size > 1 && (!first.lettered || count < 3 || size < 3 || size > 4))) {
        return {};
    }
    Quantity whole = parts[0];
    whole.numerals.clear();
    for (const Quantity* part : std::span(byAxis).first(count)) {
        whole.numerals.insert(whole.numerals.end(), part->numerals.begin(), part->numerals.end());
    }
    whole.name = first.stem.empty() ? std::string(whole.outerName) : first.stem;
    whole.outerName = first.stem.empty() ? "" : whole.outerName;
    whole.lettered = size == 1 && first.lettered;
    whole.group = 0;
    if (size == 1 && count == 4 && byAxis[3]->name == "W") { // As Unreal has a plane.
        whole.layout = Convention::Hesse;
    }
    if (size > 1) {
        whole.meaning = count == 3 ? Meaning::Rotation : Meaning::Transform;
        whole.layout = Convention::Columns;
        whole.padded = count == 3 && size == 4;
    }
    return {std::move(whole), count};
}

/// m00 to m33, or M11 to M44, in any order.
Joined joinEntries(Parts parts) {
    const auto isEntry = [](const Quantity& part) {
        const std::string& name = part.name;
        return part.size() == 1 && name.size() == 3 && isDigit(name[1]) && isDigit(name[2]);
    };
    const Parts near = parts.first(std::min<std::size_t>(parts.size(), 16));
    const Parts entries(near.begin(), std::ranges::find_if_not(near, isEntry));
    if (entries.size() != 9 && entries.size() != 16) {
        return {};
    }
    Quantity whole{.name = "matrix"};
    std::ranges::sort(entries, {}, &Quantity::name);
    for (const Quantity& entry : entries) {
        whole.numerals.push_back(entry.piece());
    }
    return {std::move(whole), entries.size()};
}

/// A plane's a, b, c and d.
Joined joinCoefficients(Parts parts) {
    if (!spell(parts, "abcd")) {
        return {};
    }
    return {{.numerals = {parts[0].piece(), parts[1].piece(), parts[2].piece()}, .name = "normal"}, 3};
}

/// Pitch, yaw and roll in any order, or Unreal's P, Y and R.
Joined joinAngles(Parts parts) {
    const Parts angles = parts.first(std::min<std::size_t>(parts.size(), 3));
    const auto has = [&](std::string_view word) {
        return std::ranges::any_of(
            angles, [&](const Quantity& part) { return part.size() == 1 && sameWord(part.name, word); });
    };
    if (!spell(parts, "PYR") && !(has("pitch") && has("yaw") && has("roll"))) {
        return {};
    }
    return {{.numerals = {parts[0].piece(), parts[1].piece(), parts[2].piece()}, .name = "rotation"}, 3};
}

bool endsInUnitRow(std::span<const std::string_view> numerals, std::size_t first, std::size_t stride) {
    for (std::size_t i = 0; i < 4; ++i) {
        if (numeralValue(numerals[first + i * stride], Precision::Float64) != (i == 3 ? 1 : 0)) {
            return false;
        }
    }
    return true;
}

} // namespace

Quantities joinComponents(const Source& source, Quantities parts, bool outermost) {
    dropAliases(parts);
    Quantities joined;
    for (Parts rest = parts; !rest.empty();) {
        Joined next;
        for (const auto join : {joinAxes, joinEntries, joinCoefficients, joinAngles}) {
            if (next.parts == 0 && !rest[0].name.empty()) {
                next = join(rest);
            }
        }
        if (outermost && next.parts == 0 && rest[0].size() == 1 && sameWord(rest[0].name, "x")) {
            source.fail(rest[0].piece(),
                        "this x has no y after it; if the debugger left members out, expand them");
        }
        joined.push_back(next.parts > 0 ? std::move(next.whole) : std::move(rest[0]));
        rest = rest.subspan(std::max<std::size_t>(next.parts, 1));
    }
    return joined;
}

std::optional<Quantity> asMatrix(std::span<const Quantity> rows, std::string_view name,
                                 std::string_view type) {
    const auto isRow = [&](const Quantity& row) {
        return row.size() == rows[0].size() &&
               (row.name.empty() || row.name.ends_with(']') || meaningOf(row.name, 3) == Meaning::Storage);
    };
    const bool mayBeWrapped = name == "elements"; // Node fits three.js's numbers to the width of a line.
    if (rows.empty() || (!mayBeWrapped && (rows.size() == 2 || rows.size() > 4)) ||
        !std::ranges::all_of(rows, isRow)) {
        return std::nullopt;
    }
    Quantity matrix{.name = std::string(name), .type = type, .layout = rows[0].layout};
    for (const Quantity& row : rows) {
        matrix.numerals.insert(matrix.numerals.end(), row.numerals.begin(), row.numerals.end());
    }
    const std::size_t size = matrix.size();
    if (size != 9 && size != 16 && (size != 12 || rows.size() == 2 || rows.size() > 4)) {
        return std::nullopt;
    }
    matrix.meaning = meaningOf(name, size);
    const auto isPose = [&] {
        return matrix.meaning == Meaning::Rotation || matrix.meaning == Meaning::Transform;
    };
    if (!isPose()) {
        matrix.meaning = meaningOfType(type, size);
    }
    if (hasWord(name, {"el", "rows"})) { // Bullet's and Godot's.
        const bool onlyTurns = size == 9 || rows[0].padded || hasWord(name, {"el"});
        matrix.meaning = onlyTurns ? Meaning::Rotation : Meaning::Transform;
        matrix.layout = Convention::Rows;
    } else if (hasWord(name, {"value", "elements", "cols", "columns"}) || hasWord(type, {"mat", "dmat"})) {
        matrix.meaning = size == 9 ? Meaning::Rotation : Meaning::Transform;
        matrix.layout = Convention::Columns;
    } else if (size == 16 &&
               (endsInUnitRow(matrix.numerals, 12, 1) || endsInUnitRow(matrix.numerals, 3, 4))) {
        matrix.meaning = Meaning::Transform;
    }
    if (size == 12 && rows.size() == 4) {
        matrix.layout = Convention::Columns;
    } else if (size == 12 && rows.size() == 3 && matrix.meaning == Meaning::Transform) {
        matrix.layout = Convention::Rows;
    }
    matrix.padded = size == 12 && matrix.meaning == Meaning::Rotation;
    return isPose() ? std::optional(std::move(matrix)) : std::nullopt;
}

std::string describe(const Quantity& quantity) {
    const std::string name = quantity.name.empty() ? "" : excerpt(quantity.name) + ' ';
    if (quantity.size() > 4) {
        return fmt::format("{}[{} numbers]", name, quantity.size());
    }
    std::vector<std::string> shown(quantity.size());
    std::ranges::transform(quantity.numerals, shown.begin(), excerpt);
    return quantity.size() == 1 ? name + shown[0] : fmt::format("{}({})", name, fmt::join(shown, ", "));
}

} // namespace graze::viewer
