#include "formats/import/meshes.hpp"
#include "formats/import/numeral.hpp"
#include "formats/import/vocabulary.hpp"
#include "text/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace graze::viewer {
namespace {

using enum Token::Kind;

enum class Figure : std::uint8_t { Points, Path, Surface };

struct Keyword {
    Figure figure;
    bool measured; ///< Its third number is M, not Z.
};

/// POINT, PointZ, "POLYGON ZM" and so on, at that token.
std::optional<Keyword> keywordAt(std::span<const Token> tokens) {
    constexpr std::array<std::pair<std::string_view, Figure>, 10> known{
        {{"point", Figure::Points},
         {"multipoint", Figure::Points},
         {"linestring", Figure::Path},
         {"multilinestring", Figure::Path},
         {"linearring", Figure::Path},
         {"polygon", Figure::Surface},
         {"multipolygon", Figure::Surface},
         {"triangle", Figure::Surface},
         {"tin", Figure::Surface},
         {"polyhedralsurface", Figure::Surface}}};
    if (tokens[0].kind != Word) {
        return std::nullopt;
    }
    const std::string_view word = tokens[0].text;
    for (const auto& [name, figure] : known) {
        if (word.size() >= name.size() && sameWord(word.substr(0, name.size()), name)) {
            const bool apart = word.size() == name.size() && tokens.size() > 1 && tokens[1].kind == Word;
            const std::string_view axes = apart ? tokens[1].text : word.substr(name.size());
            if (axes.empty() || sameWord(axes, "z") || sameWord(axes, "m") || sameWord(axes, "zm")) {
                return Keyword{figure, sameWord(axes, "m")};
            }
        }
    }
    return std::nullopt;
}

/// How many tokens a keyword takes up before its bracket, or 0 if there is none with a bracket.
std::size_t headLength(std::span<const Token> tokens) {
    if (!keywordAt(tokens)) {
        return 0;
    }
    std::size_t length = tokens.size() > 1 && tokens[1].kind == Word ? 2 : 1;
    while (length < tokens.size() && tokens[length].kind == LineEnd) {
        ++length;
    }
    return length < tokens.size() && tokens[length].text == "(" ? length : 0;
}

/// A curve, or a function of SQL whose result is not the figure that it is given.
bool changesFigure(std::string_view word) {
    constexpr std::array curves{"circularstring", "compoundcurve", "curvepolygon", "multicurve",
                                "multisurface"};
    return std::ranges::any_of(
               curves,
               [&](std::string_view curve) { return sameWord(word.substr(0, curve.size()), curve); }) ||
           (sameWord(word.substr(0, 3), "st_") &&
            hasWord(word, {"buffer", "translate", "scale", "rotate", "affine", "transform", "expand"}));
}

/// Whether it starts with such as "radius 4" or "normal=(0 1 0)", which WKT does not have.
bool namesOtherValue(std::span<const Token> tokens) {
    const auto kindAt = [&](std::size_t i) { return i < tokens.size() ? tokens[i].kind : LineEnd; };
    const std::size_t value = kindAt(1) == Assign ? 2 : 1;
    const bool isVector = kindAt(value) == Open && kindAt(value + 1) == Number;
    if (tokens[0].kind != Word || (!isVector && kindAt(value) != Number)) {
        return false;
    }
    return isVector ? meaningOf(tokens[0].text, 3) > Meaning::Storage && !keywordAt(tokens)
                    : meaningOf(tokens[0].text, 1) == Meaning::Radius;
}

class WktReader {
public:
    WktReader(const Source& source, Precision precision) : source_(source), precision_(precision) {
        mesh_.dimension = 2;
    }

