#include "app/workbench.hpp"

#include "app/paint_view.hpp"
#include "panels/viewport_labels.hpp"
#include "text/text.hpp"

#include <fmt/format.h>

#include <cmath>

namespace graze::viewer {
namespace {

/// ImGui sizes a new card or dialog in one frame and shows it in the next.
constexpr int framesToSettle = 3;
constexpr double presentationZoom = 1.5;
constexpr auto pairBudget = std::chrono::milliseconds(25);
/// A drag may move a thousand followers, whose pairs can wait.
constexpr auto pairBudgetInMotion = std::chrono::milliseconds(4);

} // namespace

Workbench::Workbench(const WorkbenchOptions& options, glm::ivec2 size, double density)
    : ui_(options.clipboard) {
    workspace_.settings = options.settings;
    workspace_.clipboard = options.clipboard;
    workspace_.presenting = options.presenting;
    workspace_.subject = options.subject;
    auto files = std::make_unique<SceneFiles>(workspace_, [this] {
        for (const auto& feature : features_) {
            feature->sceneReplaced();
        }
    });
    files_ = files.get();
    features_.push_back(std::move(files));
    pictures_.addCommands(*files_, [this] { return this->density(); });
    addFeatures(features_, workspace_, *files_, options);
    resize(size, density);
}

Workbench::~Workbench() {
    while (!features_.empty()) { // Later features may use earlier ones.
        features_.pop_back();
    }
}

double Workbench::density() const {
    return monitorDensity_ * (workspace_.presenting ? presentationZoom : 1);
}

void Workbench::resize(glm::ivec2 size, double density) {
    size = glm::max(size, 1);
    if (size != size_ || density != monitorDensity_) {
        size_ = size;
        monitorDensity_ = density;
        framesOwed_ = framesToSettle;
        arrange();
    }
}

void Workbench::arrange() {
    double bottomHeight = 0;
    double captionWidth = 0;
    for (const auto& feature : features_) {
        bottomHeight += feature->bottomHeight();
        captionWidth = std::max(captionWidth, feature->captionWidth());
    }
    layout_ = layOut(Pixel(size_) / density(), workspace_.settings, workspace_.presenting, bottomHeight,
                     captionWidth);
    workspace_.view.size = glm::max(layout_.viewport.size(), 1.0);
}

void Workbench::push(InputEvent event) {
    events_.push(std::move(event));
}

void Workbench::guarded(const std::function<void()>& action) {
    try {
        action();
    } catch (const Failure& failure) {
        workspace_.notices.fail(failure.what());
    }
    workspace_.selection.prune(workspace_.scene());
}

void Workbench::routePointer(InputEvent event) {
    Editor& editor = workspace_.editor;
    const Pixel local = pointer_ - layout_.viewport.min;
    const auto* button = std::get_if<ButtonChanged>(&event.what);
    const bool releases = button != nullptr && !button->down;
    if (!editor.holdsPointer() && !releases && (ui_.wantsPointer() || !layout_.viewport.contains(pointer_))) {
        editor.leave();
        return;
    }
    if (auto* moved = std::get_if<PointerMoved>(&event.what)) {
        moved->position = local;
    }
    if (!editor.holdsPointer() &&
        std::ranges::any_of(features_, [&](const auto& feature) { return feature->takeInput(event); })) {
        return;
    }
    if (releases) {
        editor.release(button->button);
    } else if (button != nullptr) {
        workspace_.notices.clear();
        editor.press(button->button, local, event.modifiers);
    } else {
        editor.move(local, event.modifiers);
        if (const auto* wheel = std::get_if<Scrolled>(&event.what)) {
            editor.scroll(wheel->amount.y);
        }
    }
}

void Workbench::route(const InputEvent& event) {
    Workspace& w = workspace_;
    if (const auto* moved = std::get_if<PointerMoved>(&event.what)) {
        pointer_ = moved->position;
    } else if (std::holds_alternative<PointerLeft>(event.what) && !w.editor.holdsPointer()) {
        pointer_ = Pixel(-1);
    } else if (const auto* button = std::get_if<ButtonChanged>(&event.what);
               button != nullptr && button->button == Button::Left) {
        buttonDown_ = button->down;
    }
    const auto* key = std::get_if<KeyChanged>(&event.what);
    if (const auto* dropped = std::get_if<FilesDropped>(&event.what);
        dropped != nullptr && !dropped->paths.empty()) {
        files_->open(dropped->paths.front());
    } else if (const auto* followed = std::get_if<LinkFollowed>(&event.what)) {
        files_->follow(followed->link);
    } else if (std::holds_alternative<CloseRequested>(event.what)) {
        w.editor.cancel();
        w.commands.request("file.quit");
    } else if (key == nullptr || key->key == Key::None) { // A modifier alone changes what a drag does.
        routePointer(event);
    } else if (key->down && !ui_.isTyping() && !ui_.hasPopup() && !w.dialogs.isOpen() &&
               !(key->key == Key::Escape && w.editor.cancel()) && !w.editor.holdsPointer() &&
               !w.document.inGesture() && w.commands.press({key->key, event.modifiers}, key->repeat)) {
        w.notices.clear();
    }
}

void Workbench::updateResults(std::chrono::steady_clock::duration budget) {
    Workspace& w = workspace_;
    if (const bool flat = w.scene().dimension == 2; flat != w.view.camera().flat) {
        w.view.jumpTo(framing(defaultCamera(w.upAxis(), flat), boundsToShow(w.scene()), w.view.aspect()));
    }
    w.results.update(w.document, w.selection.ids(), budget);
}

void Workbench::advance(double seconds) {
    Workspace& w = workspace_;
    const auto busy = [&] {
        return std::ranges::any_of(features_,
                                   [](const auto& feature) { return feature->wakeIn().has_value(); });
    };
    const bool wasBusy = busy();
    // What the last frame's panels asked for happens first, so that all of this frame shows one state.
    for (const auto& action : w.commands.takeQueue()) {
        guarded(action);
    }
    if (!buttonDown_) { // Whatever was being dragged in a panel is now one step of undo.
        w.document.commitGesture();
    }
    std::vector<InputEvent> events = events_.nextFrame();
    framesOwed_ = events.empty() ? std::max(framesOwed_ - 1, 0) : framesToSettle;
    for (InputEvent& event : events) {
        if (auto* moved = std::get_if<PointerMoved>(&event.what)) {
            moved->position *= monitorDensity_ / density();
        }
    }
    arrange();
    const double frameDensity = density();
    const Theme& theme = themeFor(w.settings.lightTheme);
    ui_.beginFrame(Pixel(size_) / frameDensity, frameDensity, theme, events, seconds);
    for (const InputEvent& event : events) {
        guarded([&] { route(event); });
    }
    w.view.advance(std::min(seconds, 0.05));
    for (const auto& feature : features_) {
        guarded([&] { feature->update(seconds); });
    }
    updateResults(w.document.inGesture() || w.animating ? pairBudgetInMotion : pairBudget);

    drawList_ = paintView(w, features_);
    placement_ = {size_, layout_.viewport.min, frameDensity, theme.panel};
    drawViewportLabels(drawList_, layout_.viewport);
    panels_.draw(layout_);
    ui_.endFrame();
    // Whatever ended may have left a card to settle.
    if (w.commands.waiting() || (wasBusy && !busy()) || ui_.missesCharacters()) {
        framesOwed_ = framesToSettle;
    }
}

void Workbench::draw() {
    renderer_.draw(drawList_, placement_);
    ui_.render();
}

std::optional<double> Workbench::wakeIn() const {
    if (framesOwed_ > 0 || !events_.empty() || workspace_.commands.waiting() || workspace_.view.flying() ||
        workspace_.results.table().working() || workspace_.results.waiting()) {
        return 0;
    }
    std::optional<double> soonest;
    for (const auto& feature : features_) {
        if (const auto wait = feature->wakeIn()) {
            soonest = std::min(*wait, soonest.value_or(*wait));
        }
    }
    return soonest;
}

std::string Workbench::title() const {
    return fmt::format("{}{} - Graze", files_->ownDocument().modified() ? "*" : "", files_->name());
}

} // namespace graze::viewer
