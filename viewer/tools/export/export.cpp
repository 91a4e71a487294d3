#include "tools/export/export.hpp"

#include "analysis/judge.hpp"
#include "analysis/pair_table.hpp"
#include "analysis/phrases.hpp"
#include "platform/failure.hpp"
#include "scene/measure.hpp"
#include "scene/motion.hpp"
#include "text/ascii.hpp"
#include "text/text.hpp"
#include "tools/export/cpp_text.hpp"
#include "tools/export/placeholders.hpp"

#include <graze/validate.hpp>

#include <fmt/format.h>

#include <cmath>
#include <graze/convex/any_form.hpp>
#include <graze/exact.hpp>
#include <map>

namespace graze::viewer {
namespace {

/// How one test framework spells things.
struct Framework {
    std::string_view includes;
    std::string_view isTrue;
    std::string_view isFalse;
};

Framework frameworkOf(ExportFormat format) {
    if (format == ExportFormat::GoogleTest) {
        return {"#include <gtest/gtest.h>\n", "EXPECT_TRUE", "EXPECT_FALSE"};
    }
    return {format == ExportFormat::Doctest ? "#include <doctest/doctest.h>\n"
                                            : "#if __has_include(<catch2/catch_test_macros.hpp>)\n"
                                              "#include <catch2/catch_test_macros.hpp>\n#else\n"
                                              "#include <catch2/catch.hpp>\n#endif\n",
            "CHECK", "CHECK_FALSE"};
}

/// A shape at rest is given a motion too, if its partner has one.
std::string declaration(const Variable& variable, Precision precision, bool withMotion,
                        std::string_view indent) {
    std::string text = fmt::format("{}const {} {}{};\n", indent, cppType(variable.geometry, precision),
                                   variable.name, cppInitializer(variable.geometry, precision));
    if (withMotion) {
        text += fmt::format("{}const graze::Motion<{}> {}{};\n", indent,
                            precision == Precision::Float32 ? "float" : "double", variable.motionName(),
                            variable.geometry.motion ? cppMotion(variable.geometry, precision) : "{}");
    }
    return text;
}

/// The lines that test one pair.
class Checks {
public:
    Checks(const Framework& framework, const PairCase& pair)
        : framework_(framework), pair_(pair), exact_(exactAnswers(pair)) {}

    std::string text;
    std::string warning;

    std::string truth() const {
        return truthPhrase(exact_) + (moves(pair_) ? " at first; " + impactPhrase(exact_.impact) : "");
    }

    void ofCall(const std::string& call, const AnswerField& result) {
        if (result.kind == AnswerKind::Verdict || result.kind == AnswerKind::Impact) {
            expect("static_cast<bool>(" + call + ")", result.kind == AnswerKind::Verdict
                                                          ? exact_.intersects
                                                          : exact::everTouch(pair_.a, pair_.b));
            return;
        }
        double accuracy = accuracyOf(pair_, exact_) + pair_.conventions.margin.value_or(0);
        const bool isTime = result.key == "impact_t";
        if (result.kind == AnswerKind::Parameter || isTime) {
            if (!result.number(exact_)) {
                throw Failure(isTime ? "there is no time to expect: a shape must move, and touch the other"
                                     : "there is no t to expect: the first shape must be a line, ray or "
                                       "segment that hits the second");
            }
            const double speed = isTime ? closingSpeed() : lengthAlong(pair_.a, 1);
            accuracy = speed > 0 ? accuracy / speed : 0;
        }
        const double value =
            result.number(exact_).value_or(std::holds_alternative<NoValue>(result.of(exact_)) ? infinity : 0);
        if (value != 0 && accuracy >= 0.1 * std::abs(value)) {
            warning = fmt::format("the accuracy of {} is a large part of the expected {} of {}, so a wrong "
                                  "answer may pass; set a finer one",
                                  briefText(accuracy, 2), result.label, briefText(value, 2));
            text += "    // Note: " + warning + ".\n";
        }
        expect("static_cast<double>(" + call + ")", value, accuracy);
    }

