// The state of one window. Features see all of it, and hand each panel only the parts that it needs.
#pragma once

#include "analysis/live_results.hpp"
#include "analysis/subjects/subject.hpp"
#include "app/settings.hpp"
#include "interaction/commands.hpp"
#include "interaction/editor.hpp"
#include "panels/dialogs.hpp"
#include "panels/status_bar.hpp"

namespace graze::viewer {

struct Workspace {
    Workspace() = default;
    Workspace(const Workspace&) = delete;
    Workspace& operator=(const Workspace&) = delete;

    Document document;
    Selection selection;
    View view;
    Editor editor{document, selection, view};
    LiveResults results;
    SubjectChoice subject; ///< The code under test. The Debug tab changes it.

    Commands commands;
    Dialogs dialogs;
    Notices notices;
    Clipboard clipboard;

    Settings settings;
    std::optional<double> time; ///< Of a moving pair, if the user has scrubbed away from its impact.
    bool presenting = false;
    std::string tab = "Results"; ///< The one that is showing on the right.
    bool quitting = false;
    bool animating = false;  ///< A slider is playing.
    bool blanked = false;    ///< The user has hidden the answers.
    bool predicting = false; ///< A lesson waits for a prediction, which the answers would give away.

    const Scene& scene() const { return document.scene(); }
    /// Whether nothing may tell the answers. WindowFeature::hidesAnswers only clears the view of them.
    bool answersAreSecret() const { return blanked || predicting; }
    /// Whether the Explain tab is on screen, beside the panels or while presenting.
    bool explaining() const {
        return tab == "Explain" && (presenting || settings.rightOpen) && !answersAreSecret();
    }
    int upAxis() const { return settings.zUp ? 2 : 1; }

    void showTab(std::string name) {
        tab = std::move(name);
        settings.rightOpen = true;
    }

    /// The current pair, if it has answers.
    ReportPtr validPair() const {
        const ReportPtr& pair = results.current();
        return pair && pair->valid() && !results.isBehind() ? pair : nullptr;
    }
};

} // namespace graze::viewer
