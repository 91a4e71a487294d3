#include "panels/learn/lesson_list.hpp"

#include "panels/frames.hpp"
#include "panels/widgets.hpp"

namespace graze::viewer {
namespace {

void drawLessonRows(const std::vector<LessonEntry>& lessons, Commands& commands) {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {6, 2});
    for (std::size_t i = 0; i < lessons.size(); ++i) {
        const LessonEntry& lesson = lessons[i];
        if (listRow(lesson.title, false, 28)) {
            commands.request(lesson.command);
        }
        tooltip(lesson.summary);
        const Rect row = lastItemRect();
        drawText({row.min, {row.min.x + 24, row.max.y}}, std::to_string(i + 1), theme().quiet,
                 Font::MonoSmall, 1);
        drawText({row.min + Pixel(36, 0), row.max - Pixel(24, 0)}, lesson.title, theme().text);
        drawText({row.min, row.max - Pixel(8, 0)}, lesson.complete ? "✓" : "", theme().right, Font::Body, 1);
    }
    ImGui::PopStyleVar();
}

} // namespace

void drawLessonList(const std::vector<LessonEntry>& lessons, Commands& commands) {
    paragraph("Each lesson derives one query in a few steps. Your own scene waits until you come back.",
              theme().quiet);
    const bool canPlayOwn = commands.find("lesson.play_own")->isEnabled();
    // The heading and the buttons stay in sight below the list.
    const double footer = ImGui::GetFrameHeightWithSpacing() * (canPlayOwn ? 3.0 : 2.0) + 8;
    scrollingPart("lessons", -footer, [&] { drawLessonRows(lessons, commands); });
    heading("Your own lesson");
    commandButton(commands, "lesson.add_step", "Add this view as a step", availableWidth());
    if (canPlayOwn) {
        commandButton(commands, "lesson.play_own", "", availableWidth());
    }
}

} // namespace graze::viewer
