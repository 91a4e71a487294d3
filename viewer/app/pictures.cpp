#include "app/pictures.hpp"

#include "app/paint_view.hpp"
#include "draw/picture/svg.hpp"
#include "gl/framebuffer.hpp"
#include "panels/viewport_labels.hpp"
#include "scene/expression.hpp"
#include "text/encoding.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace graze::viewer {

void Pictures::addCommands(SceneFiles& files, const std::function<double()>& density) {
    Workspace& w = workspace_;
    const auto copy = [this] {
        workspace_.clipboard.writePicture(drafted(false, ""));
        workspace_.notices.inform("The picture is on the clipboard.");
    };
    const auto save = [this, &files] {
        files.chooseOutput("Save the picture", draft_.isSvg ? "view.svg" : "view.png",
                           [this, bytes = drafted(draft_.isSvg, files.name())](const Path& path) {
                               writeFile(path, bytes);
                               workspace_.notices.inform("Saved " + decodeText(path.string()));
                           });
    };
    const auto start = [this, density](bool isSvg) {
        draft_.isSvg = isSvg;
        draft_.style.grid = draft_.style.grid && workspace_.settings.grid;
        return glm::ivec2(workspace_.view.size * density());
    };
    const auto asking = [this, start, save, copy](bool isSvg) {
        return [=, this] {
            askForPicture(workspace_.dialogs, workspace_.commands, draft_, start(isSvg), {save, copy});
        };
    };
    w.commands.add(
        {"file.picture", "File", 2, "Save the view as PNG…", {keyOf('P'), withCtrl}, asking(false)});
    w.commands.add(
        {"file.svg", "File", 2, "Save the view as SVG…", {keyOf('P'), withCtrlShift}, asking(true)});
    w.commands.add({.id = "file.copy_picture",
                    .menu = "File",
                    .section = 2,
                    .label = "Copy picture",
                    .run =
                        [this, start, copy] {
                            const glm::ivec2 size = 2 * start(false);
                            draft_.size = fmt::format("{}x{}", std::max(size.x, 16), std::max(size.y, 16));
                            copy();
                        },
                    .help = "As a PNG, in the style of the last picture"});
}

std::string Pictures::drafted(bool asSvg, std::string_view title) {
    const glm::ivec2 size = parsePictureSize(draft_.size);
    PictureStyle style = draft_.style;
    style.labelSize = checkedLabelSize(evaluateExpression(draft_.labelSize, Precision::Float64));
    const double density = std::max(1.0, size.y / workspace_.view.size.y);
    return asSvg ? svg(size, density, style, title) : encodePng(image(size, density, style));
}

Picture Pictures::compose(Pixel size, const PictureStyle& style, Medium medium,
                          const LetterWidths& widthOf) const {
    const Theme theme = themeFor(style, workspace_.settings.lightTheme);
    std::vector<std::string> formulas;
    for (const auto& feature : features_) {
        formulas = formulas.empty() && style.formulas ? feature->formulas() : formulas;
    }
    const auto colorOf = [&](std::string_view name) { return theme.colorNamed(name, workspace_.scene()); };
    FormulaBox caption = captionOf(formulas, {1.25 * style.labelSize, theme.text, widthOf, colorOf}, size);
    const Projection projection(workspace_.view.camera(), size - Pixel(0, caption.descent));
    return {paintPicture(workspace_, features_, Canvas(projection, theme, medium), style), std::move(caption),
            style, widthOf};
}

Image Pictures::image(glm::ivec2 size, double density, const PictureStyle& style) {
    catchUp_();
    const Framebuffer target(size);
    const Framebuffer::Binding binding(target);
    const Pixel logical = Pixel(size) / density;
    const double zoom = style.labelSize / usualLabelSize;
    for (Ui text;;) { // A second round has the characters that the first one asked for.
        text.beginFrame(logical / zoom, density * zoom, themeFor(false));
        Picture picture = compose(logical, style, Medium::Pixels, zoomedLetterWidths(zoom));
        drawPictureText(picture, zoom);
        text.endFrame();
        if (!text.missesCharacters()) {
            picture.list.background.a = picture.transparent ? 0 : 1;
            renderer_.draw(picture.list, {size, Pixel(0), density, picture.list.background});
            text.render();
            return cutFrom(target.read(picture.transparent), picture, density);
        }
    }
}

std::string Pictures::svg(glm::ivec2 size, double density, const PictureStyle& style,
                          std::string_view title) {
    catchUp_();
    return svgOf(compose(Pixel(size) / density, style, Medium::Paths, svgLetterWidth), title, density);
}

} // namespace graze::viewer
