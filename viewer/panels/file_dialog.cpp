#include "panels/file_dialog.hpp"

#include "formats/output.hpp"
#include "panels/fields.hpp"
#include "panels/frames.hpp"
#include "platform/browser.hpp"
#include "platform/failure.hpp"
#include "text/text.hpp"

#include <algorithm>

namespace graze::viewer {
namespace {

class FileDialog {
public:
    FileDialog(Dialogs& dialogs, Commands& commands, FileRequest request)
        : dialogs_(dialogs), commands_(commands), request_(std::move(request)) {
        enter(Path(request_.folder));
    }

    bool operator()() {
        const bool accepted = !inBrowser && drawFolder();
        liveTextField("File name", request_.name,
                      {.hint = inBrowser ? "A name" : "A name, or a whole path",
                       .focus = std::exchange(focus_, false),
                       .selectsAll = true});
        if (!problem_.empty()) {
            paragraph(problem_, theme().wrong);
        }
        const auto pressed =
            dialogButtons({inBrowser ? "Download" : (request_.saving ? "Save" : "Open"), "Cancel"});
        return pressed == 1 || ((accepted || pressed == 0) && accept());
    }

private:
    struct Entry {
        bool isFile;
        std::string name;
        auto operator<=>(const Entry&) const = default;
    };

    /// Returns whether a file was double-clicked.
    bool drawFolder() {
        if (button("Up")) {
            enter(request_.folder.parent_path());
        }
        ImGui::SameLine();
        if (button("Home")) {
            enter(homeFolder());
        }
        ImGui::SameLine();
        ImGui::AlignTextToFramePadding();
        text(fitted(decodeText(request_.folder.string()), availableWidth(), Font::Mono), theme().quiet,
             Font::Mono);
        bool accepted = false;
        ImGui::PushStyleColor(ImGuiCol_ChildBg, toImGui(theme().well));
        scrollingPart("files", std::clamp(ImGui::GetIO().DisplaySize.y - 260.0, 60.0, 300.0),
                      [&] { accepted = drawEntries(); });
        ImGui::PopStyleColor();
        return accepted;
    }

    void enter(const Path& folder) {
        std::error_code error;
        std::vector<Entry> entries;
        for (std::filesystem::directory_iterator it(folder, error), end; !error && it != end;
             it.increment(error)) {
            std::error_code unknown;
            const Entry entry{!it->is_directory(unknown), it->path().filename().string()};
            const auto listed = [&](const std::string& extension) {
                return sameWord(it->path().extension().string(), extension);
            };
            if (!entry.name.starts_with('.') &&
                (!entry.isFile || std::ranges::any_of(request_.extensions, listed))) {
                entries.push_back(entry);
            }
        }
        problem_ = error ? "Cannot open " + folder.string() + ": " + error.message() : "";
        if (!error) {
            std::ranges::sort(entries);
            entries_ = std::move(entries);
            request_.folder = std::filesystem::weakly_canonical(folder, error);
        }
        focus_ = true;
    }

    /// Returns whether a file was double-clicked.
    bool drawEntries() {
        std::optional<Entry> clicked;
        bool twice = false;
        constexpr double rowHeight = 24;
        visibleRows(entries_.size(), rowHeight, [&](std::size_t i) {
            const Entry& entry = entries_[i];
            clicked =
                listRow(entry.name, entry.isFile && entry.name == request_.name, rowHeight) ? entry : clicked;
            twice = twice ||
                    (entry.name == request_.name && ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(0));
            const Rect row = lastItemRect();
            drawText({row.min + Pixel(8, 0), row.max}, decodeText(entry.name) + (entry.isFile ? "" : "/"),
                     entry.isFile ? theme().text : theme().accent);
        });
        if (clicked && clicked->isFile) {
            request_.name = clicked->name;
        } else if (clicked) {
            enter(request_.folder / clicked->name);
        }
        return twice;
    }

    static void require(bool exists, const std::string& what, const Path& path) {
        if (!exists) {
            throw Failure("There is no " + what + ' ' + path.string());
        }
    }

    void checkSave(const Path& path) const {
        std::error_code missing;
        require(std::filesystem::is_directory(path.parent_path(), missing), "folder", path.parent_path());
        checkOutput(path, formatFor(request_.extensions.front()), request_.inputs);
    }

    bool accept() {
        const std::string name(trimmed(request_.name));
        Path path = name.starts_with("~/") ? homeFolder() / name.substr(2) : request_.folder / name;
        std::error_code error;
        if (std::filesystem::is_directory(path, error)) {
            request_.name.clear();
            enter(path);
            return false;
        }
        if (request_.saving && !path.has_extension()) {
            path += request_.extensions.front();
        }
        const bool exists = std::filesystem::exists(path, error);
        try {
            request_.saving ? checkSave(path) : require(exists, "file", path);
        } catch (const Failure& failure) {
            problem_ = failure.what();
            focus_ = true;
            return false;
        }
        const auto finish = [chosen = request_.chosen, path] { chosen(path); };
        if (request_.saving && exists && !inBrowser) { // A download replaces nothing.
            dialogs_.ask(commands_, "Replace the file?", path.string() + " exists already.",
                         {{"Replace", finish}, {"Cancel"}});
        } else {
            commands_.later(finish);
        }
        return true;
    }

    Dialogs& dialogs_;
    Commands& commands_;
    FileRequest request_;
    std::vector<Entry> entries_;
    std::string problem_;
    bool focus_ = true;
};

} // namespace

void chooseFile(Dialogs& dialogs, Commands& commands, FileRequest request) {
    if constexpr (inBrowser) {
        if (!request.saving) {
            pickFile(request.extensions, [&commands, chosen = request.chosen](const Path& path) {
                commands.later([chosen, path] { chosen(path); });
            });
            return;
        }
    }
    std::string title = request.title;
    dialogs.open(std::move(title), inBrowser ? 400 : 600, FileDialog(dialogs, commands, std::move(request)));
}

} // namespace graze::viewer
