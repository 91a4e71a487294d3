#include "panels/debug/hunt_panel.hpp"

#include "analysis/pair_numbers.hpp"
#include "analysis/subjects/built_in.hpp"
#include "panels/choosers.hpp"
#include "panels/claim_editor.hpp"
#include "panels/debug/parts.hpp"
#include "panels/fields.hpp"
#include "panels/frames.hpp"
#include "platform/failure.hpp"
#include "scene/pose.hpp"
#include "text/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

namespace graze::viewer {
namespace {

constexpr std::array<std::string_view, faultClassCount> meanings{
    "A wrong verdict within rounding of contact. All float code has these.",
    "It misses shapes that touch exactly.",
    "A normal that suits one triangle, but leads into its neighbour.",
    "Off by more than the accuracy: a real fault.",
    "It answers NaN or infinity.",
    "It ended, or wrote something other than one reply.",
    "It gave no reply in time."};

bool suits(const SubjectInfo& subject, const PairReport* report) {
    return report != nullptr && takes(subject, report->pair.a, report->pair.b);
}

std::optional<KindPair> kindsFor(const SubjectInfo& subject, const PairReport* report) {
    return suits(subject, report) ? std::optional(KindPair(kindOf(report->pair.a), kindOf(report->pair.b)))
                                  : subject.pair;
}

void wholeNumberField(Commands& commands, std::string_view name, std::uint64_t& value, std::uint64_t least,
                      double width) {
    if (const auto typed = textField(name, std::to_string(value), {width, Font::Mono})) {
        commands.later([&value, least, digits = std::string(trimmed(*typed))] {
            std::uint64_t read = 0;
            const char* const last = digits.data() + digits.size();
            const auto [end, error] = std::from_chars(digits.data(), last, read);
            if (error != std::errc() || end != last || read < least) {
                throw Failure(
                    fmt::format(R"("{}" is not a whole number of {} or more)", excerpt(digits), least));
            }
            value = read;
        });
    }
}

void drawClassHeading(FaultClass fault) {
    ImGui::Dummy(toImGui(Pixel(availableWidth(), 28)));
    const Rect row{lastItemRect().min + Pixel(0, 6), lastItemRect().max - Pixel(0, 2)};
    const Rect pill{row.min, {row.min.x + textSize(toString(fault), Font::Small).x + 18, row.max.y}};
    drawBox(pill, faded(colorOf(fault), 0.18), 10);
    drawText(pill, toString(fault), colorOf(fault), Font::Small, 0.5);
    tooltip(meanings[static_cast<std::size_t>(fault)]);
}

std::string tally(const HuntReport& report) {
    return fmt::format("{} in {:.1f} s{}{}", counted(report.cases, "case"), report.seconds,
                       report.declined > 0 ? fmt::format(", {} declined", report.declined) : "",
                       report.stoppedEarly.empty() ? "" : ". Stopped, as " + report.stoppedEarly + '.');
}

} // namespace

HuntPlan HuntPanel::plan(const SubjectInfo& subject, const Scene& scene, const PairReport* report) const {
    HuntPlan plan{.around = where_ == Where::NearHere, .seed = seed_, .cases = cases_};
    if (plan.around) {
        plan.models = {report->pair};
        return plan;
    }
    const Precision precision = precision_.value_or(subject.precision.value_or(scene.precision));
    for (const KindPair& kinds : where_ == Where::EveryPair
                                     ? pairsTakenBy(subject, shapeKindsFor(scene.dimension))
                                     : std::vector{*kindsFor(subject, report)}) {
        plan.models.push_back(huntModel(kinds, precision, scene.dimension, scene.accuracy));
        PairCase& model = plan.models.back();
        model.conventions = scene.conventions;
        if (where_ == Where::AnyNumbers && suits(subject, report)) {
            model.a = withLocal(report->pair.a, model.a);
            model.b = withLocal(report->pair.b, model.b);
        }
        if (subject.sweeps() && !moves(model)) {
            model = withMotion(model, subject);
        }
    }
    return plan;
}

void HuntPanel::drawSettings(const SubjectInfo& subject, const Scene& scene, const PairReport* report) {
    std::vector<Where> places;
    std::vector<DropdownItem> items;
    if (const auto kinds = kindsFor(subject, report)) {
        places.push_back(Where::AnyNumbers);
        items.push_back({fmt::format("Any {} and {}", kindName(kinds->first, scene.dimension),
                                     kindName(kinds->second, scene.dimension))});
    }
    if (suits(subject, report)) {
        places.push_back(Where::NearHere);
        items.push_back({"Near this case"});
    }
    if (!subject.pair || (subject.textbook && isIterative(*subject.textbook))) {
        places.push_back(Where::EveryPair);
        items.push_back({"Every pair of shapes"});
    }
    const auto chosen =
        static_cast<std::size_t>(std::ranges::find(places, where_) - places.begin()) % places.size();
    rowLabel("Where");
    where_ =
        places[dropdown("hunt where", items[chosen].label, items, availableWidth() - 84).value_or(chosen)];
    ImGui::SameLine(0, 4);
    const bool around = where_ == Where::NearHere;
    ImGui::BeginDisabled(around);
    const Precision precision =
        around ? scene.precision : precision_.value_or(subject.precision.value_or(scene.precision));
    if (const auto picked = dropdown("hunt precision", toString(precision), {{"float32"}, {"float64"}})) {
        precision_ = static_cast<Precision>(*picked);
    }
    ImGui::EndDisabled();
    rowLabel("Cases");
    wholeNumberField(commands_, "hunt cases", cases_, 1, availableWidth() - 132);
    ImGui::SameLine(0, 12);
    text("Seed", theme().quiet);
    ImGui::SameLine();
    wholeNumberField(commands_, "hunt seed", seed_, 0, 0);
}

void HuntPanel::drawFindings(const PairReport* report) {
    const HuntReport& found = live_.report();
    std::optional<FaultClass> heading;
    int index = 0;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    for (const Finding& finding : found.findings) {
        const PairCase& pair = finding.pair;
        if (std::exchange(heading, finding.judgement.fault) != finding.judgement.fault) {
            drawClassHeading(*heading);
        }
        ImGui::PushID(index++);
        if (listRow(finding.label(), report != nullptr && sameCase(report->pair, pair), 24)) {
            commands_.later([open = open_, scene = live_.sceneOf(finding)] { open(scene); });
        }
        ImGui::PopID();
        const Rect row{lastItemRect().min + Pixel(8, 0), lastItemRect().max - Pixel(8, 0)};
        const std::string about =
            live_.hasManyPairs() ? fmt::format("{}, {}", typeKey(kindOf(pair.a)), typeKey(kindOf(pair.b)))
                                 : finding.traitsText();
        const std::string note = fitted(
            fmt::format("×{}{}{}", finding.count, about.empty() ? "" : " ", about),
            std::max(row.size().x - textSize(faultPhrase(finding.judgement)).x - 8, 0.3 * row.size().x),
            Font::Small);
        drawText({row.min, row.max - Pixel(textSize(note, Font::Small).x + 4, 0)},
                 faultPhrase(finding.judgement), theme().text);
        drawText(row, note, theme().quiet, Font::Small, 1);
        if (ImGui::IsItemHovered()) {
            tooltip(fmt::format("{}\n\n{}\n{}", finding.label(),
                                numbersText(pair.a, pair.precision, pair.dimension),
                                numbersText(pair.b, pair.precision, pair.dimension)),
                    Font::MonoSmall);
        }
    }
    ImGui::PopStyleVar();
}

void HuntPanel::draw(const SubjectChoice& choice, const SubjectInfo& subject, const Scene& scene,
                     const PairReport* report) {
    drawSettings(subject, scene, report);
    if (button(live_.working() ? "Stop" : "Start the hunt", !live_.working(), availableWidth() / 2 - 2)) {
        const auto names = where_ == Where::NearHere ? std::array{report->a->name, report->b->name}
                                                     : std::array<std::string, 2>{};
        commands_.later([&live = live_, choice, names, plan = plan(subject, scene, report)] {
            live.working() ? live.stop() : live.start(choice, plan, names);
        });
    }
    ImGui::SameLine(0, 4);
    commandButton(commands_, "debug.save_findings", "Save findings…", availableWidth());
    progressLine(live_.progress(), live_.working());
    const HuntReport& found = live_.report();
    if (found.cases == 0 && !live_.working()) {
        paragraph("A hunt tries ordinary shapes that touch or are parallel, and then flat, tiny, huge and "
                  "distant ones. It shrinks what the subject gets wrong to a few short numbers.",
                  theme().quiet);
        return;
    }
    paragraph(fmt::format("{}: {}", excerpt(live_.subject().name), tally(found)), theme().quiet, Font::Small);
    if (!live_.working() && found.declined == found.cases) {
        paragraph("The subject declined every case. Is this its pair?", theme().warning);
    } else if (!live_.working() && !found.foundMoreThanRounding()) {
        paragraph(found.findings.empty() ? "✓ No wrong answer was found."
                                         : "✓ Nothing worse than rounding was found.",
                  theme().right);
    }
    if (found.suggestion) {
        drawSuggestion(*found.suggestion, document_, commands_);
    }
    scrollingPart("findings", 0, [&] { drawFindings(report); });
}

} // namespace graze::viewer
