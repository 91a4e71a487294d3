// The syntax of every expression, in a lesson or in a field: arithmetic with no loops and no effects.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace graze::viewer {

struct Term {
    enum class Kind : std::uint8_t {
        Number, ///< `word` has its digits, so that it can be rounded once to any precision.
        Text,
        Name,
        Member, ///< `word` of its one operand.
        Call,   ///< An operator is a call of its sign, and [x, y, z] a call of "vector".
    };

    Kind kind = Kind::Number;
    std::string word;
    std::vector<Term> operands;
    double number = 0;
};

enum class Dialect : std::uint8_t {
    Lesson,
    /// Also takes what people copy from source code and textbooks: 0.1f, 2x, π, ×, **, &&, ||, a ? b : c,
    /// and a vector in any brackets or none.
    Field,
};

constexpr std::size_t maxTermBytes = 500; ///< In a lesson.

/// Whether it can be part of a name. Letters of any script count.
bool isWordByte(char c);

/// Throws a Failure that says what was expected.
Term parseTerm(std::string_view text, Dialect dialect = Dialect::Lesson);

/// 0 for the name x or X, 1 for y and 2 for z.
std::optional<std::size_t> axisCalled(std::string_view name);

} // namespace graze::viewer
