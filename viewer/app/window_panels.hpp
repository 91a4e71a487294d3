// Puts the panels around the viewport.
#pragma once

#include "app/feature.hpp"
#include "app/layout.hpp"
#include "panels/shape_list.hpp"
#include "panels/top_bar.hpp"

namespace graze::viewer {

class WindowPanels {
public:
    WindowPanels(Workspace& workspace, const Features& features);

    void draw(const Layout& layout);

private:
    void drawLeft(const Rect& rect);
    void drawRight(const Rect& rect);
    void drawSplitters(const Layout& layout);
    void drawStatus(const Rect& rect);

    Workspace& workspace_;
    const Features& features_;
    ShapeList shapes_;
    ResultsTab results_;
    PopupMenu popup_;
};

} // namespace graze::viewer
