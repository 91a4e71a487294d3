// The syntax of a lesson's expressions: arithmetic on numbers and vectors, with no loops and no effects.
// muparser, which reads the inspector's fields, has neither vectors nor members.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace graze::viewer {

struct Term {
    enum class Kind : std::uint8_t {
        Number,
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

constexpr std::size_t maxTermBytes = 500;

/// Throws a Failure that says what was expected.
Term parseTerm(std::string_view text);

} // namespace graze::viewer
