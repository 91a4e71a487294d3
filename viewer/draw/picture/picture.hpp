// A view made ready to be saved: what it shows, its labels and formulas, and the part of it that is kept.
#pragma once

#include "draw/lettering.hpp"
#include "platform/png.hpp"

#include <span>
#include <string>

namespace graze::viewer {

enum class Background : std::uint8_t { OfTheme, White, Transparent };

struct PictureStyle {
    bool grid = true;
    bool axes = true;
    bool answers = true;  ///< Distances, hits and what shapes share.
    bool formulas = true; ///< Of a lesson's step or of Explain, under the view.
    bool crop = false;
    Background background = Background::OfTheme;
    double labelSize = usualLabelSize;

    friend bool operator==(const PictureStyle&, const PictureStyle&) = default;
};

/// Throws a Failure unless it is from 6 to 96.
double checkedLabelSize(double size);

/// White takes the light theme's colours, as the dark one's text would not show on it.
Theme themeFor(const PictureStyle& style, bool light);

/// The formulas, one under another, with a margin around them. Empty if they would fill half of the picture.
FormulaBox captionOf(std::span<const std::string> formulas, const FormulaStyle& style, Pixel pictureSize);

/// The view is above the caption, and each is centred.
struct Picture {
    Picture(DrawList painted, FormulaBox formulas, const PictureStyle& style, const LetterWidths& widthOf);
    Picture(const Picture&) = delete; // The labels point into the list.
    Picture& operator=(const Picture&) = delete;

    DrawList list;
    std::vector<SetLabel> labels;
    FormulaBox caption; ///< Its origin is its top left corner.
    bool transparent;
    Pixel keptMin{0}; ///< The part of the view that is in the picture.
    Pixel keptSize{1};

    Pixel size() const {
        return {std::max(keptSize.x, std::ceil(caption.width)), keptSize.y + caption.descent};
    }
};

/// Cuts the picture from an image that has the whole view, and the caption at the left under it. For a
/// transparent one, that must have been drawn over the background's colour with an opacity of 0.
Image cutFrom(const Image& whole, const Picture& picture, double density);

} // namespace graze::viewer
