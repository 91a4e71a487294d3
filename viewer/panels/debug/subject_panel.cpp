#include "panels/debug/subject_panel.hpp"

#include "analysis/subjects/built_in.hpp"
#include "analysis/subjects/command.hpp"
#include "formats/scene/claim_json.hpp"
#include "formats/scene/scene_write.hpp"
#include "panels/choosers.hpp"
#include "panels/debug/parts.hpp"
#include "panels/fields.hpp"
#include "panels/pair_results.hpp"
#include "platform/line_process.hpp"
#include "platform/system.hpp"
#include "text/text.hpp"

#include <fmt/format.h>

#include "scene/pose.hpp"
#include <algorithm>

namespace graze::viewer {
namespace {

constexpr std::string_view ownCommand = "Your own command";

/// The one number that says the most.
std::string valueOf(const Claim& claim, Precision precision) {
    const auto shown = [&](std::string_view label, double value) {
        return fmt::format(
            "{} {}", label,
            shortestText(value, rounded(value, precision) == value ? precision : Precision::Float64));
    };
    if (claim.impact) {
        return claim.impact->t ? shown("impact", *claim.impact->t)
                               : (claim.impact->happens ? "an impact" : "no impact");
    }
    if (claim.t) {
        return shown("t", *claim.t);
    }
    return claim.depth ? shown("depth", *claim.depth) : (claim.distance ? shown("d", *claim.distance) : "");
}

std::string whyDeclined(const SubjectInfo& info, const PairCase& pair) {
    if (!takes(info, pair.a, pair.b) && takes(info, unposed(pair.a), unposed(pair.b))) {
        return info.name + " does not take this pose or this kind of motion.";
    }
    if (!takes(info, pair.a, pair.b)) {
        return fmt::format("{} takes only {} and {}.", info.name, kindName(info.pair->first),
                           kindName(info.pair->second));
    }
    switch (info.precondition) {
    case Precondition::Directions:
        return info.name + " takes no direction of length 0.";
    case Precondition::UnitVectors:
        return info.name + " takes only directions and normals of length 1.";
    case Precondition::TwoPoints:
        return info.name + " needs origin + direction to be a second point, without rounding.";
    case Precondition::None:
        break;
    }
    return "The subject declines this input.";
}

} // namespace

std::optional<SubjectChoice> SubjectPanel::draw(const SubjectChoice& choice, const SubjectInfo& info,
                                                const PairCase* pair) {
    std::vector<DropdownItem> items{{std::string(ownCommand), inBrowser ? "desktop only" : "any language"}};
    for (const FunctionSubject& subject : builtInSubjects()) {
        items.push_back({subject.info.name, pairText(subject.info),
                         pair != nullptr && !takes(subject.info, pair->a, pair->b)});
    }
    if (info.isCommand && !typingCommand_) {
        typingCommand_ = true;
        command_ = choice.command;
    }
    rowLabel("Subject");
    const auto picked = dropdown("subject", typingCommand_ ? ownCommand : info.name, items);
    tooltip(typingCommand_ ? "The code under test" : "The code under test: " + info.summary);
    if (picked) {
        focus_ = typingCommand_ = *picked == 0;
        return typingCommand_ ? std::nullopt
                              : std::optional(SubjectChoice{items[*picked].label, "", choice.timeout});
    }
    if (!typingCommand_) {
        return std::nullopt;
    }
    if (inBrowser) {
        paragraph(LineProcess::needsDesktop, theme().quiet);
        return std::nullopt;
    }
    const bool entered = liveTextField(
        "subject command", command_,
        {availableWidth() - 70, Font::MonoSmall, "python3 my_subject.py", std::exchange(focus_, false)});
    ImGui::SameLine(0, 4);
    const bool clicked =
        button(info.isCommand && command_ == choice.command ? "Restart" : "Run", false, availableWidth());
    tooltip("The shell runs it. It reads a JSON request a line, and writes a JSON reply a line.");
    return (entered || clicked) && !trimmed(command_).empty()
               ? std::optional(SubjectChoice{"", command_, choice.timeout})
               : std::nullopt;
}

void drawSubjectRow(const SubjectInfo& info, const LiveSubject::State& state) {
    if (!state.opinion) {
        drawVerdictRow("subject", "", state.busy ? "waiting…" : "cannot be run", "", false);
        return;
    }
    const Reply& reply = state.opinion->reply;
    const std::optional<FaultClass> fault = worstFault(state.opinion->judgements);
    const std::string_view verdict =
        reply.claim.intersects ? (*reply.claim.intersects ? "meet" : "apart") : "";
    const std::string value =
        reply.claim.empty() ? "no answer" : valueOf(reply.claim, state.opinion->pair.precision);
    drawVerdictRow("subject", verdict, value, state.busy ? "waiting…" : (fault ? toString(*fault) : ""),
                   fault.has_value());
    if (ImGui::IsItemClicked()) {
        ImGui::SetClipboardText(requestText(state.opinion->pair).c_str());
    }
    tooltip(fmt::format("{}\n{}\n\nClick to copy its request", info.name,
                        writeClaim(reply.claim, state.opinion->pair.dimension)),
            Font::MonoSmall);
}

void drawSubjectRemark(const SubjectInfo& info, const LiveSubject::State& state, int leastLines) {
    const float below = ImGui::GetCursorPosY() + ImGui::GetFontSize() * static_cast<float>(leastLines) +
                        ImGui::GetStyle().ItemSpacing.y;
    const std::string who = info.isCommand ? "Your command" : info.name;
    if (!state.error.empty()) {
        paragraph("✗ " + state.error, theme().wrong);
    } else if (!state.opinion) {
        paragraph("Waiting for its first answer.", theme().quiet);
    } else if (const Judgement* worst = worstOf(state.opinion->judgements)) {
        const bool namesKey = faultPhrase(*worst) != worst->reason;
        paragraph(fmt::format("✗ {}{} {}.", who, namesKey ? ":" : "", faultPhrase(*worst)), theme().wrong);
    } else if (state.opinion->reply.declined()) {
        paragraph(whyDeclined(info, state.opinion->pair), theme().quiet);
    } else {
        paragraph(fmt::format("✓ {} is right here.", who), theme().right);
    }
    ImGui::SetCursorPosY(std::max(ImGui::GetCursorPosY(), below));
}

void drawSubjectStepsLink(const SubjectInfo& info, const LiveSubject::State& state, Commands& commands) {
    if (info.textbook && state.opinion && worstFault(state.opinion->judgements)) {
        commandLink(commands, "explain.subject");
    }
}

} // namespace graze::viewer
