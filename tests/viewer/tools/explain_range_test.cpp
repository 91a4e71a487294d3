// Squares and ratios of huge or tiny lengths leave the range of a double. The steps must still read true.
#include "support/catch.hpp"
#include "support/stride.hpp"
#include "text/formula/formula.hpp"
#include "tools/explain/explanation.hpp"
#include "tools/hunt/cases.hpp"

#include <cmath>
#include <regex>
#include <set>

namespace graze::viewer {
namespace {

Explanation explanationAtScale(const Geometry& a, const Geometry& b, std::optional<Textbook> algorithm = {}) {
    Scene scene{.precision = Precision::Float64};
    const ShapeId first = scene.add({.name = "one", .geometry = a});
    const ShapeId second = scene.add({.name = "two", .geometry = b});
    return Explanation(reportOn(scene, scene.find(first), scene.find(second), 0), algorithm);
}

/// Positions and lengths are about `size`, and directions and normals about `speed`.
Geometry shapeAtScale(ShapeKind kind, double size, double speed, Random& random) {
    Geometry geometry = unitGeometry(kind);
    for (const Field& field : fieldsOf(kind)) {
        const bool direction =
            field.key == std::string_view("direction") || field.key == std::string_view("normal");
        for (int i = 0; i < field.size(); ++i) {
            double& number = field.component(geometry, i);
            number = std::clamp(number + 0.4 * random.fraction(), -1.5, 1.5) * (direction ? speed : size);
        }
    }
    return geometry;
}

/// What one stage of a formula comes to, if it is a number, a fraction, a root or a sum of squares.
std::optional<Wide> worthOf(const std::string& stage) {
    static const std::string number = R"(\{(-?)(\\infty|[\d.]*?)(?:\\text\{×\})?(?:10\^\{(-?\d+)\})?\})";
    static const std::regex anyNumber(number);
    std::vector<Wide> numbers;
    for (std::sregex_iterator found(stage.begin(), stage.end(), anyNumber), end; found != end; ++found) {
        const std::string figures = found->str(2) == "\\infty" ? "inf"
                                    : found->str(2).empty()    ? "1"
                                                               : found->str(2);
        const std::string power = found->str(3).empty() ? "" : "e" + found->str(3);
        numbers.push_back(std::strtold(found->str(1).append(figures).append(power).c_str(), nullptr));
    }
    std::string form = std::regex_replace(stage, anyNumber, "n");
    std::erase_if(form, [](char c) { return c == '(' || c == ')' || c == ' '; });
    if (form == "n" || form == "\\sqrt{n}") {
        return form == "n" ? numbers[0] : std::sqrt(numbers[0]);
    }
    if (form == "\\frac{n}{n}") {
        return numbers[0] / numbers[1];
    }
    if (form == "n^2+n^2+n^2") {
        return numbers[0] * numbers[0] + numbers[1] * numbers[1] + numbers[2] * numbers[2];
    }
    return std::nullopt;
}

/// Returns how many equations between numbers it could check.
int requireTrueEquations(const std::string& formula) {
    int checked = 0;
    std::optional<Wide> before;
    for (std::size_t from = 0; from < formula.size();) {
        const std::size_t to = std::min(formula.find(" = ", from), formula.size());
        const auto worth = from == 0 ? std::nullopt : worthOf(formula.substr(from, to - from));
        if (worth && before) {
            REQUIRE(std::abs(*worth - *before) <= 0.01L * std::abs(*worth));
            ++checked;
        }
        before = worth;
        from = to + 3;
    }
    return checked;
}

/// The textbook's rounded runs really do overflow, and its exact run divides by 0 where they would.
int auditAtScale(const Explanation& explanation, std::set<std::pair<StepKind, Arithmetic>>& told) {
    int checked = 0;
    for (const Arithmetic arithmetic : allArithmetics) {
        const bool exact = arithmetic == Arithmetic::Exact;
        const Run* run = exact || !explanation.algorithm() ? explanation.run(arithmetic) : nullptr;
        for (std::size_t i = 0; run != nullptr && i < run->steps.size(); ++i) {
            if (!told.emplace(run->steps[i].place.kind, arithmetic).second) {
                continue;
            }
            const Story story = explanation.story({arithmetic, i});
            const std::string text = story.text + story.formula + story.given + story.conclusion;
            INFO(toString(arithmetic) << ' ' << story.key << ": " << text);
            REQUIRE(text.find("NaN") == std::string::npos);
            if (exact) {
                const bool mayBeEndless = story.key.ends_with("_axis") || story.key == "hit_range" ||
                                          story.key == "convex_hit" || story.key == "convex_depth" ||
                                          story.key == "depth" || story.key == "leaves_earlier";
                REQUIRE((mayBeEndless || text.find("infty") == std::string::npos));
                checked += requireTrueEquations(story.formula);
            }
        }
    }
    return checked;
}

TEST_CASE("no step shows NaN or a false equation at huge or tiny scales", "[explain]") {
    constexpr std::array<std::array<double, 3>, 7> scales{{{1e155, 1e155, 1e155},
                                                           {1e-170, 1e-170, 1e-170},
                                                           {1e300, 1e300, 1e-300},
                                                           {1e-300, 1e-300, 1e300},
                                                           {1e200, 1e-200, 1},
                                                           {1e30, 1e-30, 1e-30},
                                                           {1.1e308, 1.1e308, 1.1e308}}};
    Random random(3);
    testing::Stride stride;
    int checked = 0;
    for (const auto& [sizeA, sizeB, speed] : scales) {
        for (const ShapeKind a : allShapeKinds) {
            for (const ShapeKind b : allShapeKinds) {
                INFO(typeKey(a) << ' ' << typeKey(b) << ' ' << sizeA << ' ' << sizeB << ' ' << speed);
                const Geometry first = shapeAtScale(a, sizeA, speed, random);
                const Geometry second = shapeAtScale(b, sizeB, speed, random);
                if (stride.skips()) {
                    continue;
                }
                std::set<std::pair<StepKind, Arithmetic>> told;
                checked += auditAtScale(explanationAtScale(first, second), told);
                for (int i = 0; i <= static_cast<int>(Textbook::SeparatingAxes); ++i) {
                    if (const auto algorithm = static_cast<Textbook>(i); takes(algorithm, first, second)) {
                        checked += auditAtScale(explanationAtScale(first, second, algorithm), told);
                    }
                }
            }
        }
    }
    CHECK(checked > 500 / testing::Stride::length());
}

TEST_CASE("a square beyond the range of a double is shown as it is", "[explain]") {
    const Explanation explanation =
        explanationAtScale(Point<double>{{1e155, 1, 0}}, Line<double>{{0, 0, 0}, {1e155, 0, 0}});
    CHECK(plainText(parseFormula(explanation.story({Arithmetic::Exact, 1}).formula)) ==
          "t = ((p − o) · u) / ‖u‖² = 10³¹⁰ / 10³¹⁰ = 1");
}

} // namespace
} // namespace graze::viewer
