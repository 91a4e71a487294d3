// The view as a PNG or an SVG, and the commands that save and copy it.
#pragma once

#include "app/feature.hpp"
#include "app/scene_files.hpp"
#include "gl/renderer.hpp"
#include "panels/picture_dialog.hpp"

namespace graze::viewer {

class Pictures {
public:
    /// `catchUp` brings the results up to date.
    Pictures(Workspace& workspace, const Features& features, Renderer& renderer,
             std::function<void()> catchUp)
        : workspace_(workspace), features_(features), renderer_(renderer), catchUp_(std::move(catchUp)) {}

    /// `density` gives the window's.
    void addCommands(SceneFiles& files, const std::function<double()>& density);

    /// `size` is in real pixels, before any cropping, and `density` of them make a logical one.
    Image image(glm::ivec2 size, double density, const PictureStyle& style);
    std::string svg(glm::ivec2 size, double density, const PictureStyle& style, std::string_view title);

private:
    Picture compose(Pixel size, const PictureStyle& style, Medium medium, const LetterWidths& widthOf) const;
    /// The file's bytes, as the draft asks for them.
    std::string drafted(bool asSvg, std::string_view title);

    Workspace& workspace_;
    const Features& features_;
    Renderer& renderer_;
    std::function<void()> catchUp_;
    PictureDraft draft_;
};

} // namespace graze::viewer
