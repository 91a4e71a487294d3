// A pair's runs in float32, float64 and exact arithmetic, side by side. Steps are put into words on demand,
// so that a drag pays only for those on screen.
#pragma once

#include "analysis/textbook/textbook.hpp"
#include "tools/explain/descent.hpp"
#include "tools/explain/story.hpp"

namespace graze::viewer {

inline constexpr std::array allArithmetics{Arithmetic::Float32, Arithmetic::Float64, Arithmetic::Exact};

std::string_view toString(Arithmetic arithmetic);
/// "Closest points".
std::string_view headingOf(Stage stage);

/// For valid shapes. Graze's own kernels run if there is no textbook algorithm. Empty if rounding the shapes
/// to float32 leaves one invalid, or if the algorithm does not take the pair.
std::optional<Run> recordRun(const PairCase& pair, std::optional<Textbook> algorithm, Arithmetic arithmetic);

/// A step of one of the runs.
struct StepRef {
    Arithmetic run;
    std::size_t position;

    friend bool operator==(const StepRef&, const StepRef&) = default;
};

class Explanation {
public:
    /// Of Graze's kernels, or of a textbook algorithm that takes the pair. The shapes must be valid.
    explicit Explanation(PairReport report, std::optional<Textbook> algorithm = std::nullopt);

    /// With its deciding triangle in place of a mesh.
    const PairReport& report() const { return report_; }
    /// If the pair has a mesh.
    const std::optional<Descent>& descent() const { return descent_; }
    std::optional<Textbook> algorithm() const { return algorithm_; }

    /// Null for float32 if the shapes are out of its range.
    const Run* run(Arithmetic arithmetic) const;
    const RecordedStep& step(StepRef at) const { return run(at.run)->steps[at.position]; }
    Story story(StepRef at) const;

    /// The same step in another run, unless that run took another way.
    std::optional<StepRef> counterpart(StepRef at, Arithmetic other) const;
    /// The runs, at this step, whose decision or choice of corners differs from the exact run's.
    std::vector<StepRef> dissenters(StepRef at) const;
    /// The first decision on which each rounded run parts from the exact one. A run with another verdict
    /// leads, and otherwise the scene's precision.
    const std::vector<StepRef>& firstDivergences() const { return firstDivergences_; }
    bool hasOtherVerdict(Arithmetic arithmetic) const;

private:
    void findFirstDivergences();

    std::optional<Descent> descent_;
    PairReport report_;
    std::optional<Textbook> algorithm_;
    std::array<std::optional<Run>, 3> runs_;
    std::vector<StepRef> firstDivergences_;
};

/// Prose: how the algorithm goes about this pair.
std::string planOf(const Explanation& explanation);
/// Prose, or nothing: that a textbook algorithm's verdict is wrong even in exact arithmetic.
std::string flawWithoutRounding(const Explanation& explanation);
/// Plain words, on one line: whether and where the runs part.
std::string summaryOf(const Explanation& explanation);
/// Plain words: "apart, distance 2.2".
std::string answerText(const Claim& answer, Arithmetic arithmetic, int digits);
/// Plain figures: a step's values, or the two sides of its decision. From 17 digits on they read back
/// exactly.
std::string readingText(const RecordedStep& step, Arithmetic arithmetic, int digits);

/// Whether there are words for a kind of step. One without them is shown by its numbers alone.
bool hasWording(StepKind kind);

} // namespace graze::viewer
