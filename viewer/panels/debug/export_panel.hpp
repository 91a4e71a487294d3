// The current pair as a test, with the user's own call if they give one.
#pragma once

#include "analysis/live_results.hpp"
#include "interaction/commands.hpp"
#include "tools/export/export.hpp"

namespace graze::viewer {

/// The pair in an order that no selection changes: that of its query, or else a line, ray or segment first,
/// or else that of the scene.
Scene exportedPair(const Scene& scene, const PairReport& report);

class ExportPanel {
public:
    explicit ExportPanel(Commands& commands) : commands_(commands) {}

    void draw(const Scene& scene, const ReportPtr& report);

    /// The test that the panel shows. Throws a Failure if the call does not fit the pair.
    Exporter test(const Scene& scene, const PairReport& report) const;

private:
    Commands& commands_;
    ExportOptions options_;
    ReportPtr previewed_;
    ExportOptions previewedOptions_;
    std::string preview_;
    Warnings warnings_;
    std::string error_;
};

} // namespace graze::viewer
