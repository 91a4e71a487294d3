#include "draw/picture/svg.hpp"

#include "draw/picture/depth_map.hpp"
#include "draw/picture/mesh_faces.hpp"
#include "draw/picture/svg_markup.hpp"
#include "platform/failure.hpp"
#include "platform/typeface.hpp"
#include "text/encoding.hpp"
#include "text/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

namespace graze::viewer {
namespace {

using svg::number;
using svg::paint;

Typeface typefaceOf(Lettering lettering) {
    return lettering.monospaced ? Typeface::Monospaced
                                : (lettering.slanted ? Typeface::Slanted : Typeface::Upright);
}

std::string penOf(const Color& color, double width, double dash = 0, bool roundCaps = true) {
    return fmt::format(
        R"({} stroke-width="{}"{}{})", paint("stroke", color), number(width),
        dash > 0 ? fmt::format(R"( stroke-dasharray="{} {}")", number(0.4 * dash), number(0.6 * dash)) : "",
        roundCaps ? "" : R"( stroke-linecap="butt")");
}

class SvgWriter {
public:
    explicit SvgWriter(const Picture& picture)
        : picture_(picture), list_(picture.list), depths_(picture.list) {}

    std::string definitions;
    std::string body;

    /// In the order of the window's renderer.
    void view() {
        for (const Layer layer : {Layer::Back, Layer::Scene, Layer::Front}) {
            if (layer == Layer::Scene) {
                meshes();
            }
            faces(list_.faces[static_cast<std::size_t>(layer)]);
            std::ranges::for_each(list_.silhouettes[static_cast<std::size_t>(layer)],
                                  [this](const auto& each) { silhouette(each); });
            strokes(layer);
        }
        std::ranges::for_each(picture_.labels, [this](const SetLabel& each) { label(each); });
    }

    void letters(const FormulaBox& box) {
        for (const auto& [at, text, lettering, color] : box.runs) {
            if (!trimmed(text).empty()) {
                body +=
                    fmt::format(R"(<text x="{}" y="{}" font-size="{}"{}{}{}{}>{}</text>)"
                                "\n",
                                number(at.x), number(at.y),
                                number(lettering.size * emOf(typefaceOf(lettering))), paint("fill", color),
                                lettering.monospaced ? R"( font-family="'DejaVu Sans Mono', monospace")" : "",
                                lettering.slanted ? R"( font-style="italic")" : "",
                                lettering.bold ? R"( font-weight="bold")" : "", xmlText(text));
            }
        }
        for (const FormulaBox::Rule& rule : box.rules) {
            path(svg::pathThrough(rule.points, false), penOf(rule.color, rule.width));
        }
    }

private:
    void path(const std::string& data, const std::string& style) {
        body += data.empty() ? ""
                             : fmt::format(R"(<path d="{}"{}/>)"
                                           "\n",
                                           data, style);
    }