    void ofGraze(const Variable& a, const Variable& b) {
        const std::string tolerance =
            pair_.tolerance == 0 ? "" : ", " + cppNumber(pair_.tolerance, pair_.precision);
        const auto call = [&](std::string_view function, std::string_view more = "") {
            return fmt::format("graze::{}({}, {}{})", function, a.name, b.name, more);
        };
        expect(call("exact::intersects", tolerance), exact_.intersects);
        expect(call("exact::distance"), exact_.closest.distance, 0);
        if (exact_.hit) {
            expect(call("exact::firstHit") + ".value().t", exact_.hit->t, 0);
        }
        if (exact_.penetration && exact_.penetration->depth.value_or(0) > 0) {
            const std::string_view function =
                pair_.dimension == 2 ? "exact::penetration2D" : "exact::penetration";
            expect(call(function) + ".value().depth.value()", *exact_.penetration->depth, 0);
        }
        if (moves(pair_)) {
            const std::string impact = fmt::format("graze::exact::firstImpact({}, {}, {}, {})", a.name,
                                                   a.motionName(), b.name, b.motionName());
            const bool turns = detail::motionOf(pair_.a).turns() || detail::motionOf(pair_.b).turns();
            exact_.impact ? expect(impact + ".value().t", exact_.impact->t, turns ? 1e-9 : 0)
                          : expect(impact + ".has_value()", false);
        }
        // Plain code owes the right verdict only where the wrong one would be more than rounding.
        const PairCase promised{atRest(pair_.a), atRest(pair_.b), pair_.precision, 3, pair_.tolerance};
        if (worstFault(judge({!exact_.intersects}, promised, Rigour::Exact)) == FaultClass::Gross) {
            expect(call("intersects", tolerance), exact_.intersects);
        }
        if (std::isfinite(rounded(exact_.closest.distance, pair_.precision))) {
            expect(call("distance"), exact_.closest.distance, accuracyOf(promised, exact_));
        }
    }

private:
    double closingSpeed() const {
        const auto& [t, point, n, exit, triangleA, triangleB, certain] = *exact_.impact;
        return std::max(glm::dot(velocityAt(pair_.a, point, t, n) - velocityAt(pair_.b, point, t, -n), n),
                        0.01 * (travelOf(pair_.a) + travelOf(pair_.b)));
    }

    void expect(std::string_view call, bool verdict) {
        text += fmt::format("    {}({});\n", verdict ? framework_.isTrue : framework_.isFalse, call);
    }

    void expect(std::string_view call, double value, double accuracy) {
        const std::string wanted = cppNumber(value, Precision::Float64);
        expect(accuracy == 0 || std::isinf(value) ? fmt::format("{} == {}", call, wanted)
                                                  : fmt::format("std::abs({} - {}) <= {}", call, wanted,
                                                                cppNumber(accuracy, Precision::Float64)),
               true);
    }

    const Framework& framework_;
    const PairCase& pair_;
    Evaluation<double> exact_;
};

std::vector<std::string_view> placeholderNames(const Scene& scene, std::string_view call) {
    std::vector<std::string_view> names{"a", "b"};
    for (const ShapePtr& shape : call.empty() ? std::vector<ShapePtr>() : scene.shapes) {
        names.emplace_back(shape->name);
    }
    return names;
}

class TestWriter {
public:
    TestWriter(const Scene& scene, const ExportOptions& options, Warnings& warnings)
        : scene_(scene), options_(options), warnings_(warnings), framework_(frameworkOf(options.format)),
          placeholders_(placeholderNames(scene, options.call)),
          names_(withPlaceholders(options.call, placeholders_,
                                  [](auto /*name*/, auto /*path*/) { return " "; })) {}

    std::string body() {
        std::string refusal = "the scene has no pair to test";
        forEachQuery(scene_, [&](const Query& query) {
            try {
                add(query);
            } catch (const Failure& unfit) {
                refusal = unfit.what();
            }
        });
        if (checks_.empty()) {
            throw Failure(refusal);
        }
        std::string text;
        for (const ShapeId id : used_) {
            text += declaration(variable(id), scene_.precision,
                                checks_.find(variable(id).motionName()) != std::string::npos, "    ");
        }
        return text + checks_;
    }

private:
    const Variable& variable(ShapeId id) {
        if (!variables_.contains(id)) {
            const ShapePtr shape = scene_.find(id);
            variables_[id] = {names_.make(shape->name, kindOf(shape->geometry)), shape->geometry};
        }
        return variables_[id];
    }

    std::string callFor(const Query& query) {
        return withPlaceholders(
            options_.call, placeholders_, [&](std::string_view name, std::string_view path) {
                const ShapeId id =
                    name == "a" ? query.a : (name == "b" ? query.b : scene_.findByName(name)->id);
                if (id != query.a && id != query.b) {
                    throw Failure(fmt::format(
                        "no queried pair has all the shapes that the call names, such as {}", excerpt(name)));
                }
                return memberOf(variable(id), path);
            });
    }

    void add(const Query& query) {
        const Variable& a = variable(query.a);
        const Variable& b = variable(query.b);
        std::string lines;
        for (const Variable* shape : {&a, &b}) {
            if (const auto defect = validate(shape->geometry)) {
                lines +=
                    fmt::format("    {}(graze::validate({}).has_value()); // {}\n", framework_.isTrue,
                                shape->name + (defect->field == "motion" ? ", " + shape->motionName() : ""),
                                defect->cause);
            }
        }
        if (lines.empty()) {
            PairCase pair = pairCase(scene_, query);
            pair.tolerance = options_.call.empty() ? pair.tolerance : 0;
            const std::string call = callFor(query);
            Checks checks(framework_, pair);
            call.empty() ? checks.ofGraze(a, b) : checks.ofCall(call, *options_.result);
            lines = fmt::format("    // {} and {}: {}.\n{}", a.name, b.name, checks.truth(), checks.text);
            if (!checks.warning.empty()) {
                warnings_.push_back(fmt::format("{} and {}: {}", a.name, b.name, checks.warning));
            }
        }
        checks_ += '\n' + lines;
        used_.insert({query.a, query.b});
    }

