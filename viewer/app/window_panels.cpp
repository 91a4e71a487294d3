#include "app/window_panels.hpp"

#include "app/paint_view.hpp"
#include "panels/frames.hpp"
#include "panels/inspector.hpp"
#include "text/text.hpp"

#include <fmt/format.h>

namespace graze::viewer {

WindowPanels::WindowPanels(Workspace& workspace, const Features& features)
    : workspace_(workspace), features_(features),
      shapes_(workspace.document, workspace.selection, workspace.commands),
      results_(workspace.document, workspace.results, workspace.selection, workspace.commands) {
    workspace.commands.add(
        {"add.menu", "Add", 1, "Add at the pointer…", {keyOf('A')}, [this] { popup_.open("Add"); }});
    workspace.commands.add({"construct.menu", "Add", 1, "Construct at the pointer…", {keyOf('C')}, [this] {
                                popup_.open("Construct");
                            }});
}

void WindowPanels::drawLeft(const Rect& rect) {
    Workspace& w = workspace_;
    panel("left", rect, [&] {
        shapes_.draw(0.36 * rect.size().y);
        scrollingPart("inspector", 0, [&] {
            drawInspector(w.document, w.commands, w.selection,
                          w.view.projection().pixelSize(w.view.camera().target), !w.answersAreSecret());
        });
    });
}

void WindowPanels::drawRight(const Rect& rect) {
    std::vector<std::string> names{"Results"};
    std::vector<WindowFeature*> owners{nullptr};
    for (const auto& feature : features_) {
        if (!feature->tabName().empty()) {
            names.push_back(feature->tabName());
            owners.push_back(feature.get());
        }
    }
    const auto shown =
        static_cast<std::size_t>(std::ranges::find(names, workspace_.tab) - names.begin()) % names.size();
    panel("right", rect,
          [&] {
              workspace_.tab = names[tabRow(names, shown)];
              if (workspace_.answersAreSecret() &&
                  (owners[shown] == nullptr || !owners[shown]->hidesAnswers())) {
                  drawNoAnswers();
              } else if (owners[shown] != nullptr) {
                  scrollingPart(names[shown].c_str(), 0, [&] { owners[shown]->drawTab(); });
              } else {
                  results_.draw([&](ResultsSlot slot, const ReportPtr& pair) {
                      for (const auto& feature : features_) {
                          feature->drawResults(slot, pair);
                      }
                  });
              }
          },
          {14, 6});
}

/// Dragged to under half its least width, a panel collapses. Its bar stays, to drag it out again.
void WindowPanels::drawSplitters(const Layout& layout) {
    Settings& settings = workspace_.settings;
    const Rect& view = layout.viewport;
    const double right = layout.status.max.x;
    if (const auto x = splitter("left splitter", std::max(view.min.x, 2.0), view.min.y, view.max.y)) {
        settings.leftOpen = *x > leastLeftWidth / 2;
        settings.leftWidth = std::max(*x, leastLeftWidth);
    }
    if (const auto x = splitter("right splitter", std::min(view.max.x, right - 2), view.min.y, view.max.y)) {
        settings.rightOpen = right - *x > leastRightWidth / 2;
        settings.rightWidth = std::max(right - *x, leastRightWidth);
    }
}

void WindowPanels::drawStatus(const Rect& rect) {
    std::string hint;
    for (const auto& feature : features_) {
        hint = hint.empty() ? feature->hint() : hint;
    }
    const PairTable& table = workspace_.results.table();
    std::string summary = fmt::format("{}   {}", counted(workspace_.scene().shapes.size(), "shape"),
                                      counted(table.rows().size(), "pair"));
    if (!answersHidden(features_)) {
        summary +=
            fmt::format("   {} intersecting{}", std::ranges::count(table.rows(), true, &PairRow::intersects),
                        table.complete() ? "" : " so far");
    }
    drawStatusBar(rect, hint.empty() ? workspace_.editor.hint() : hint, summary);
}

void WindowPanels::draw(const Layout& layout) {
    Workspace& w = workspace_;
    if (!w.presenting) {
        drawTopBar(layout.top, w.commands);
        if (w.settings.leftOpen) {
            drawLeft(layout.left);
        }
        if (w.settings.rightOpen) {
            drawRight(layout.right);
        }
        drawSplitters(layout);
        drawStatus(layout.status);
    }
    if (!answersHidden(features_)) {
        drawNotes(layout.viewport, w.scene().notes);
    }
    Rect bar = layout.bottom;
    for (std::size_t bars = 0; const auto& feature : features_) {
        if (feature->bottomHeight() > 0) {
            bar.max.y = bar.min.y + feature->bottomHeight();
            panel(fmt::format("bottom {}", bars++).c_str(), bar, [&] { feature->drawBottom(); });
            bar.min.y = bar.max.y;
        }
        if (w.presenting && feature->captionWidth() > 0) {
            panel("caption", layout.right, [&] { feature->drawCaption(); });
        }
        feature->drawOverlay(layout.viewport);
    }
    PairTable& table = w.results.table();
    if (table.working() && !w.document.inGesture() && !w.animating &&
        drawProgress(layout.viewport, "Testing pairs", table.progress())) {
        table.cancel();
    }
    w.notices.draw(layout.viewport);
    popup_.draw(w.commands);
    w.dialogs.draw();
    if (w.dialogs.fadingIn()) {
        w.commands.later([] {}); // An idle window would stop half dimmed.
    }
}

} // namespace graze::viewer