    /// Gives the attribute that fills with it.
    std::string gradient(std::string_view element, const std::string& place,
                         std::initializer_list<std::pair<double, Color>> stops) {
        std::string text;
        for (const auto& [offset, color] : stops) {
            text += fmt::format(R"(<stop offset="{}" stop-color="{}" stop-opacity="{}"/>)", number(offset),
                                svg::hexOf(color), number(color.a));
        }
        const auto [entry, isNew] = gradients_.try_emplace(place + text, gradients_.size());
        if (isNew) {
            definitions += fmt::format(R"(<{0} id="shade{1}" {2}>{3}</{0}>)"
                                       "\n",
                                       element, entry->second, place, text);
        }
        return fmt::format(R"svg( fill="url(#shade{})")svg", entry->second);
    }

    /// An opacity that is linear over a triangle is a gradient from its faintest corner, along its slope.
    void fadingTriangle(std::span<const FaceVertex> corners, const std::array<Pixel, 3>& p) {
        const auto [faint, strong] =
            std::ranges::minmax(corners, {}, [](const FaceVertex& each) { return each.color.a; });
        const Pixel slope =
            glm::inverse(glm::transpose(glm::dmat2(p[1] - p[0], p[2] - p[0]))) *
            Pixel(corners[1].color.a - corners[0].color.a, corners[2].color.a - corners[0].color.a);
        const Pixel from = list_.toPixel(faint.position);
        const Pixel to = from + slope * ((strong.color.a - faint.color.a) / glm::dot(slope, slope));
        const std::string place =
            fmt::format(R"(gradientUnits="userSpaceOnUse" x1="{}" y1="{}" x2="{}" y2="{}")", number(from.x),
                        number(from.y), number(to.x), number(to.y));
        path(svg::pathThrough(p, true),
             gradient("linearGradient", place, {{0, faint.color}, {1, strong.color}}));
    }

    /// Faces are translucent and in no order, so all of one colour make one path.
    void faces(std::span<const FaceVertex> vertices) {
        std::map<std::string, std::vector<Pixel>> byColor;
        for (std::size_t i = 0; i < vertices.size(); i += 3) {
            const std::span<const FaceVertex> corners = vertices.subspan(i, 3);
            const std::array p{list_.toPixel(corners[0].position), list_.toPixel(corners[1].position),
                               list_.toPixel(corners[2].position)};
            if (corners[0].color.a != corners[1].color.a || corners[0].color.a != corners[2].color.a) {
                fadingTriangle(corners, p);
            } else if (corners[0].color.a > 0) {
                std::ranges::copy(p, std::back_inserter(byColor[paint("fill", corners[0].color)]));
            }
        }
        for (const auto& [style, triangles] : byColor) {
            path(svg::outlineOf(triangles), style);
        }
    }

    /// A round one is lit from above and the left, as in the window.
    void silhouette(const Silhouette& solid) {
        const Color& color = solid.color;
        std::string style = paint("fill", faded(color, solid.isRound ? 0.19 : 1));
        if (solid.isRound && !list_.flat) {
            const Color gloss = glm::mix(color, Color(1, 1, 1, color.a), 0.4F);
            style = gradient("radialGradient", R"(cx="0.33" cy="0.25" r="0.8")",
                             {{0, faded(gloss, 0.46)}, {0.35, faded(color, 0.34)}, {1, faded(color, 0.12)}});
        }
        path(svg::pathThrough(solid.corners, true),
             style + (solid.outline > 0 ? penOf(color, solid.outline) : ""));
    }

    /// From the farthest to the nearest. A hairline in its own colour closes the seams around each.
    void meshes() {
        std::vector<MeshFace> all;
        forEachMeshFace(list_, [&](const MeshFace& face) {
            if (all.size() == maxSvgMeshFaces) {
                throw Failure(
                    fmt::format("more than {} triangles of meshes are in view, which is too many for SVG; "
                                "zoom in, or save a PNG",
                                maxSvgMeshFaces));
            }
            all.push_back(face);
        });
        std::ranges::sort(all, std::greater(), [](const MeshFace& face) {
            return face.corners[0].z + face.corners[1].z + face.corners[2].z;
        });
        for (const MeshFace& face : all) {
            std::vector<Pixel> corners(face.corners.size());
            std::ranges::transform(face.corners, corners.begin(),
                                   [&](const Vec& view) { return list_.toPixel(view); });
            path(svg::pathThrough(corners, true),
                 paint("fill", face.color) +
                     (list_.wireframe ? penOf(face.wireColor, 1) : penOf(face.color, 0.6)));
        }
    }

    void flushLines() {
        for (const auto& [style, lines] : lines_) {
            path(lines.data(), style);
        }
        lines_.clear();
    }

    /// A dot or an arrowhead, which is hidden as a whole or not at all.
    void mark(const Stroke& stroke, bool hidden) {
        const Pixel from(stroke.from);
        const Pixel to(stroke.to);
        const std::string fill = paint("fill", faded(stroke.fromColor, hidden ? hiddenOpacity : 1));
        if (from == to) {
            body += fmt::format(R"(<circle cx="{}" cy="{}" r="{}"{}/>)"
                                "\n",
                                number(from.x), number(from.y), number(stroke.from.w / 2), fill);
            return;
        }
        const Pixel across = glm::normalize(Pixel(from.y - to.y, to.x - from.x)) * (stroke.from.w / 2.0);
        path(svg::pathThrough(std::array{from + across, to, from - across}, true), fill);
    }

    /// A line that fades is cut into pieces of one opacity each. A hidden stretch is faint and dashed.
    void line(const Stroke& stroke, const DepthMap::Stretch& stretch) {
        const int pieces = static_cast<int>(std::abs(stroke.fromColor.a - stroke.toColor.a) / 0.04F) + 1;
        const bool isThin = stroke.from.w <= 4;
        const double dash =
            stretch.hidden && isThin && stroke.dash == 0 ? 5 + 2 * stroke.from.w : stroke.dash;
        for (int i = 0; i < pieces; ++i) {
            const auto along = [&](double count) {
                return std::lerp(stretch.from, stretch.to, count / pieces);
            };
            const auto at = [&](double count) {
                return glm::mix(Pixel(stroke.from), Pixel(stroke.to), along(count));
            };
            const Color color =
                glm::mix(stroke.fromColor, stroke.toColor, static_cast<float>(along(i + 0.5)));
            if (color.a >= 0.005) {
                lines_[penOf(faded(color, stretch.hidden ? hiddenOpacity : 1), stroke.from.w, dash,
                             stroke.roundCaps > 0)]
                    .add(at(i), at(i + 1));
            }
        }
    }

    void strokes(Layer layer) {
        const Stroke* last = nullptr;
        for (const Stroke& stroke : list_.strokes[static_cast<std::size_t>(layer)]) {
            const bool isMark = Pixel(stroke.from) == Pixel(stroke.to) || stroke.to.w == 0;
            // In the back layer the order does not matter, so the grid is a few paths.
            if (isMark || (layer != Layer::Back && last != nullptr &&
                           (last->fromColor != stroke.fromColor || last->from.w != stroke.from.w))) {
                flushLines();
            }
            last = &stroke;
            const auto stretches = layer == Layer::Scene ? depths_.stretchesOf(stroke)
                                                         : std::vector<DepthMap::Stretch>{{0, 1, false}};
            for (const DepthMap::Stretch& stretch :
                 std::span(stretches).first(isMark ? 1 : stretches.size())) {
                isMark ? mark(stroke, stretch.hidden) : line(stroke, stretch);
            }
        }
        flushLines();
    }

    void label(const SetLabel& set) {
        const Color& color = set.label->color;
        if (set.leader) {
            path(svg::pathThrough(*set.leader, false), penOf(faded(color, 0.5), 1));
        }
        if (set.label->style == LabelStyle::Tag) {
            body += fmt::format(R"(<rect x="{}" y="{}" width="{}" height="{}" rx="4"{}{}/>)"
                                "\n",
                                number(set.min.x), number(set.min.y), number(set.max.x - set.min.x),
                                number(set.max.y - set.min.y), paint("fill", faded(list_.background, 0.9)),
                                penOf(faded(color, 0.6), 1));
        }
        letters(set.letters);
    }

    static constexpr double hiddenOpacity = 0.55;

    const Picture& picture_;
    const DrawList& list_;
    DepthMap depths_;
    std::map<std::string, std::size_t> gradients_;
    std::map<std::string, svg::LinePath> lines_; ///< Not yet written, by their style.
};

} // namespace

double svgLetterWidth(std::string_view text, Lettering lettering) {
    std::u32string characters;
    while (!text.empty()) {
        characters += takeCodePoint(text);
    }
    return advanceOf(characters, typefaceOf(lettering)) * lettering.size;
}

std::string svgOf(const Picture& picture, std::string_view title, double density) {
    const Pixel size = picture.size();
    const Pixel shift = Pixel((size.x - picture.keptSize.x) / 2, 0) - picture.keptMin;
    SvgWriter writer(picture);
    if (!picture.transparent) {
        writer.body = fmt::format(R"(<rect width="{}" height="{}"{}/>)"
                                  "\n",
                                  number(size.x), number(size.y), paint("fill", picture.list.background));
    }
    writer.body += fmt::format(R"svg(<g id="view" transform="translate({} {})" clip-path="url(#kept)">)svg"
                               "\n",
                               number(shift.x), number(shift.y));
    writer.view();
    writer.body += fmt::format("</g>\n"
                               R"svg(<g id="formulas" transform="translate({} {})">)svg"
                               "\n",
                               number((size.x - picture.caption.width) / 2), number(picture.keptSize.y));
    writer.letters(picture.caption);
    return fmt::format(R"(<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" version="1.1" width="{}" height="{}" viewBox="0 0 {} {}"
 fill="none" stroke-linecap="round" stroke-linejoin="round" font-family="Inter, 'DejaVu Sans', sans-serif" xml:space="preserve">
<title>{}</title>
<defs>
<clipPath id="kept"><rect x="{}" y="{}" width="{}" height="{}"/></clipPath>
{}</defs>
{}</g>
</svg>
)",
                       number(size.x * density), number(size.y * density), number(size.x), number(size.y),
                       xmlText(title), number(picture.keptMin.x), number(picture.keptMin.y),
                       number(picture.keptSize.x), number(picture.keptSize.y), writer.definitions,
                       writer.body);
}

} // namespace graze::viewer
