#include "draw/picture/picture.hpp"

#include "draw/formula_lines.hpp"
#include "draw/picture/mesh_faces.hpp"
#include "platform/failure.hpp"
#include "platform/paint.hpp"
#include "scene/vectors.hpp"

#include <algorithm>
#include <cmath>

namespace graze::viewer {
namespace {

/// Of what is on screen. What runs off it, as a line does, is cut where the rest ends.
class ContentBounds {
public:
    explicit ContentBounds(const Picture& picture) : size_(picture.list.size) {
        const DrawList& list = picture.list;
        for (std::size_t layer = 0; layer < list.strokes.size(); ++layer) {
            for (const Stroke& stroke :
                 std::span(list.strokes[layer]).subspan(layer == 0 ? list.gridStrokes : 0)) {
                include(stroke.from, stroke.from.w / 2);
                include(stroke.to, stroke.to.w / 2);
            }
            for (const FaceVertex& vertex : list.faces[layer]) {
                include(list.toPixel(vertex.position));
            }
            for (const Silhouette& silhouette : list.silhouettes[layer]) {
                std::ranges::for_each(silhouette.corners, [this](Pixel corner) { include(corner); });
            }
        }
        for (const std::vector<SolidInstance>& solids : list.solids) {
            for (const SolidInstance& solid : solids) {
                include(solid.rectangle);
                include({solid.rectangle.z, solid.rectangle.w});
            }
        }
        forEachMeshFace(list, [&](const MeshFace& face) {
            std::ranges::for_each(face.corners, [&](const Vec& corner) { include(list.toPixel(corner)); });
        });
        for (const SetLabel& label : picture.labels) {
            if (label.label >= list.labels.data() + list.gridLabels) {
                include(label.min);
                include(label.max);
            }
        }
    }

    Pixel min{infinity};
    Pixel max{-infinity};

private:
    void include(Pixel point, double radius = 0) {
        if (point == glm::clamp(point, Pixel(0), size_)) {
            min = glm::min(min, point - radius);
            max = glm::max(max, point + radius);
        }
    }

    Pixel size_;
};

/// Takes the background's share out of a colour that was blended over it.
void makeStraight(std::span<std::uint8_t> rgba, const Color& background) {
    for (std::size_t i = 0; i < rgba.size(); i += 4) {
        const double opacity = rgba[i + 3] / 255.0;
        for (int channel = 0; channel < 3 && opacity > 0; ++channel) {
            std::uint8_t& level = rgba[i + static_cast<std::size_t>(channel)];
            level = static_cast<std::uint8_t>(std::clamp(
                std::round((level - 255 * background[channel] * (1 - opacity)) / opacity), 0.0, 255.0));
        }
    }
}

} // namespace

double checkedLabelSize(double size) {
    if (!(size >= 6 && size <= 96)) {
        throw Failure("a label size is from 6 to 96, and 16 is that of the window");
    }
    return size;
}

Theme themeFor(const PictureStyle& style, bool light) {
    Theme theme = themeFor(light || style.background == Background::White);
    theme.background = style.background == Background::White ? Color(1) : theme.background;
    return theme;
}

FormulaBox captionOf(std::span<const std::string> formulas, const FormulaStyle& style, Pixel pictureSize) {
    const double margin = 0.7 * style.size;
    FormulaBox caption;
    for (const std::string& markup : formulas) {
        const double width = std::max(pictureSize.x - 2 * margin, 4 * style.size);
        caption.place(layOutFormula(parseFormula(markup), style, width),
                      {margin, caption.descent + margin / 2});
    }
    caption.width += margin;
    caption.descent = std::ceil(caption.descent + margin);
    return formulas.empty() || caption.descent > pictureSize.y / 2 || caption.width > pictureSize.x
               ? FormulaBox()
               : caption;
}

Picture::Picture(DrawList painted, FormulaBox formulas, const PictureStyle& style,
                 const LetterWidths& widthOf)
    : list(std::move(painted)), labels(setLabels(list, widthOf, style.labelSize)),
      caption(std::move(formulas)), transparent(style.background == Background::Transparent),
      keptSize(list.size) {
    constexpr double margin = 12;
    if (const auto content = style.crop ? std::optional(ContentBounds(*this)) : std::nullopt;
        content && content->min.x <= content->max.x) {
        keptMin = glm::max(glm::floor(content->min - margin), Pixel(0));
        keptSize = glm::min(glm::ceil(content->max + margin), list.size) - keptMin;
    }
}

Image cutFrom(const Image& whole, const Picture& picture, double density) {
    const auto real = [&](Pixel logical) { return glm::ivec2(glm::round(logical * density)); };
    const glm::ivec2 all(whole.width, whole.height);
    const glm::ivec2 size = glm::clamp(real(picture.size()), glm::ivec2(1), all);
    const glm::u8vec4 backdrop(glm::round(faded(picture.list.background, 0) * 255.0F));
    Image image = blankImage(size.x, size.y, {backdrop.r, backdrop.g, backdrop.b});
    const auto at = [](auto& of, glm::ivec2 p) {
        return of.rgba.begin() + 4 * (std::ptrdiff_t{p.y} * of.width + p.x);
    };
    for (std::size_t alpha = 3; picture.transparent && alpha < image.rgba.size(); alpha += 4) {
        image.rgba[alpha] = 0;
    }
    const auto copy = [&](Pixel from, Pixel extent, double top) {
        const glm::ivec2 to = glm::max(real({(picture.size().x - extent.x) / 2, top}), 0);
        const glm::ivec2 count = glm::min(real(extent), glm::min(size - to, all - real(from)));
        for (int row = 0; row < count.y && count.x > 0; ++row) {
            std::copy_n(at(whole, real(from) + glm::ivec2(0, row)), 4 * count.x,
                        at(image, to + glm::ivec2(0, row)));
        }
    };
    copy(picture.keptMin, picture.keptSize, 0);
    copy({0, picture.list.size.y}, {picture.caption.width, picture.caption.descent}, picture.keptSize.y);
    if (picture.transparent) {
        makeStraight(image.rgba, picture.list.background);
    }
    return image;
}

} // namespace graze::viewer