    LooseShapes read(std::span<const Token> tokens) {
        for (std::size_t i = 0; i + 1 < tokens.size(); ++i) {
            if (const std::size_t length = headLength(tokens.subspan(i)); length > 0) {
                keyword_ = *keywordAt(tokens.subspan(i));
                i += length + readFigure(tokens.subspan(i + length));
            } else if (tokens[i].kind == Word && tokens[i + 1].kind != LineEnd &&
                       tokens[i + 1].kind != Semicolon && changesFigure(tokens[i].text)) {
                source_.fail(tokens[i].text,
                             fmt::format("{} is not worked out here; paste the points, lines or "
                                         "polygons that it gives",
                                         excerpt(tokens[i].text)));
            }
        }
        return std::move(mesh_);
    }

private:
    /// From its opening bracket. Returns the index of the closing one.
    std::size_t readFigure(std::span<const Token> tokens) {
        int depth = 0;
        afterRing_ = false;
        for (std::size_t i = 0; i < tokens.size(); ++i) {
            const Token& token = tokens[i];
            if (token.kind == Number) {
                numerals_.push_back(token.text);
            } else if (token.kind == Open) {
                ++depth;
            } else if (token.kind == Comma) {
                endPoint();
            } else if (token.kind == Close) {
                endPoint();
                endList(token.text);
                if (--depth == 0) {
                    return i;
                }
            } else if (token.kind != LineEnd && !sameWord(token.text, "empty")) {
                source_.fail(token.text, fmt::format("{} is not a number", excerpt(token.text)));
            }
        }
        source_.fail(tokens.back().text, "the text ends inside a bracket");
    }

    void endPoint() {
        if (numerals_.empty()) {
            return;
        }
        if (numerals_.size() < 2 || numerals_.size() > 4) {
            source_.fail(numerals_[0], "a point in WKT has two to four numbers");
        }
        const bool hasZ = numerals_.size() > (keyword_.measured ? 3 : 2);
        mesh_.dimension = hasZ ? 3 : mesh_.dimension;
        const auto at = [&](std::size_t i) { return numeralValue(numerals_[i], precision_); };
        points_.emplace_back(at(0), at(1), hasZ ? at(2) : 0);
        numerals_.clear();
    }

    void endList(std::string_view piece) {
        const bool followsRing =
            std::exchange(afterRing_, !points_.empty() && keyword_.figure == Figure::Surface);
        if (afterRing_ && followsRing) {
            source_.fail(piece, "this polygon has a hole; cut it into triangles first");
        }
        if (afterRing_) {
            addPolygon(piece);
        }
        for (std::size_t i = 0; i < points_.size(); ++i) {
            if (keyword_.figure == Figure::Points) {
                add(Point<double>{points_[i]});
            } else if (keyword_.figure == Figure::Path && i > 0) {
                add(Segment<double>{points_[i - 1], points_[i]});
            }
        }
        points_.clear();
    }

    void addPolygon(std::string_view piece) {
        if (points_.size() > 3 && points_.front() == points_.back()) {
            points_.pop_back();
        }
        const std::vector<Triangle<double>> triangles = triangulate(points_);
        if (triangles.empty()) {
            source_.fail(piece, fmt::format("a polygon needs 3 corners, and a concave one at most {}",
                                            maxConcaveCorners));
        }
        if (crossesItself(points_, triangles)) {
            source_.fail(piece, "this polygon crosses itself; check the order of its corners");
        }
        mesh_.cutPolygons += triangles.size() > 1 ? 1 : 0;
        for (const Triangle<double>& triangle : triangles) {
            add(triangle);
        }
    }

    void add(const Geometry& geometry) { mesh_.shapes.push_back({.geometry = geometry}); }

    const Source& source_;
    Precision precision_;
    Keyword keyword_{Figure::Points, false};
    std::vector<std::string_view> numerals_;
    std::vector<Vec> points_;
    bool afterRing_ = false;
    LooseShapes mesh_;
};

} // namespace

bool isWkt(const Tokens& tokens) {
    bool found = false;
    for (std::size_t i = 0; i + 1 < tokens.size(); ++i) {
        if (namesOtherValue(std::span(tokens).subspan(i))) {
            return false;
        }
        const std::size_t length = found ? 0 : headLength(std::span(tokens).subspan(i));
        std::size_t first = i + length;
        while (length > 0 && first < tokens.size() &&
               (tokens[first].text == "(" || tokens[first].kind == LineEnd)) {
            ++first;
        }
        // Point(1, 2) in a program has commas where WKT has spaces.
        found = found ||
                (length > 0 && first + 1 < tokens.size() && tokens[first].kind == Number &&
                 tokens[first + 1].kind == Number) ||
                (tokens[i].kind == Word && sameWord(tokens[i].text, "circularstring"));
    }
    return found;
}

LooseShapes readWkt(const Source& source, const Tokens& tokens, Precision precision) {
    return WktReader(source, precision).read(tokens);
}

} // namespace graze::viewer
