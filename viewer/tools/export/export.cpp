#include "tools/export/export.hpp"

#include "analysis/judge.hpp"
#include "analysis/pair_table.hpp"
#include "analysis/phrases.hpp"
#include "platform/failure.hpp"
#include "scene/measure.hpp"
#include "scene/pose.hpp"
#include "text/text.hpp"
#include "tools/export/cpp_text.hpp"

#include <graze/validate.hpp>

#include <fmt/format.h>

#include <cmath>
#include <map>

namespace graze::viewer {
namespace {

constexpr std::string_view catchIncludes = R"(#if __has_include(<catch2/catch_test_macros.hpp>)
#include <catch2/catch_test_macros.hpp>
#else
#include <catch2/catch.hpp>
#endif
)";

struct Variable {
    std::string name;
    Geometry geometry;
};

std::string declaration(const Variable& variable, Precision precision) {
    return fmt::format("const {} {}{};\n", cppType(variable.geometry, precision), variable.name,
                       cppInitializer(variable.geometry, precision));
}

/// The C++ for "", "origin" or "origin.x" of a shape.
std::string member(const Variable& variable, std::string_view path) {
    if (path.empty()) {
        return variable.name;
    }
    const bool posed = variable.geometry.pose.has_value();
    const std::string local = variable.name + (posed ? ".shape" : "");
    if (path == "shape" || (path == "points" && pointListOf(variable.geometry) != nullptr) ||
        (path == "pose" && posed)) {
        return path == "pose" ? variable.name + ".pose" : local + (path == "points" ? ".points" : "");
    }
    std::vector<std::string_view> keys;
    const bool ofPose = path.starts_with("pose.");
    const std::string_view key = path.substr(0, path.find('.', ofPose ? 5 : 0));
    for (const Field& field :
         ofPose ? poseFieldsOf(variable.geometry) : fieldsOf(kindOf(variable.geometry))) {
        keys.push_back(field.key);
        for (int i = 0; sameWord(key, field.key) && i < field.size(); ++i) {
            if (key == path || (field.size() > 1 && path.substr(key.size() + 1) == field.componentName(i))) {
                return ofPose ? fmt::format("{}.{}", variable.name, path)
                              : fmt::format("{}.{}{}", local, camelCase(field.key), path.substr(key.size()));
            }
        }
    }
    throw Failure(fmt::format(R"(the call names the field "{}", which no {} has{})", excerpt(path),
                              typeKey(kindOf(variable.geometry)), didYouMean(key, keys)));
}

/// Other braces stay as they are: Vec3{{a.origin.x}, 0, 0} works.
template <class Replace>
std::string withPlaceholders(std::string_view call, Replace replace) {
    constexpr std::string_view pathLetters = "abcdefghijklmnopqrstuvwxyzE_.";
    std::string code;
    while (!call.empty()) {
        const bool opens = call.starts_with("{a}") || call.starts_with("{b}") || call.starts_with("{a.") ||
                           call.starts_with("{b.");
        const std::size_t end = opens ? call.find_first_not_of(pathLetters, 1) : std::string_view::npos;
        if (end != std::string_view::npos && call[end] == '}') {
            code += replace(call[1] == 'b', end == 2 ? "" : call.substr(3, end - 3));
            call.remove_prefix(end + 1);
        } else {
            code += call.front();
            call.remove_prefix(1);
        }
    }
    return code;
}

std::string expectVerdict(std::string_view call, bool verdict) {
    return fmt::format("    {}({});\n", verdict ? "CHECK" : "CHECK_FALSE", call);
}

std::string expectValue(std::string_view call, double value, double accuracy) {
    const std::string exact = cppNumber(value, Precision::Float64);
    if (accuracy == 0 || std::isinf(value)) {
        return fmt::format("    CHECK({} == {});\n", call, exact);
    }
    return fmt::format("    CHECK(std::abs({} - {}) <= {});\n", call, exact,
                       cppNumber(accuracy, Precision::Float64));
}

std::string checksOfCall(const std::string& call, const AnswerField& result, const PairCase& pair,
                         const Evaluation<double>& exact) {
    if (result.kind == AnswerKind::Verdict) {
        return expectVerdict("static_cast<bool>(" + call + ")", exact.intersects);
    }
    double accuracy = accuracyOf(pair, exact);
    if (result.kind == AnswerKind::Parameter) {
        if (!result.number(exact)) {
            throw Failure("there is no t to expect: the first shape must be a line, ray or segment that hits "
                          "the second");
        }
        const double speed = lengthAlong(pair.a, 1);
        accuracy = speed > 0 ? accuracy / speed : 0;
    }
    const double endless = std::holds_alternative<NoValue>(result.of(exact)) ? infinity : 0;
    return expectValue("static_cast<double>(" + call + ")", result.number(exact).value_or(endless), accuracy);
}

std::string checksOfGraze(const std::string& arguments, const PairCase& pair,
                          const Evaluation<double>& exact) {
    const std::string tolerance = pair.tolerance == 0 ? "" : ", " + cppNumber(pair.tolerance, pair.precision);
    const auto call = [&](std::string_view function, std::string_view more = "") {
        return fmt::format("graze::{}({}{})", function, arguments, more);
    };
    std::string checks = expectVerdict(call("exact::intersects", tolerance), exact.intersects) +
                         expectValue(call("exact::distance"), exact.closest.distance, 0);
    if (exact.hit) {
        checks += expectValue(call("exact::firstHit") + ".value().t", exact.hit->t, 0);
    }
    if (exact.penetration && exact.penetration->depth.value_or(0) > 0) {
        const std::string_view function = pair.dimension == 2 ? "exact::penetration2D" : "exact::penetration";
        checks += expectValue(call(function) + ".value().depth.value()", *exact.penetration->depth, 0);
    }
    // Plain code owes the right verdict only where the wrong one would be more than rounding.
    const PairCase promised{pair.a, pair.b, pair.precision, 3, pair.tolerance};
    if (worstFault(judge({!exact.intersects}, promised, Rigour::Exact)) == FaultClass::Gross) {
        checks += expectVerdict(call("intersects", tolerance), exact.intersects);
    }
    if (std::isfinite(rounded(exact.closest.distance, pair.precision))) {
        checks += expectValue(call("distance"), exact.closest.distance, accuracyOf(promised, exact));
    }
    return checks;
}

class TestWriter {
public:
    TestWriter(const Scene& scene, const ExportOptions& options)
        : scene_(scene), options_(options),
          names_(withPlaceholders(options.call, [](bool, std::string_view) { return " "; })) {}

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
            text += "    " + declaration(variable(id), scene_.precision);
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

