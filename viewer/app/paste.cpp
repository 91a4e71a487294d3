#include "app/paste.hpp"

#include "draw/paint_grid.hpp"
#include "draw/paint_shapes.hpp"
#include "formats/link/link.hpp"
#include "formats/mesh/mesh_file.hpp"
#include "panels/file_dialog.hpp"
#include "panels/paste_tab.hpp"
#include "text/text.hpp"

#include <fmt/format.h>

namespace graze::viewer {

Paste::Paste(Workspace& workspace, SceneFiles& files) : workspace_(workspace), files_(files) {
    addCommands();
    files_.intercept = [this](const Path& path) {
        const bool imports = namesImport(path.string());
        if (imports) {
            importFile(path);
        }
        return imports;
    };
}

void Paste::addCommands() {
    Commands& commands = workspace_.commands;
    const auto selected = [this] { return !workspace_.selection.empty(); };
    const auto cut = [this] {
        copy();
        workspace_.commands.request("edit.delete");
    };
    const auto paste = [this] {
        std::string text = workspace_.clipboard.read();
        isLink(text) ? files_.follow(text) : begin("<clipboard>", std::move(text));
    };
    const auto chooseImport = [this] {
        chooseFile(workspace_.dialogs, workspace_.commands,
                   {"Import a mesh or printed vectors",
                    false,
                    files_.folder(),
                    "",
                    {".obj", ".stl", ".ply", ".gltf", ".glb", ".png", ".wkt", ".csv", ".tsv", ".txt", ".log",
                     ".xyz", ".json"},
                    [this](const Path& path) { importFile(path); }});
    };
    commands.add({"edit.cut", "Edit", 1, "Cut", {keyOf('X'), withCtrl}, cut, selected});
    commands.add({"edit.copy", "Edit", 1, "Copy", {keyOf('C'), withCtrl}, [this] { copy(); }, selected});
    commands.add({.id = "edit.paste",
                  .menu = "Edit",
                  .section = 1,
                  .label = "Paste",
                  .shortcut = {keyOf('V'), withCtrl},
                  .run = paste,
                  .help = "Copied shapes, a link, or vectors as a debugger, a log or source code has them"});
    commands.add({"file.import", "File", 0, "Import…", {keyOf('I'), withCtrl}, chooseImport});

    const auto isReady = [this] { return ready(); };
    const auto asNew = [this] { return suitsNewScene(); };
    commands.add({.id = "paste.as_new_by_key",
                  .shortcut = {Key::Enter},
                  .run = [this] { openAsScene(); },
                  .enabled = asNew});
    commands.add({.id = "paste.add_by_key",
                  .shortcut = {Key::Enter},
                  .run = [this] { accept(); },
                  .enabled = isReady});
    commands.add({.id = "paste.accept",
                  .run = [this] { accept(); },
                  .enabled = isReady,
                  .checked = [this] { return ready() && !suitsNewScene(); },
                  .help = "Add these shapes to the scene"});
    commands.add({.id = "paste.as_new",
                  .run = [this] { openAsScene(); },
                  .enabled = isReady,
                  .checked = asNew,
                  .help = "Open these shapes as a scene of their own"});
    commands.add({.id = "paste.cancel",
                  .shortcut = {Key::Escape},
                  .run = [this] { cancel(); },
                  .enabled = [this] { return preview_.has_value(); },
                  .help = "Leave the scene as it is"});
}

void Paste::copy() {
    workspace_.clipboard.write(copyText(workspace_.scene(), workspace_.selection.ids()));
    workspace_.notices.inform(
        fmt::format("Copied {}, with every bit", counted(workspace_.selection.ids().size(), "shape")));
}

void Paste::importFile(const Path& path) {
    begin(decodeText(path.filename().string()), namesMesh(path) ? "" : readFile(path), path);
}

void Paste::begin(std::string name, std::string text, const Path& file) {
    if (trimmed(text).empty() && !namesMesh(file)) {
        throw Failure(name.starts_with('<') ? "There is no text on the clipboard." : name + " is empty.");
    }
    cancel();
    workspace_.editor.cancel();
    preview_ = {std::move(name),
                std::make_shared<const std::string>(decodeText(std::move(text))),
                {.fallbackPrecision = workspace_.scene().precision},
                std::nullopt,
                workspace_.view.destination(),
                workspace_.tab};
    preview_->file = file;
    read();
}

void Paste::read() {
    reading_.emplace([name = preview_->name, text = preview_->text, options = preview_->options,
                      file = preview_->file](Progress& progress) {
        return namesMesh(file) ? Imported{.scene = openMeshFile(file, options.precision)}
                               : importText({name, *text}, options, &progress);
    });
    reading_->finished(std::chrono::milliseconds(100)); // Most texts are read before a bar would show.
}

void Paste::update(double /*seconds*/) {
    if (reading_ && reading_->finished()) {
        try {
            preview_->imported = takeIfFinished(reading_);
        } catch (const std::exception& error) {
            cancel();
            throw Failure(fmt::format("Nothing was pasted: {}", error.what()));
        }
        present();
    } else if (preview_ && preview_->imported && workspace_.tab != tabName()) {
        const std::string chosen = workspace_.tab; // Leaving the tab leaves the preview.
        cancel();
        workspace_.tab = chosen;
    }
}

void Paste::present() {
    const Imported& imported = *preview_->imported;
    if (imported.isScene && imported.warnings.empty()) {
        accept();
        return;
    }
    workspace_.presenting = false;
    workspace_.showTab(tabName());
    if (const Bounds bounds = boundsToShow(imported.scene); !bounds.empty()) {
        workspace_.view.flyTo(framing(workspace_.view.destination(), bounds, workspace_.view.aspect()));
    }
}

bool Paste::ready() const {
    return preview_ && !reading_ && preview_->imported && !preview_->imported->scene.shapes.empty();
}

/// A whole case does not belong among the shapes of an example that the user has only looked at.
bool Paste::suitsNewScene() const {
    const Document& document = workspace_.document;
    const bool untouched =
        !document.modified() && document.undoLabel().empty() && document.redoLabel().empty();
    if (!ready() || !untouched || workspace_.scene().shapes.empty() || files_.path() || files_.recording() ||
        files_.lending()) {
        return false;
    }
    return namesMesh(preview_->file) ||
           std::ranges::count(preview_->imported->scene.shapes, false, &Shape::backdrop) >= 2;
}

void Paste::accept() {
    if (!ready()) {
        close();
        return;
    }
    const Scene pasted = std::move(preview_->imported->scene);
    const Scene before = workspace_.scene();
    files_.protect(preview_->file);
    close();
    std::vector<ShapeId> ids;
    workspace_.document.edit("Paste", [&](Scene& scene) { ids = pasteInto(scene, pasted); });
    std::erase_if(ids, [&](ShapeId id) { return workspace_.scene().find(id)->backdrop; });
    workspace_.selection.set(ids);
    const Scene& after = workspace_.scene();
    const bool widened = !before.shapes.empty() &&
                         (after.precision != before.precision || after.dimension != before.dimension);
    workspace_.notices.inform("Pasted " + counted(pasted.shapes.size(), "shape") +
                              (widened ? fmt::format(". To hold every bit, the scene is now {}D and {}.",
                                                     after.dimension, toString(after.precision))
                                       : ""));
}

void Paste::openAsScene() {
    files_.afterSaving([this] {
        if (ready()) {
            files_.protect(preview_->file);
            files_.show({{std::move(preview_->imported->scene)}, std::nullopt, "Pasted"});
            workspace_.document.markUnsaved();
        }
    });
}

void Paste::cancel() {
    if (preview_) {
        workspace_.view.flyTo(preview_->cameraBefore);
    }
    close();
}

void Paste::close() {
    reading_.reset();
    if (preview_) {
        workspace_.tab = preview_->tabBefore;
    }
    preview_.reset();
}

std::optional<double> Paste::wakeIn() const {
    return reading_ ? std::optional(0.05) : std::nullopt;
}

bool Paste::paintInstead(Canvas& canvas) {
    if (!preview_ || !preview_->imported) {
        return false;
    }
    if (workspace_.settings.grid) {
        paintGrid(canvas);
    }
    for (const ShapePtr& shape : workspace_.scene().shapes) {
        if (shape->visible && !flawOf(*shape)) {
            paintGeometry(canvas, shape->geometry, {faded(canvas.theme().quiet, 0.25), 1, true});
        }
    }
    paintShapes(canvas, preview_->imported->scene, {});
    return true;
}

bool Paste::takeInput(const InputEvent& event) {
    // The scene is only a backdrop now: any drag orbits, as one with Alt does.
    const auto* button = std::get_if<ButtonChanged>(&event.what);
    if (const auto* moved = std::get_if<PointerMoved>(&event.what)) {
        pointer_ = moved->position;
    }
    if (!preview_ || button == nullptr || !button->down) {
        return false;
    }
    workspace_.editor.press(button->button, pointer_, {.shift = event.modifiers.shift, .alt = true});
    return true;
}

std::string Paste::hint() const {
    if (!preview_) {
        return "";
    }
    if (suitsNewScene()) {
        return "Enter opens the pasted shapes as a new scene  ·  Esc cancels  ·  Drag to orbit";
    }
    return ready() ? "Enter adds the pasted shapes  ·  Esc cancels  ·  Drag to orbit"
                   : "See the Paste tab  ·  Esc cancels";
}

void Paste::drawTab() {
    if (!preview_ || !preview_->imported) {
        return;
    }
    if (auto options =
            drawPasteTab(*preview_->text, *preview_->imported, preview_->options, workspace_.commands)) {
        workspace_.commands.later([this, options = std::move(*options)] {
            if (preview_) {
                preview_->options = options;
                read();
            }
        });
    }
}

void Paste::drawOverlay(const Rect& viewport) {
    if (reading_ && drawProgress(viewport, "Reading " + preview_->name, reading_->progress().fraction())) {
        reading_->progress().cancel();
    }
}

} // namespace graze::viewer
