#include "formats/import/meshes.hpp"
#include "formats/import/numeral.hpp"
#include "text/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <functional>

namespace graze::viewer {
namespace {

using Words = std::vector<std::string_view>;
using Corners = std::vector<std::uint32_t>;

/// A face with more would have more triangles than a scene may hold.
constexpr std::size_t maxStatementWords = maxShapes + 3;

/// Adds the words of the first line, and takes it off the text. Returns whether the next line continues it.
bool takeLine(std::string_view& text, Words& words) {
    const auto find = [&](auto test) {
        return static_cast<std::size_t>(std::ranges::find_if(text, test) - text.begin());
    };
    const auto isBlank = [](char c) { return c == ' ' || c == '\t'; };
    const auto endsLine = [](char c) { return c == '\n' || c == '\r'; };
    std::string_view last;
    while (true) {
        text.remove_prefix(find(std::not_fn(isBlank)));
        const std::size_t length = find([&](char c) { return isBlank(c) || endsLine(c) || c == '#'; });
        if (length == 0) {
            break;
        }
        last = text.substr(0, length);
        text.remove_prefix(length);
        const std::string_view word = last.substr(0, length - (last.ends_with('\\') ? 1 : 0));
        if (!word.empty() && words.size() <= maxStatementWords) {
            words.push_back(word);
        }
    }
    text.remove_prefix(find(endsLine));
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
    return last.ends_with('\\');
}

/// Calls visit(keyword, arguments) for each statement, until it returns false.
template <class Visit>
void forEachStatement(std::string_view text, Visit visit) {
    Words words;
    while (!text.empty()) {
        if (!takeLine(text, words) && !words.empty()) {
            if (!visit(words[0], std::span(words).subspan(1))) {
                return;
            }
            words.clear();
        }
    }
}

class ObjReader {
public:
    /// Faces go into the soup if there is no group, and otherwise become shapes.
    ObjReader(const Source& source, Precision precision, Soup& soup, std::optional<std::string> group)
        : source_(source), precision_(precision), soup_(soup), group_(std::move(group)) {}

    void readAll(Progress* progress) {
        forEachStatement(source_.text,
                         [&](std::string_view keyword, std::span<const std::string_view> arguments) {
                             if (progress != nullptr) {
                                 progress->report(static_cast<double>(keyword.data() - source_.text.data()) /
                                                  static_cast<double>(source_.text.size()));
                             }
                             read(keyword, arguments);
                             return true;
                         });
    }

    LooseShapes finish() { return std::move(mesh_); }
    bool hasLines() const { return hasLines_; }

private:
    void read(std::string_view keyword, std::span<const std::string_view> arguments) {
        if (sameWord(keyword, "v")) {
            if (arguments.size() < 3) {
                source_.fail(keyword, "a vertex needs three numbers");
            }
            if (const std::size_t most = group_ ? maxObjVertices : maxMeshPoints;
                soup_.points.size() == most) {
                source_.fail(keyword, fmt::format("the mesh has more vertices than the limit of {}", most));
            }
            soup_.points.emplace_back(number(arguments[0]), number(arguments[1]), number(arguments[2]));
        } else if (sameWord(keyword, "f")) {
            readFace(keyword, corners(keyword, arguments, 3));
        } else if (sameWord(keyword, "l")) {
            const Corners ends = corners(keyword, arguments, 2);
            hasLines_ = true;
            for (std::size_t i = 1; i < ends.size() && group_; ++i) {
                add(keyword, Segment<double>{soup_.points[ends[i - 1]], soup_.points[ends[i]]});
            }
        } else if (sameWord(keyword, "p")) {
            hasLines_ = true;
            for (const std::uint32_t corner : group_ ? corners(keyword, arguments, 1) : Corners()) {
                add(keyword, Point<double>{soup_.points[corner]});
            }
        } else if (group_ && (sameWord(keyword, "o") || sameWord(keyword, "g")) && !arguments.empty()) {
            group_ = spanning(arguments.front(), arguments.back());
        }
    }

    [[noreturn]] void failForCount(std::string_view keyword) const {
        source_.fail(keyword, fmt::format("the mesh has more triangles than the limit of {}", maxShapes));
    }

    double number(std::string_view word) const {
        if (numeralLength(word) != word.size()) {
            const bool comma = word.find(',') != std::string_view::npos;
            source_.fail(word, fmt::format("{} is not a number{}", excerpt(word),
                                           comma ? "; OBJ needs a decimal point, not a comma" : ""));
        }
        return numeralValue(word, precision_);
    }

