#include "analysis/subjects/subject.hpp"

#include "analysis/subjects/built_in.hpp"
#include "analysis/subjects/command.hpp"
#include "scene/measure.hpp"

#include <fmt/format.h>

#include <cmath>

namespace graze::viewer {
namespace {

constexpr std::size_t maxCrashes = 100;
constexpr std::size_t maxHangs = 3;

/// The field that a precondition is about.
const Field* bearingOf(const Geometry& geometry) {
    const Field* direction = findField(geometry, FieldRole::Direction);
    return direction != nullptr ? direction : findField(geometry, FieldRole::Normal);
}

Geometry conformed(Geometry geometry, Precondition precondition, Precision precision) {
    const Field* field = bearingOf(geometry);
    if (field == nullptr) {
        return geometry;
    }
    const Vec vector = field->vector(geometry);
    const double length = lengthOf(vector);
    if (precondition == Precondition::UnitVectors && length > 0 &&
        std::abs(length - 1) > 2 * epsilon(precision)) {
        field->setVector(geometry, vector / length);
        if (const Field* offset = findField(geometry, FieldRole::Offset)) {
            offset->component(geometry, 0) /= length;
        }
    } else if (precondition == Precondition::TwoPoints) {
        const Vec origin = anchorOf(geometry);
        for (int i = 0; i < 3; ++i) {
            const double reached = rounded(origin[i] + vector[i], precision);
            if (reached - origin[i] != vector[i] || reached - vector[i] != origin[i]) {
                field->component(geometry, i) = reached - origin[i];
            }
        }
    }
    return rounded(geometry, precision);
}

template <class Truth>
Opinion opinionOf(const PairCase& pair, Reply reply, const Truth& truth) {
    std::vector<Judgement> judgements;
    if (reply.breakdown) {
        judgements = {{"reply", reply.breakdown, infinity, reply.trouble}};
    } else if (!reply.declined()) {
        judgements = judge(reply.claim, pair, truth);
    }
    return {pair, std::move(reply), std::move(judgements)};
}

} // namespace

PairCase conformed(PairCase pair, Precondition precondition) {
    if (precondition != Precondition::None) {
        pair.a = conformed(pair.a, precondition, pair.precision);
        pair.b = conformed(pair.b, precondition, pair.precision);
    }
    return pair;
}

bool meets(const PairCase& pair, Precondition precondition) {
    const auto fits = [&](const Geometry& geometry) {
        const Field* field = bearingOf(geometry);
        return field == nullptr || (field->vector(geometry) != Vec(0) &&
                                    sameBits(geometry, conformed(geometry, precondition, pair.precision)));
    };
    return precondition == Precondition::None || (fits(pair.a) && fits(pair.b));
}

std::unique_ptr<Subject> makeSubject(const SubjectChoice& choice) {
    return choice.name.empty() ? makeCommandSubject(choice.command, choice.timeout)
                               : makeFunctionSubject(builtInSubject(choice.name));
}

Rigour quickestFor(const SubjectInfo& subject, const PairCase& pair) {
    const bool isPlainDouble =
        subject.isGraze && subject.precision.value_or(pair.precision) == Precision::Float64;
    return isPlainDouble ? Rigour::Exact : Rigour::Quick;
}

Opinion consult(Subject& subject, PairCase pair, const Progress& progress, Rigour rigour, Patience patience) {
    pair.tolerance = 0;
    return opinionOf(pair, subject.ask(pair, progress, patience),
                     rigour == Rigour::Quick ? quickestFor(subject.info(), pair) : rigour);
}

Opinion consult(Subject& subject, const PairReport& report, const Progress& progress) {
    return report.pair.tolerance == 0
               ? opinionOf(report.pair, subject.ask(report.pair, progress, Patience::Full), report.exact)
               : consult(subject, report.pair, progress);
}

void BreakdownLimit::note(const Reply& reply) {
    crashes_ += reply.breakdown == FaultClass::Crash ? 1 : 0;
    hangs_ += reply.breakdown == FaultClass::Hang ? 1 : 0;
}

std::string BreakdownLimit::reason() const {
    if (hangs_ >= maxHangs) {
        return fmt::format("the subject hung {} times", hangs_);
    }
    return crashes_ >= maxCrashes ? fmt::format("the subject crashed {} times", crashes_) : "";
}

} // namespace graze::viewer
