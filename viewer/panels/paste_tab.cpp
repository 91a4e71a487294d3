#include "panels/paste_tab.hpp"

#include "panels/frames.hpp"
#include "panels/widgets.hpp"
#include "text/ascii.hpp"
#include "text/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

namespace graze::viewer {
namespace {

using Kinds = std::vector<ShapeKind>;
using Outcome = Imported::Outcome;

/// A small button in a row that wraps.
bool choice(std::string_view label, bool on, bool first, bool enabled = true) {
    const double width = textSize(label, Font::Small).x + 16;
    if (!first) {
        ImGui::SameLine(0, 4);
        if (availableWidth() < width) {
            ImGui::NewLine();
        }
    }
    ImGui::BeginDisabled(!enabled);
    ImGui::PushID(std::string(label).c_str());
    const bool clicked = ImGui::InvisibleButton("choice", toImGui(Pixel(width, 22)));
    ImGui::PopID();
    const Color rest = ImGui::IsItemHovered() ? theme().controlHot : theme().control;
    drawBox(lastItemRect(), on ? glm::mix(theme().selected, theme().accent, 0.3F) : rest, 11);
    drawText(lastItemRect(), label, theme().text, Font::Small, 0.5);
    ImGui::EndDisabled();
    return clicked;
}

/// A remark without the "name:line:column:" in front, but with the line if there are several.
std::string sentence(std::string_view remark, bool manyLines) {
    const std::size_t end = remark.find(": ");
    const std::string_view place = remark.substr(0, remark.rfind(':', end - 1));
    const std::string_view line = place.substr(place.rfind(':') + 1);
    if (end == std::string_view::npos || !parseNumber(line)) {
        return std::string(remark);
    }
    std::string words(remark.substr(end + 2));
    if (manyLines) {
        return fmt::format("Line {}: {}", line, words);
    }
    return capitalised(std::move(words));
}

class PasteTab {
public:
    PasteTab(std::string_view pasted, const Imported& imported, ImportOptions options)
        : pasted_(trimmed(pasted)), imported_(imported), options_(std::move(options)) {}

    std::optional<ImportOptions> draw() {
        drawSource();
        if (imported_.outcome == Outcome::Unreadable) {
            remark("✗", imported_.problem, theme().wrong);
        }
        // Choices come in the order that they arise, and above their result, so none moves when it is
        // clicked.
        drawQuestions(true);
        if (!imported_.values.empty()) {
            drawKinds();
        }
        drawQuestions(false);
        if (!imported_.isScene && imported_.outcome == Outcome::Read) {
            drawPrecision();
        }
        drawShapes();
        drawValues();
        return changed_ ? std::optional(options_) : std::nullopt;
    }

private:
    void remark(std::string_view sign, std::string_view words, const Color& color) const {
        text(sign, color, Font::Small);
        ImGui::SameLine();
        paragraph(sentence(words, pasted_.find('\n') != std::string_view::npos), color, Font::Small);
    }

    void drawSource() const {
        constexpr double lineHeight = 16;
        std::vector<std::string> lines;
        for (std::string_view rest = pasted_; !rest.empty() && lines.size() < 3;) {
            const std::string_view line = rest.substr(0, rest.find('\n'));
            rest = trimmed(rest.substr(line.size()));
            lines.emplace_back(excerpt(trimmed(line)) + (lines.size() == 2 && !rest.empty() ? " …" : ""));
        }
        ImGui::Dummy(toImGui(
            Pixel(std::max(availableWidth(), 1.0), 10 + lineHeight * static_cast<double>(lines.size()))));
        Rect row = lastItemRect();
        drawBox(row, theme().well);
        row = {row.min + Pixel(8, 5), {row.max.x - 8, row.min.y + 5 + lineHeight}};
        for (const std::string& line : lines) {
            drawText(row, line, theme().quiet, Font::MonoSmall);
            row = {row.min + Pixel(0, lineHeight), row.max + Pixel(0, lineHeight)};
        }
    }