    const Scene& scene_;
    const ExportOptions& options_;
    Warnings& warnings_;
    Framework framework_;
    std::vector<std::string_view> placeholders_;
    Identifiers names_;
    std::map<ShapeId, Variable> variables_;
    std::set<ShapeId> used_;
    std::string checks_;
};

std::string testName(const Scene& scene, std::optional<std::size_t> frame) {
    std::string name = scene.label.empty() ? scene.title : scene.label;
    if (trimmed(name).empty()) {
        name = scene.shapes.size() == 2 ? scene.shapes[0]->name + " and " + scene.shapes[1]->name
                                        : "A scene from Graze";
    }
    return frame ? fmt::format("Frame {}: {}", *frame, name) : name;
}

std::string includeLine(std::string_view header) {
    const bool bracketed = header.starts_with('<') && header.ends_with('>');
    const bool quoted = header.size() > 1 && header.starts_with('"') && header.ends_with('"');
    const std::string_view path = bracketed || quoted ? header.substr(1, header.size() - 2) : header;
    if (path.find_first_of("\"<>\r\n") != std::string_view::npos) {
        throw Failure(fmt::format("{} is not the name of a header", excerpt(header)));
    }
    return path.empty() ? ""
                        : (bracketed ? fmt::format("#include <{}>\n\n", path)
                                     : fmt::format("#include \"{}\"\n\n", path));
}

} // namespace

std::vector<const AnswerField*> callResults() {
    std::vector<const AnswerField*> results;
    forEachClaimField([&]<class Value>(const AnswerField& field, std::optional<Value> Claim::* /*member*/) {
        if (std::is_arithmetic_v<Value> || field.kind == AnswerKind::Impact) {
            results.push_back(&field);
        }
    });
    results.push_back(&*std::ranges::find(answerFields(), "impact_t", &AnswerField::key));
    return results;
}

Exporter::Exporter(ExportOptions options) : options_(std::move(options)) {}

void Exporter::add(const Scene& scene, std::optional<std::size_t> frame) {
    allSimple_ = allSimple_ && formatOf(scene) == 1;
    if (options_.format != ExportFormat::Declarations) {
        const std::string name = testName(scene, frame);
        std::string identifier = camelCase(name).substr(0, 60);
        identifier = identifier.empty() ? "Scene" : toUpper(identifier.front()) + identifier.substr(1);
        body_ += fmt::format("\n{} {{\n{}}}\n",
                             options_.format == ExportFormat::GoogleTest
                                 ? fmt::format("TEST(Graze, {})", identifier)
                                 : fmt::format("TEST_CASE({})", cppString(name)),
                             TestWriter(scene, options_, warnings_).body());
        return;
    }
    // graze_scene::NAME finds a shape whatever else the user's own headers declare.
    body_ += frame ? fmt::format("\nnamespace frame{} {{\n", *frame) : "\nnamespace graze_scene {\n";
    Identifiers names = frame ? Identifiers() : Identifiers::global();
    for (const ShapePtr& shape : scene.shapes) {
        body_ += declaration({names.make(shape->name, kindOf(shape->geometry)), shape->geometry},
                             scene.precision, shape->geometry.motion.has_value(), "");
    }
    body_ += frame ? "} // namespace\n" : "} // namespace\nusing namespace graze_scene;\n";
}

std::string Exporter::text() const {
    if (options_.format == ExportFormat::Declarations) {
        return fmt::format("#include <graze/{}.hpp>\n\n#include <limits>\n{}",
                           allSimple_ ? "shapes" : "convex_shapes", body_);
    }
    const bool ofGraze = options_.call.empty();
    return fmt::format(
        "// The shapes have the scene's bits, and the expected answers are exact. Link graze::{}.\n"
        "{}{}\n{}\n#include <cmath>\n#include <limits>\n{}",
        ofGraze ? "exact" : "core", includeLine(trimmed(options_.include)),
        ofGraze ? "#include <graze/exact.hpp>\n#include <graze/graze.hpp>\n"
                : "#include <graze/validate.hpp>\n",
        frameworkOf(options_.format).includes, body_);
}

Scene pairScene(const Scene& scene, ShapeId a, ShapeId b) {
    Scene pair = scene;
    std::erase_if(pair.shapes, [&](const ShapePtr& shape) { return shape->id != a && shape->id != b; });
    const Query* listed = scene.findQuery(a, b);
    pair.queries = {
        listed != nullptr
            ? Query{.a = a, .b = b, .tolerance = listed->tolerance, .conventions = listed->conventions}
            : Query{a, b}};
    pair.allPairs = false;
    return pair;
}

} // namespace graze::viewer
