#include "text/formula/spacing.hpp"

namespace graze::viewer {
namespace {

using enum Formula::Kind;

/// Colour and scripts don't change how a sign is spaced.
Formula::Kind roleOf(const Formula& part) {
    const bool wraps =
        part.kind == Colored || part.kind == Scripts || (part.kind == Row && part.parts.size() == 1);
    return wraps ? roleOf(part.parts[0]) : part.kind;
}

bool isOperand(Formula::Kind role) {
    return role != Operator && role != Relation && role != Comma && role != LineBreak;
}

/// A minus with nothing to its left is a sign, and stays close.
bool isBinary(const Formula& row, std::size_t index) {
    return index > 0 && roleOf(row.parts[index]) == Operator && isOperand(roleOf(row.parts[index - 1]));
}

} // namespace

Spacing gapBefore(const Formula& row, std::size_t index) {
    if (index == 0) {
        return Spacing::None;
    }
    const Formula::Kind left = roleOf(row.parts[index - 1]);
    const Formula::Kind right = roleOf(row.parts[index]);
    if (left == Space || left == LineBreak || right == Space || right == LineBreak || right == Comma) {
        return Spacing::None;
    }
    if (left == Relation || right == Relation) {
        return Spacing::Relation;
    }
    if (left == Comma) {
        return Spacing::Comma;
    }
    if (isBinary(row, index) || isBinary(row, index - 1)) {
        return Spacing::Operator;
    }
    const bool named = (left == Function && right != Fence) || (right == Function && isOperand(left));
    const bool stacked = (left == Fraction || right == Fraction) && isOperand(left);
    const bool twoFences = left == Fence && right == Fence;
    return named || stacked || twoFences ? Spacing::Thin : Spacing::None;
}

} // namespace graze::viewer
