// Where users type their own code's answer, and see it judged.
#pragma once

#include "analysis/judging/diagnosis.hpp"
#include "analysis/live_results.hpp"
#include "interaction/commands.hpp"

namespace graze::viewer {

/// The sentence, and a button that applies the setting to the scene.
void drawSuggestion(const Suggestion& suggestion, Document& document, Commands& commands);

class ClaimEditor {
public:
    ClaimEditor(Document& document, Commands& commands) : document_(document), commands_(commands) {}

    void draw(const ReportPtr& report);

private:
    void drawField(const AnswerField& field, const Claim& claim, std::optional<bool> Claim::* member);
    template <class Value>
    void drawField(const AnswerField& field, const Claim& claim, std::optional<Value> Claim::* member);
    void drawField(const AnswerField& field, const Claim& claim,
                   std::optional<ClaimedImpact> Claim::* member);
    void drawField(const AnswerField& field, const Claim& claim,
                   std::optional<ClaimedContacts> Claim::* member);
    void drawConventions();
    void drawForm(const Claim& claim);
    void drawOutcome(std::string_view source, const std::vector<Judgement>& judgements) const;
    void drawLimits();
    void edit(std::function<void(Scene&, Query&)> change);

    Document& document_;
    Commands& commands_;
    ReportPtr report_;
    std::uint64_t revision_ = 0;
    std::vector<Judgement> reported_;
    std::vector<Judgement> expected_;
    std::optional<Suggestion> suggestion_;
    bool open_ = false;
};

} // namespace graze::viewer
