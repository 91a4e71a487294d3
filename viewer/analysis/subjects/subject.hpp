// A subject is the code under test: something that answers for a pair, rightly or not.
#pragma once

#include "analysis/judge.hpp"
#include "analysis/textbook/textbook.hpp"
#include "platform/job.hpp"

#include <chrono>
#include <memory>

namespace graze::viewer {

using KindPair = std::pair<ShapeKind, ShapeKind>;

/// What a built-in subject asks of its input. It declines the rest.
enum class Precondition : std::uint8_t {
    None,
    Directions,  ///< No direction is zero.
    UnitVectors, ///< Directions and normals have length 1, to within rounding.
    TwoPoints,   ///< origin + direction is a second point, with no rounding.
};

bool meets(const PairCase& pair, Precondition precondition);
/// A nearby case that meets the precondition, unless a direction is zero.
PairCase conformed(PairCase pair, Precondition precondition);

struct SubjectInfo {
    std::string name; ///< Or the command.
    std::string summary;
    std::optional<KindPair> pair; ///< If it is made for just one.
    Precondition precondition = Precondition::None;
    std::optional<Precision> precision; ///< If it does not follow the scene's.
    std::optional<Textbook> textbook;
    bool isGraze = false;
    bool isCommand = false; ///< Any other subject may be asked from several threads at once.

    /// Whether it answers only for shapes that move.
    bool sweeps() const { return textbook && isSweep(*textbook); }
};

struct Reply {
    Claim claim;
    std::optional<FaultClass> breakdown; ///< Crash or Hang. There is no claim then.
    std::string trouble;                 ///< What it did: "exited with status 3".

    bool declined() const { return claim.empty() && !breakdown; }
};

enum class Patience : std::uint8_t {
    Full,
    Brief, ///< For input that is expected to hang: wait just well past the usual time.
};

class Subject {
public:
    explicit Subject(SubjectInfo info) : info_(std::move(info)) {}
    Subject(const Subject&) = delete;
    Subject& operator=(const Subject&) = delete;
    virtual ~Subject() = default;

    const SubjectInfo& info() const { return info_; }

    /// The shapes must be valid. Throws Cancelled, or a Failure if the subject cannot be run at all.
    virtual Reply ask(const PairCase& pair, const Progress& progress, Patience patience) = 0;

    /// As ask(), but a subject that has a verdict may spare itself the rest.
    virtual Reply askVerdict(const PairCase& pair, const Progress& progress) {
        return ask(pair, progress, Patience::Full);
    }

private:
    SubjectInfo info_;
};

/// A subject as the user names it. Holding one starts nothing.
struct SubjectChoice {
    std::string name;    ///< Of a built-in subject.
    std::string command; ///< For the shell, if there is no name.
    std::chrono::milliseconds timeout{1000};

    bool empty() const { return name.empty() && command.empty(); }
    friend bool operator==(const SubjectChoice&, const SubjectChoice&) = default;
};

/// Throws a Failure for an unknown name. A command starts with its first question.
std::unique_ptr<Subject> makeSubject(const SubjectChoice& choice);

/// Quick, unless the subject is Graze's plain double, which cannot vouch for itself.
Rigour quickestFor(const SubjectInfo& subject, const PairCase& pair);

/// A subject's reply, held against the exact answer. Subjects know no tolerance, so the pair has none.
struct Opinion {
    PairCase pair;
    Reply reply;
    std::vector<Judgement> judgements; ///< A breakdown is one, with the key "reply".
};

Opinion consult(Subject& subject, PairCase pair, const Progress& progress, Rigour rigour = Rigour::Exact,
                Patience patience = Patience::Full);

/// The same, for a pair whose exact answers are known already.
Opinion consult(Subject& subject, const PairReport& report, const Progress& progress);

/// Says when a long run should end because its subject keeps breaking down, which is slow.
class BreakdownLimit {
public:
    void note(const Reply& reply);
    /// Why to stop, or nothing.
    std::string reason() const;

private:
    std::size_t crashes_ = 0;
    std::size_t hangs_ = 0;
};

} // namespace graze::viewer