    void drawShape(const Shape& shape) const {
        const Scene& scene = imported_.scene;
        ImGui::Dummy(toImGui(Pixel(std::max(availableWidth(), 1.0), 18)));
        const Rect row = lastItemRect();
        drawBox({row.min + Pixel(0, 3), row.min + Pixel(12, 15)}, theme().colorOf(shape), 3);
        drawText({row.min + Pixel(20, 0), row.max - Pixel(90, 0)}, shape.name, theme().text);
        drawText(row, kindName(kindOf(shape.geometry), scene.dimension), theme().quiet, Font::Small, 1);
        const Fields fields = fieldsOf(shape.geometry);
        for (const Field& field : scene.shapes.size() <= 3 && fields.size() <= 16 ? fields : Fields()) {
            std::string numbers;
            for (int i = 0; i < (field.size() == 3 ? scene.dimension : field.size()); ++i) {
                numbers += (i > 0 ? ", " : "") + shortestText(field.get(shape.geometry, i), scene.precision);
            }
            ImGui::SetCursorPos({20, ImGui::GetCursorPosY() - 3});
            text(field.role == FieldRole::Rotation ? "w x y z" : field.label, theme().quiet, Font::Small);
            ImGui::SameLine(104);
            paragraph(numbers, theme().text, Font::MonoSmall);
        }
    }

    void drawShapes() const {
        constexpr std::size_t mostListed = 5;
        const std::vector<ShapePtr>& shapes = imported_.scene.shapes;
        if (shapes.empty()) {
            return;
        }
        ImGui::Dummy({0, 2});
        heading("Understood as " + counted(shapes.size(), "shape"));
        for (const ShapePtr& shape : std::span(shapes).first(std::min(shapes.size(), mostListed))) {
            drawShape(*shape);
        }
        if (shapes.size() > mostListed) {
            text(fmt::format("and {} more", shapes.size() - mostListed), theme().quiet, Font::Small);
        }
        for (const std::string& warning :
             std::span(imported_.warnings).first(std::min(imported_.warnings.size(), mostListed))) {
            remark("▲", warning, theme().warning);
        }
        for (const std::string& note : imported_.notes) {
            paragraph(note, theme().quiet, Font::Small);
        }
    }

    static void ask(std::string_view question, bool open) {
        ImGui::Dummy({0, 2});
        paragraph((open ? "▸ " : "") + std::string(question), open ? theme().accent : theme().text);
    }

    void drawQuestion(Topic topic, const Conventions::Use& use) {
        const TopicText& about = textOf(topic);
        ask(about.question, !use.taken);
        ImGui::PushID(static_cast<int>(topic));
        for (const ConventionText& option : about.choices) {
            // While the question is open, each answer has a line, with who uses it.
            if (choice(option.label, use.taken == option.convention,
                       !use.taken || &option == about.choices.data())) {
                options_.answers[topic] = option.convention;
                options_.order.resize(topic == Topic::Commas ? 0 : options_.order.size()); // Other values.
                changed_ = true;
            }
            tooltip(option.usedBy);
            if (!use.taken) {
                ImGui::SameLine();
                ImGui::SetCursorPosY(ImGui::GetCursorPosY() + 4);
                paragraph(option.usedBy, theme().quiet, Font::Small);
            }
        }
        ImGui::PopID();
    }

    void drawQuestions(bool aboutCommas) {
        for (const auto& [topic, use] : imported_.conventions) {
            if ((topic == Topic::Commas) == aboutCommas) {
                drawQuestion(topic, use);
            }
        }
    }

    bool fits(const Kinds& kinds) const { return std::ranges::count(imported_.possibleKinds, kinds) > 0; }

    void pick(Kinds kinds) {
        options_.kinds = std::move(kinds);
        changed_ = true;
    }

