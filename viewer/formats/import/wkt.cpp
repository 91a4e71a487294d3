#include "formats/import/meshes.hpp"
#include "formats/import/numeral.hpp"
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

class WktReader {
public:
    WktReader(const Source& source, Precision precision) : source_(source), precision_(precision) {
        mesh_.dimension = 2;
    }

    LooseShapes read(std::span<const Token> tokens) {
        int depth = 0;
        for (std::size_t i = 0; i < tokens.size(); ++i) {
            const Token& token = tokens[i];
            if (const auto keyword = keywordAt(tokens.subspan(i))) {
                keyword_ = *keyword;
            } else if (token.kind == Number && depth > 0) {
                numerals_.push_back(token.text);
            } else if (token.kind == Open) {
                ++depth;
            } else if (token.kind == Comma) {
                endPoint();
            } else if (token.kind == Close) {
                --depth;
                endPoint();
                endList(token.text);
            } else if (!numerals_.empty() && token.kind != LineEnd) {
                source_.fail(token.text, fmt::format("{} is not a number", excerpt(token.text)));
            }
        }
        if (depth > 0) {
            source_.fail(tokens.back().text, "the text ends inside a bracket");
        }
        return std::move(mesh_);
    }

private:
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
    // Point(1, 2) in a program has commas where WKT has spaces.
    bool sawKeyword = false;
    for (std::size_t i = 0; i + 1 < tokens.size(); ++i) {
        sawKeyword = sawKeyword || keywordAt(std::span(tokens).subspan(i));
        if (sawKeyword && tokens[i].kind == Number) {
            const bool opensList = i >= 2 && tokens[i - 1].text == "(" && tokens[i - 2].kind != Assign;
            return opensList && tokens[i + 1].kind == Number;
        }
    }
    return false;
}

LooseShapes readWkt(const Source& source, const Tokens& tokens, Precision precision) {
    return WktReader(source, precision).read(tokens);
}

} // namespace graze::viewer
