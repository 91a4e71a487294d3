// A scene as C++ that holds the same bits: declarations, or a test that expects the exact answers.
#pragma once

#include "formats/scene/object_reader.hpp"

namespace graze::viewer {

enum class ExportFormat : std::uint8_t { Catch2, Declarations, GoogleTest, Doctest };

/// In the order of ExportFormat.
inline constexpr std::array<std::string_view, 4> exportFormatKeys{"catch2", "cpp", "gtest", "doctest"};

/// What the user's function may return: each verdict or number that a claim has.
std::vector<const AnswerField*> callResults();

struct ExportOptions {
    ExportFormat format = ExportFormat::Catch2;
    /// An expression to test in place of Graze. {a} and {b} stand for the shapes, as do their names,
    /// {a.origin} for a field, and {a.origin.x} for a number.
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
    /// Where a test is too lax to mean much.
    const Warnings& warnings() const { return warnings_; }

private:
    ExportOptions options_;
    std::string body_;
    Warnings warnings_;
    bool allSimple_ = true;
};

/// The scene with just these two shapes, and their query in this order.
Scene pairScene(const Scene& scene, ShapeId a, ShapeId b);

} // namespace graze::viewer
