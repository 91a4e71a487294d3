#include "analysis/subjects/built_in.hpp"

#include "analysis/subjects/glm.hpp"
#include "platform/failure.hpp"
#include "scene/pose.hpp"
#include "text/text.hpp"

#include <graze/convert.hpp>
#include <graze/precompiled.hpp>

#include <fmt/format.h>

namespace graze::viewer {
namespace {

FunctionSubject grazeSubject(std::string name, std::string summary, std::optional<Precision> precision) {
    return {{.name = std::move(name), .summary = std::move(summary), .precision = precision, .isGraze = true},
            [precision](const PairCase& pair) {
                const auto answers = plainAnswers(pair, precision.value_or(pair.precision));
                return answers ? claimOf(*answers, moves(pair)) : Claim{};
            }};
}

FunctionSubject textbookSubject(Textbook algorithm, std::string name, std::string summary) {
    return {{std::move(name), std::move(summary), kindsOf(algorithm), Precondition::Directions, std::nullopt,
             algorithm},
            [algorithm](const PairCase& pair) { return runTextbook(algorithm, pair); }};
}

std::vector<FunctionSubject> listSubjects() {
    using enum Textbook;
    std::vector<FunctionSubject> subjects{
        grazeSubject("graze", "Graze's plain code, in the scene's precision", std::nullopt),
        grazeSubject("graze-float32", "Graze's plain code in float", Precision::Float32),
        grazeSubject("graze-float64", "Graze's plain code in double", Precision::Float64),
        textbookSubject(MollerTrumbore, "moller-trumbore", "Möller–Trumbore, with an epsilon"),
        textbookSubject(Slab, "slab", "The slab test, with reciprocal directions"),
        textbookSubject(Quadratic, "quadratic", "The quadratic formula"),
        textbookSubject(Pythagoras, "pythagoras", "Distance by Pythagoras' theorem"),
        textbookSubject(TwoByTwo, "two-by-two", "Closest points by the 2x2 system"),
        textbookSubject(Barycentric, "barycentric", "Inside by barycentric coordinates"),
        textbookSubject(SeparatingAxes, "separating-axes", "15 separating axes, for boxes of either kind"),
        textbookSubject(Gjk, "gjk", "GJK's distance, for two bounded convex shapes"),
        textbookSubject(Epa, "epa", "GJK, then EPA's depth, for two bounded convex shapes"),
        textbookSubject(Advancement, "advancement",
                        "Conservative advancement, for two bounded convex shapes that move"),
        textbookSubject(SweptSphere, "swept-sphere",
                        "A moving sphere against a triangle's face, edges and corners"),
        textbookSubject(Cubic, "cubic",
                        "The cubic of a point and a triangle, or two segments, whose corners move")};
    for (FunctionSubject& subject : glmSubjects()) {
        subjects.push_back(std::move(subject));
    }
    return subjects;
}

class Function : public Subject {
public:
    explicit Function(FunctionSubject function)
        : Subject(std::move(function.info)), answer_(std::move(function.answer)) {}

    Reply ask(const PairCase& pair, const Progress& /*progress*/, Patience /*patience*/) override {
        if (!takes(info(), pair.a, pair.b) || !meets(pair, info().precondition)) {
            return {};
        }
        if (!info().pair || info().textbook || info().pair->first == kindOf(pair.a)) {
            return {answer_(pair)};
        }
        PairCase swapped = pair;
        std::swap(swapped.a, swapped.b);
        return {flipped(answer_(swapped))};
    }

    Reply askVerdict(const PairCase& pair, const Progress& progress) override {
        if (!info().isGraze || moves(pair) || info().precision.value_or(pair.precision) != pair.precision) {
            return Subject::askVerdict(pair, progress);
        }
        return {{pair.precision == Precision::Float64
                     ? precompiled::intersects(pair.a, pair.b)
                     : precompiled::intersects(convert<float>(pair.a), convert<float>(pair.b))}};
    }

private:
    std::function<Claim(const PairCase&)> answer_;
};

} // namespace

std::span<const FunctionSubject> builtInSubjects() {
    static const std::vector<FunctionSubject> subjects = listSubjects();
    return subjects;
}

const FunctionSubject& builtInSubject(std::string_view name) {
    std::vector<std::string_view> names;
    for (const FunctionSubject& subject : builtInSubjects()) {
        if (sameWord(name, subject.info.name)) {
            return subject;
        }
        names.emplace_back(subject.info.name);
    }
    throw Failure(fmt::format(R"(there is no subject called "{}"{}; "graze subjects" lists them)",
                              excerpt(name), didYouMean(name, names)));
}

std::unique_ptr<Subject> makeFunctionSubject(FunctionSubject function) {
    return std::make_unique<Function>(std::move(function));
}

bool takes(const SubjectInfo& info, const Geometry& a, const Geometry& b) {
    if (info.textbook) {
        return takes(*info.textbook, a, b);
    }
    const KindPair kinds(kindOf(a), kindOf(b));
    return !info.pair ||
           (!a.pose && !b.pose && (info.pair == kinds || info.pair == KindPair(kinds.second, kinds.first)));
}

void requireTakes(const SubjectInfo& info, const PairCase& pair) {
    if (info.sweeps() && !takes(info, pair.a, pair.b) &&
        takesKinds(*info.textbook, kindOf(pair.a), kindOf(pair.b))) {
        throw Failure(info.name + " does not take this pose or this kind of motion");
    }
    if (takes(info, unposed(pair.a), unposed(pair.b)) && !takes(info, pair.a, pair.b)) {
        throw Failure(info.name + " takes no shape with a pose");
    }
    if (!takes(info, pair.a, pair.b)) {
        throw Failure(fmt::format("{} takes {}, not {},{}", info.name, pairText(info),
                                  typeKey(kindOf(pair.a)), typeKey(kindOf(pair.b))));
    }
}

std::vector<KindPair> pairsTakenBy(const SubjectInfo& info, std::span<const ShapeKind> among) {
    std::vector<KindPair> pairs;
    for (const ShapeKind a : among) {
        for (const ShapeKind b : among) {
            if (a <= b && takes(info, unitGeometry(a), unitGeometry(b))) {
                pairs.emplace_back(a, b);
            }
        }
    }
    return pairs;
}

std::string pairText(const SubjectInfo& info) {
    return info.pair ? fmt::format("{},{}", typeKey(info.pair->first), typeKey(info.pair->second))
                     : "any pair";
}

} // namespace graze::viewer
