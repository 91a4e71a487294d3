// The subjects that are compiled in: Graze's plain code, GLM's, and the textbook algorithms.
#pragma once

#include "analysis/subjects/subject.hpp"

#include <functional>
#include <span>

namespace graze::viewer {

constexpr std::string_view defaultSubject = "graze";

struct FunctionSubject {
    SubjectInfo info;
    /// Gets only what `info` admits, with the shapes in the order of info.pair.
    std::function<Claim(const PairCase&)> answer;
};

std::span<const FunctionSubject> builtInSubjects();

/// Throws a Failure for an unknown name.
const FunctionSubject& builtInSubject(std::string_view name);

std::unique_ptr<Subject> makeFunctionSubject(FunctionSubject function);

/// Whether the subject answers for shapes of these kinds, in either order.
bool takes(const SubjectInfo& info, const Geometry& a, const Geometry& b);

/// Throws a Failure that says what it takes, if not this pair.
void requireTakes(const SubjectInfo& info, const PairCase& pair);

/// Each in one order only.
std::vector<KindPair> pairsTakenBy(const SubjectInfo& info, std::span<const ShapeKind> among = allShapeKinds);

/// "ray,triangle", or "any pair".
std::string pairText(const SubjectInfo& info);

} // namespace graze::viewer
