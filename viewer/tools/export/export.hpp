// A scene as C++ that holds the same bits: declarations, or a Catch2 test that expects the exact answers.
#pragma once

#include "scene/scene.hpp"

namespace graze::viewer {

enum class ExportFormat : std::uint8_t { Catch2, Declarations };

/// What the user's function may return: each verdict or number that a claim has.
std::vector<const AnswerField*> callResults();

struct ExportOptions {
    ExportFormat format = ExportFormat::Catch2;
    /// An expression to test in place of Graze. {a} and {b} stand for the shapes, {a.origin} for a field,
    /// and {a.origin.x} for a number.
    std::string call;
    const AnswerField* result = callResults().front();
    std::string include; ///< The header that declares what `call` uses.

    friend bool operator==(const ExportOptions&, const ExportOptions&) = default;
};

/// Gathers scenes into one source file.
class Exporter {
public:
    explicit Exporter(ExportOptions options);

    /// A test takes every query, or with a call those whose shapes have the fields that it names.
    /// Throws a Failure if that leaves none.
    void add(const Scene& scene, std::optional<std::size_t> frame = {});
    std::string text() const;

private:
    ExportOptions options_;
    std::string body_;
    bool allSimple_ = true;
};

/// The scene with just these two shapes, and their query in this order.
Scene pairScene(const Scene& scene, ShapeId a, ShapeId b);

} // namespace graze::viewer