    void add(const Query& query) {
        const Variable& a = variable(query.a);
        const Variable& b = variable(query.b);
        std::string checks;
        for (const ShapeId id : {query.a, query.b}) {
            if (const auto defect = validate(variable(id).geometry)) {
                checks += fmt::format("    CHECK(graze::validate({}).has_value()); // {}\n",
                                      variable(id).name, defect->cause);
            }
        }
        if (checks.empty()) {
            const double tolerance = options_.call.empty() ? query.tolerance : 0;
            const PairCase pair = pairCase(scene_, *scene_.find(query.a), *scene_.find(query.b), tolerance);
            const Evaluation<double> exact = exactAnswers(pair);
            const std::string call = withPlaceholders(options_.call, [&](bool second, std::string_view path) {
                return member(second ? b : a, path);
            });
            checks = fmt::format("    // {} and {}: {}.\n", a.name, b.name, truthPhrase(exact)) +
                     (call.empty() ? checksOfGraze(a.name + ", " + b.name, pair, exact)
                                   : checksOfCall(call, *options_.result, pair, exact));
        }
        checks_ += '\n' + checks;
        used_.insert({query.a, query.b});
    }

    const Scene& scene_;
    const ExportOptions& options_;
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
        if (std::is_arithmetic_v<Value>) {
            results.push_back(&field);
        }
    });
    return results;
}

Exporter::Exporter(ExportOptions options) : options_(std::move(options)) {}

void Exporter::add(const Scene& scene, std::optional<std::size_t> frame) {
    allSimple_ = allSimple_ && formatOf(scene) == 1;
    if (options_.format == ExportFormat::Catch2) {
        body_ += fmt::format("\nTEST_CASE({}) {{\n{}}}\n", cppString(testName(scene, frame)),
                             TestWriter(scene, options_).body());
        return;
    }
    // graze_scene::NAME finds a shape whatever else the user's own headers declare.
    body_ += frame ? fmt::format("\nnamespace frame{} {{\n", *frame) : "\nnamespace graze_scene {\n";
    Identifiers names = frame ? Identifiers() : Identifiers::global();
    for (const ShapePtr& shape : scene.shapes) {
        body_ +=
            declaration({names.make(shape->name, kindOf(shape->geometry)), shape->geometry}, scene.precision);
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
        catchIncludes, body_);
}

Scene pairScene(const Scene& scene, ShapeId a, ShapeId b) {
    Scene pair = scene;
    std::erase_if(pair.shapes, [&](const ShapePtr& shape) { return shape->id != a && shape->id != b; });
    const Query* listed = scene.findQuery(a, b);
    pair.queries = {{a, b, listed != nullptr ? listed->tolerance : 0}};
    pair.allPairs = false;
    return pair;
}

} // namespace graze::viewer