    void drawKinds() {
        const std::vector<Kinds>& possible = imported_.possibleKinds;
        const Kinds kinds = options_.kinds;
        const bool open = imported_.outcome == Outcome::NeedsKinds;
        ask(open ? "Which shape do these numbers make?" : "Read as", open);
        if (open && (possible.empty() || !kinds.empty())) {
            remark("✗", imported_.problem, theme().wrong);
        }
        bool first = true;

        for (const ShapeKind kind : allShapeKinds) {
            const auto led =
                std::ranges::find_if(possible, [&](const Kinds& each) { return each[0] == kind; });
            if ((possible.empty() || led != possible.end()) &&
                choice(kindName(kind), !kinds.empty() && kinds[0] == kind, std::exchange(first, false))) {
                pick(possible.empty() || fits({kind}) ? Kinds{kind} : *led);
            }
        }
        if (!(open && kinds.empty()) && choice("by the names", kinds.empty(), first)) {
            pick({});
        }
        if (!kinds.empty()) {
            drawSecondKind(kinds);
        }
    }

    void drawSecondKind(const Kinds& kinds) {
        if (std::ranges::none_of(allShapeKinds, [&](ShapeKind second) { return fits({kinds[0], second}); })) {
            return;
        }
        ImGui::PushID("second");
        text("and then", theme().quiet, Font::Small);
        if (choice("nothing else", kinds.size() == 1, true, fits({kinds[0]}))) {
            pick({kinds[0]});
        }
        for (const ShapeKind second : allShapeKinds) {
            if (const Kinds both{kinds[0], second};
                fits(both) && choice("a " + std::string(kindName(second)), kinds == both, false)) {
                pick(both);
            }
        }
        if (kinds.size() == 2 && choice("↔ Swap", false, false, fits({kinds[1], kinds[0]}))) {
            pick({kinds[1], kinds[0]});
        }
        ImGui::PopID();
    }

    void drawValues() {
        const std::vector<std::string>& values = imported_.values;
        if (values.size() < 2 ||
            !foldingHeading("The values, in order",
                            !options_.kinds.empty() || imported_.outcome == Outcome::NeedsKinds)) {
            return;
        }
        for (std::size_t i = 0; i < values.size(); ++i) {
            ImGui::PushID(static_cast<int>(i));
            if (choice("↑", false, true, i > 0 && values.size() < maxListedValues)) {
                if (options_.order.size() != values.size()) {
                    options_.order.resize(values.size());
                    std::iota(options_.order.begin(), options_.order.end(), 0);
                }
                std::swap(options_.order[i - 1], options_.order[i]);
                changed_ = true;
            }
            tooltip("Swap it with the one above");
            ImGui::PopID();
            const Rect row = lastItemRect();
            drawText({{row.max.x + 8, row.min.y}, {row.min.x + availableWidth(), row.max.y}}, values[i],
                     theme().text, Font::MonoSmall);
        }
    }

    void drawPrecision() {
        ask("The program stored", false);
        for (const Precision precision : {Precision::Float32, Precision::Float64}) {
            if (choice(toString(precision), imported_.scene.precision == precision,
                       precision == Precision::Float32)) {
                options_.precision = precision;
                changed_ = true;
            }
        }
    }

    std::string_view pasted_;
    const Imported& imported_;
    ImportOptions options_;
    bool changed_ = false;
};

} // namespace

std::optional<ImportOptions> drawPasteTab(std::string_view pasted, const Imported& imported,
                                          const ImportOptions& options, Commands& commands) {
    std::optional<ImportOptions> changed;
    scrollingPart("pasted", -(ImGui::GetFrameHeight() + 12),
                  [&] { changed = PasteTab(pasted, imported, options).draw(); });
    const double third = (availableWidth() - 2 * ImGui::GetStyle().ItemSpacing.x) / 3;
    commandButton(commands, "paste.accept", "Add to scene", third + 14);
    ImGui::SameLine();
    commandButton(commands, "paste.as_new", "New scene", third);
    ImGui::SameLine();
    commandButton(commands, "paste.cancel", "Cancel", third - 14);
    return changed;
}

} // namespace graze::viewer
