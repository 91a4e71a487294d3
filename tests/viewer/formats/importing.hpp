// What the tests of pasted text share.
#pragma once

#include "formats/import/import.hpp"
#include "support/catch.hpp"

#include <algorithm>

namespace graze::viewer::importing {

using enum Convention;
using Outcome = Imported::Outcome;
using K = ShapeKind;

inline Imported read(std::string_view text, std::vector<K> kinds = {}, Conventions::Answers answers = {},
                     std::optional<Precision> precision = Precision::Float32) {
    return importText({"text", text},
                      {.kinds = std::move(kinds), .precision = precision, .answers = std::move(answers)});
}

/// Every field in its shortest text, which differs if any bit does. Or the problem.
inline std::string shapesOf(const Imported& imported) {
    std::string text = imported.problem;
    for (const ShapePtr& shape : imported.scene.shapes) {
        text += (text.empty() ? "" : "; ") + std::string(typeKey(kindOf(shape->geometry)));
        for (const Field& field : fieldsOf(shape->geometry)) {
            for (int i = 0; i < field.size(); ++i) {
                text += (i == 0 ? "  " : " ") +
                        shortestText(field.get(shape->geometry, i), imported.scene.precision);
            }
        }
    }
    return text;
}

inline bool mentions(const std::vector<std::string>& remarks, std::string_view piece) {
    return std::ranges::any_of(
        remarks, [&](const std::string& remark) { return remark.find(piece) != std::string::npos; });
}

struct Case {
    std::string_view text;
    std::string_view shapes;
    std::vector<K> kinds;
    Conventions::Answers answers;
};

inline void checkAll(const std::vector<Case>& cases) {
    for (const Case& example : cases) {
        INFO(example.text);
        CHECK(shapesOf(read(example.text, example.kinds, example.answers)) == example.shapes);
    }
}

constexpr std::string_view triangle = "triangle  0 0 0  1 0 0  0 1 0.5";

/// Each text with a piece of the message that it must get.
inline void checkRefusals(const std::vector<std::pair<std::string, std::string>>& cases) {
    for (const auto& [text, cause] : cases) {
        const Imported imported = read(text);
        INFO(text.substr(0, 100) << " gives " << shapesOf(imported));
        CHECK(imported.outcome == Outcome::Unreadable);
        CHECK(mentions({imported.problem}, cause));
    }
}

inline std::string repeated(std::string_view piece, std::size_t count) {
    std::string text;
    for (std::size_t i = 0; i < count; ++i) {
        text += piece;
    }
    return text;
}

} // namespace graze::viewer::importing
