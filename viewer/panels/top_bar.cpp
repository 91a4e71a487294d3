#include "panels/top_bar.hpp"

#include "panels/frames.hpp"
#include "panels/widgets.hpp"
#include "scene/shapes/shape_type.hpp"

#include <algorithm>

namespace graze::viewer {
namespace {

constexpr double menuHeight = 30;

/// ImGui hides whatever follows ## in a label, and a label may hold a shape's name.
std::string plainLabel(std::string label) {
    for (std::size_t at = 0; (at = label.find("##", at)) != std::string::npos;) {
        label.insert(++at, " ");
    }
    return label;
}

void menuItem(Commands& commands, const Command& command) {
    if (ImGui::MenuItem(plainLabel(command.text()).c_str(), toString(command.shortcut).c_str(),
                        command.isChecked(), command.isEnabled())) {
        commands.request(command.id);
    }
    nameItem(command.text());
    tooltip(command.helpText());
}

void menuContent(Commands& commands, const std::string& menu) {
    std::vector<const Command*> entries;
    bool leavesSomeOut = false;
    for (const Command& command : commands.all()) {
        if (command.menu == menu || command.menu.starts_with(menu + '/')) {
            const bool isLeftOut = command.onlyIfEnabled && !command.isEnabled();
            leavesSomeOut = leavesSomeOut || isLeftOut;
            entries.insert(entries.end(), isLeftOut ? 0 : 1, &command);
        }
    }
    const auto builds = [](const Command* command) {
        return command->onlyIfEnabled && command->section == 0;
    };
    if (leavesSomeOut && std::ranges::none_of(entries, builds)) {
        paragraph("Select what to build on: click a shape, and Shift+click more. Two points give a midpoint "
                  "or a line, and three a triangle.",
                  theme().quiet, Font::Body, 260);
        ImGui::Separator();
    }
    std::ranges::sort(entries, {}, [](const Command* entry) { return std::pair(entry->section, entry); });
    std::vector<std::string> submenus;
    for (std::size_t i = 0; i < entries.size(); ++i) {
        const Command& command = *entries[i];
        const std::string path = command.menu.substr(0, command.menu.find('/', menu.size() + 1));
        if (std::ranges::count(submenus, path) > 0) {
            continue;
        }
        if (i > 0 && command.section != entries[i - 1]->section) {
            ImGui::Separator();
        }
        if (path == menu) {
            menuItem(commands, command);
            continue;
        }
        submenus.push_back(path);
        const std::string name = path.substr(menu.size() + 1);
        if (ImGui::BeginMenu(name.c_str())) {
            menuContent(commands, path);
            ImGui::EndMenu();
        } else {
            nameItem(name);
        }
    }
    if (keyPressed(Key::Escape)) {
        ImGui::CloseCurrentPopup();
    }
}

void menuBar(Commands& commands) {
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding,
                        {8, static_cast<float>(menuHeight - ImGui::GetFontSize()) / 2});
    const bool shown = ImGui::BeginMainMenuBar();
    ImGui::PopStyleVar();
    if (!shown) {
        return;
    }
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {10, 8});
    ImGui::PushStyleColor(ImGuiCol_HeaderHovered, toImGui(theme().selected));
    for (const char* menu :
         {"File", "Edit", "Add", "Construct", "Pair", "View", "Timeline", "Examples", "Learn", "Help"}) {
        if (std::ranges::none_of(commands.all(),
                                 [&](const Command& command) { return command.menu.starts_with(menu); })) {
            continue;
        }
        if (ImGui::BeginMenu(menu)) {
            menuContent(commands, menu);
            ImGui::EndMenu();
        } else {
            nameItem(menu);
        }
    }
    ImGui::PopStyleColor();
    ImGui::PopStyleVar();
    ImGui::EndMainMenuBar();
}

/// Those that would leave less than `kept` free are only in the menus. Returns whether all are shown.
bool toolButtons(Commands& commands, const std::vector<std::string>& ids, double kept) {
    for (const std::string& id : ids) {
        const std::string text = commands.find(id)->text();
        const std::string label = text.substr(0, text.find(' '));
        const double width = textSize(label).x + 13;
        if (availableWidth() - width < kept) {
            return false;
        }
        commandButton(commands, id, label, width);
        ImGui::SameLine(0, 3);
    }
    return true;
}

void toolRow(Commands& commands) {
    constexpr double precisionWidth = 148;
    constexpr double labelWidth = 72;
    constexpr double switchesWidth = 205;
    constexpr float gap = 15;
    std::vector<std::string> shapes;
    for (const ShapeKind kind : allShapeKinds) {
        if (typeOf(kind).inToolRow) {
            shapes.push_back("add." + std::string(typeKey(kind)));
        }
    }
    toolButtons(commands, {"tool.move", "tool.turn", "tool.scale"}, 0);
    ImGui::SameLine(0, gap);
    const bool isWide = availableWidth() > 6 * precisionWidth;
    if (!toolButtons(commands, shapes, switchesWidth + (isWide ? precisionWidth : 0) + 2 * gap)) {
        if (button("…", false, 2 * gap)) {
            ImGui::OpenPopup("more shapes");
        }
        tooltip("More shapes");
        if (ImGui::BeginPopup("more shapes")) {
            menuContent(commands, "Add");
            ImGui::EndPopup();
        }
    }
    ImGui::SameLine(0, gap);
    if (button("Construct ▾", ImGui::IsPopupOpen("construct"), textSize("Construct ▾").x + 13)) {
        ImGui::OpenPopup("construct");
    }
    tooltip("Build on the selected shapes  (C)");
    ImGui::SetNextWindowPos(toImGui(Pixel(lastItemRect().min.x, lastItemRect().max.y + 3)));
    if (ImGui::BeginPopup("construct")) {
        menuContent(commands, "Construct");
        ImGui::EndPopup();
    }
    ImGui::SameLine(0, gap);
    toolButtons(commands, {"edit.2d", "tool.snap"}, 0);
    if (availableWidth() >= precisionWidth) {
        const double label = availableWidth() >= precisionWidth + labelWidth ? labelWidth : 0;
        ImGui::SetCursorPosX(ImGui::GetCursorPosX() +
                             static_cast<float>(availableWidth() - precisionWidth - label));
        ImGui::Dummy(toImGui(Pixel(label, ImGui::GetFrameHeight())));
        drawText(lastItemRect(), label > 0 ? "Stored as" : "", theme().quiet);
        for (const std::string_view precision : {"float32", "float64"}) {
            ImGui::SameLine(0, 4);
            commandButton(commands, "edit." + std::string(precision), precision, 70);
        }
    }
}

} // namespace

void drawTopBar(const Rect& rect, Commands& commands) {
    menuBar(commands);
    panel("tools", {{rect.min.x, rect.min.y + menuHeight}, rect.max},
          [&] {
              drawBox({{rect.min.x, rect.max.y - 1}, rect.max}, theme().border, 0);
              toolRow(commands);
          },
          {12, 3});
}

void PopupMenu::draw(Commands& commands) {
    if (!opening_.empty()) {
        menu_ = std::exchange(opening_, "");
        ImGui::OpenPopup("popup menu");
    }
    if (ImGui::BeginPopup("popup menu", ImGuiWindowFlags_NoMove)) {
        menuContent(commands, menu_);
        ImGui::EndPopup();
    }
}

} // namespace graze::viewer