    Corners corners(std::string_view keyword, std::span<const std::string_view> references,
                    std::size_t fewest) const {
        if (references.size() < fewest) {
            source_.fail(keyword, fmt::format("this needs at least {} vertices", fewest));
        }
        if (references.size() >= maxStatementWords) {
            failForCount(keyword);
        }
        Corners points;
        for (const std::string_view reference : references) {
            const std::string_view digits = reference.substr(0, reference.find('/'));
            const auto count = static_cast<std::int64_t>(soup_.points.size());
            std::int64_t index = 0;
            const char* last = digits.data() + digits.size();
            if (digits.empty() || std::from_chars(&digits.front(), last, index).ptr != last || index == 0 ||
                index > count || index < -count) {
                source_.fail(reference,
                             fmt::format("there is no vertex {}: the file has {} so far, numbered from 1",
                                         excerpt(digits), count));
            }
            points.push_back(static_cast<std::uint32_t>(index > 0 ? index - 1 : count + index));
        }
        return points;
    }

    void readFace(std::string_view keyword, const Corners& corners) {
        mesh_.cutPolygons += corners.size() > 3 ? 1 : 0;
        if (const std::string refusal = soup_.addFace(corners); !refusal.empty()) {
            source_.fail(keyword, refusal);
        }
        if (!group_) {
            return;
        }
        std::vector<Triangle<double>> pieces;
        for (const auto& [a, b, c] : std::exchange(soup_.triangles, {})) {
            pieces.push_back({soup_.points[a], soup_.points[b], soup_.points[c]});
            add(keyword, pieces.back());
        }
        std::vector<Vec> polygon(corners.size());
        std::ranges::transform(corners, polygon.begin(),
                               [&](std::uint32_t corner) { return soup_.points[corner]; });
        if (pieces.size() > 1 && crossesItself(polygon, pieces)) {
            source_.fail(keyword, "this face crosses itself; check the order of its vertices");
        }
    }

    void add(std::string_view keyword, const Geometry& geometry) {
        if (mesh_.shapes.size() == maxShapes) {
            failForCount(keyword);
        }
        const std::string group = excerpt(*group_);
        mesh_.shapes.push_back({.name = fmt::format("{}.{}", group, mesh_.shapes.size() + 1),
                                .geometry = geometry,
                                .locked = true,
                                .backdrop = true,
                                .group = group});
    }

    const Source& source_;
    Precision precision_;
    Soup& soup_;
    std::optional<std::string> group_;
    bool hasLines_ = false;
    LooseShapes mesh_;
};

} // namespace

bool isObj(std::string_view text) {
    double vertices = 0;
    bool hasElement = false;
    forEachStatement(text, [&](std::string_view keyword, std::span<const std::string_view> arguments) {
        const bool numeric = arguments.size() >= 2 && numeralLength(arguments[0]) > 0;
        vertices += numeric && sameWord(keyword, "v") ? 1 : 0;
        // In a log, v and p are a velocity and a position.
        const auto isIndex = [&](std::string_view word) {
            const double index = std::abs(numeralValue(word, Precision::Float64));
            return word.find('.') == std::string_view::npos && index >= 1 && index <= vertices;
        };
        hasElement =
            (vertices > 0 && numeric && (sameWord(keyword, "f") || sameWord(keyword, "l"))) ||
            (sameWord(keyword, "p") && !arguments.empty() && std::ranges::all_of(arguments, isIndex));
        return !hasElement;
    });
    return hasElement;
}

std::vector<std::string_view> objNumerals(const Source& source) {
    constexpr std::size_t enoughToJudge = 3000;
    Words numerals;
    forEachStatement(source.text, [&](std::string_view keyword, std::span<const std::string_view> arguments) {
        if (sameWord(keyword, "v") && arguments.size() >= 3) {
            numerals.insert(numerals.end(), arguments.begin(), arguments.begin() + 3);
        }
        return numerals.size() < enoughToJudge;
    });
    return numerals;
}

LooseShapes readObj(const Source& source, Precision precision, const std::string& group, Progress* progress) {
    Soup soup;
    ObjReader reader(source, precision, soup, group);
    reader.readAll(progress);
    return reader.finish();
}

bool readObj(const Source& source, Precision precision, Soup& soup, Progress* progress) {
    ObjReader reader(source, precision, soup, std::nullopt);
    reader.readAll(progress);
    return reader.hasLines();
}

} // namespace graze::viewer
