// The one description of each part of an answer. JSON, the table of `eval`, Results, lessons, claims and
// their judging all follow it, so a new result is a row of the table in answer.cpp.
#pragma once

#include "text/number.hpp"

#include <graze/results.hpp>

#include <span>
#include <variant>

namespace graze::viewer {

/// Keys that Graze does not know, each with its JSON text, kept for the next save.
using Extras = std::vector<std::pair<std::string, std::string>>;

/// Someone's impact. One that does not happen has nothing more.
struct ClaimedImpact {
    bool happens = true;
    std::optional<double> t;
    std::optional<Vec> point;
    std::optional<Vec> normal;
};

/// One point of someone's manifold. It has `point`, or else the other two.
struct ClaimedContact {
    Vec normal{0};
    double depth = 0; ///< Negative for a gap.
    std::optional<Vec> point;
    std::optional<Vec> pointA;
    std::optional<Vec> pointB;
};

using ClaimedContacts = std::vector<ClaimedContact>;

/// An answer that someone gave, or that must hold.
struct Claim {
    std::optional<bool> intersects;
    std::optional<double> distance; ///< A negative one is a depth.
    std::optional<Vec> pointA;
    std::optional<Vec> pointB;
    std::optional<double> depth;
    std::optional<Vec> normal;
    std::optional<double> t;
    std::optional<ClaimedImpact> impact;
    std::optional<ClaimedContacts> contacts;
    Extras extras;

    bool empty() const;
};

/// A result that the pair has, but with no value: the depth of two planes that cross.
struct NoValue {};

using Contacts = std::vector<Contact<double>>;

/// The first alternative is for a result that the pair does not have. The pointers lead into its Evaluation.
using AnswerValue = std::variant<std::monostate, NoValue, bool, double, Vec, std::string,
                                 const Overlap<double>*, std::uint32_t, const Contacts*>;

/// What a result measures, and so how a claim of it is judged and what it becomes when a and b swap.
enum class AnswerKind : std::uint8_t {
    Verdict,
    Distance, ///< A length, negative in a claim for a depth.
    Depth,    ///< A length.
    PointOnA,
    PointOnB,
    Normal,    ///< The direction in which b leaves.
    Parameter, ///< Along the line, ray or segment.
    Impact,
    ContactList,
    Derived, ///< It follows from the others, and nobody claims it.
};

struct AnswerField {
    /// In claims and lessons.
    std::string_view key;
    std::string_view label;
    AnswerKind kind;
    AnswerValue (*of)(const Evaluation<double>&);
    /// Where a claim keeps it.
    std::variant<std::monostate, std::optional<bool> Claim::*, std::optional<double> Claim::*,
                 std::optional<Vec> Claim::*, std::optional<ClaimedImpact> Claim::*,
                 std::optional<ClaimedContacts> Claim::*>
        claimed = {};
    /// In the JSON of `eval`, if not its key: "hit.t" is t in the object hit.
    std::string_view path = {};
    /// Its short name among the numbers that are compared across precisions. Empty for the others.
    std::string_view column = {};

    /// Empty if it is not a number, or if the pair lacks it.
    std::optional<double> number(const Evaluation<double>& answers) const;
};

std::span<const AnswerField> answerFields();

/// Calls visit(field, member) for each field that a Claim has, in the order of a file.
template <class Visit>
void forEachClaimField(Visit visit) {
    for (const AnswerField& field : answerFields()) {
        std::visit(
            [&]<class Member>(Member member) {
                if constexpr (std::is_member_pointer_v<Member>) {
                    visit(field, member);
                }
            },
            field.claimed);
    }
}

/// Whether a claim's field is a verdict, a number or a vector, and not made of several.
template <class Value>
constexpr bool isSingleValue = std::is_arithmetic_v<Value> || std::is_same_v<Value, Vec>;

/// What a set of answers claims. For shapes that move, having no impact is a claim too.
Claim claimOf(const Evaluation<double>& answers, bool moves = false);
/// With each normal the other way.
Claim reversed(Claim claim);
/// The same claim about b and a.
Claim flipped(Claim claim);
bool sameBits(const Claim& a, const Claim& b);

/// The kind as the JSON output names it: "segment".
std::string_view overlapKey(OverlapKind kind);

} // namespace graze::viewer
