// The steps that one algorithm took for one pair in one arithmetic, as it recorded them.
#pragma once

#include "analysis/textbook/steps.hpp"
#include "scene/scene.hpp"

#include <graze/step.hpp>

#include <map>

namespace graze::viewer {

/// Has the range for a product of several doubles, so that a step's square does not read as ∞ or 0.
using Wide = long double;
using StepKind = std::variant<Step, TextbookStep>;

/// Finds the same step in another run, or in the next run of a drag.
struct StepPlace {
    StepKind kind;
    Stage stage = Stage::Closest;
    int index = -1; ///< Which edge, axis or slab.
    int chain = 0;  ///< The steps of one chain build on each other; different chains start afresh.
    int repeat = 0; ///< How often the chain has taken this step before.

    friend auto operator<=>(const StepPlace&, const StepPlace&) = default;
};

struct RecordedStep {
    StepPlace place;
    Relation relation = Relation::None;
    bool outcome = false;
    std::vector<Wide> values;
    int group = 0;          ///< Neighbours with the same number, other than 0, try one edge or axis.
    std::uint64_t path = 0; ///< A hash of the chain's decisions and choices so far.
    Figure figure = {};     ///< This and the two participants are for Graze's own steps only.
    graze::detail::Participant mover = {};
    graze::detail::Participant target = {};
    int choice = 0; ///< Which corners GJK or EPA picked.

    bool isDecision() const { return relation != Relation::None; }
    bool is(StepKind kind) const { return place.kind == kind; }
};

struct Run {
    std::vector<RecordedStep> steps;
    std::map<StepPlace, std::size_t> positions;
    Claim answer;
    bool swapped = false; ///< A textbook algorithm's first shape is the pair's b.
    bool shared = false;  ///< Graze's kernels found a shared point.

    /// Works out the step's repeat and path.
    void add(RecordedStep step);
    std::optional<std::size_t> find(const StepPlace& place) const;
    /// The position of that step of another run, unless this run had taken another way by then.
    std::optional<std::size_t> match(const RecordedStep& step) const;
};

} // namespace graze::viewer
