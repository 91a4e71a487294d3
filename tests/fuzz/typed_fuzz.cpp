// The parsers of one line. The input's first letter picks among them.
#include "analysis/subjects/command.hpp"
#include "app/settings.hpp"
#include "cli/option_values.hpp"
#include "cli/query_argument.hpp"
#include "formats/scene/scene_open.hpp"
#include "fuzz/target.hpp"
#include "scene/expression.hpp"
#include "text/formula/formula.hpp"
#include "text/term.hpp"
#include "text/text.hpp"
#include "tools/export/export.hpp"

#include <graze/subject.hpp>

#include <algorithm>
#include <sstream>

using namespace graze::fuzzing;
using namespace graze::viewer;

namespace {

void tryNumber(std::string_view text, Precision precision) {
    if (const auto value = unlessRefused([&] { return evaluateExpression(text, precision); })) {
        const auto again = parseNumber(shortestText(*value, precision), precision);
        require(again && (sameBits(*again, *value) || std::isnan(*value)), "a number reads back");
    }
}

void tryEquation(std::string_view text, Precision precision) {
    if (const auto plane = unlessRefused([&] { return parseEquation(text, precision, 3); })) {
        const auto again = parseEquation(equationText(*plane, precision), precision, 3);
        require(again.normal == plane->normal && again.w == plane->w, "an equation reads back");
    }
}

void tryMarkup(std::string_view text) {
    unlessRefused([&] { return plainText(parseFormula(text)); });
    unlessRefused([&] { return plainText(parseProse(text)); });
    parseLabel(text);
    parseProse(escapedMarkup(text));
    parseFormula(shapeMarkup(text));
}

void tryRequest(const std::string& line) {
    using namespace graze::subject;
    std::istringstream in(line);
    std::ostringstream out;
    const auto answer = [](const Input& ray, const Input& box) {
        return vec<Vec>(ray, "origin").x + rotation<glm::dvec4>(box).w;
    };
    serve("ray", "obb", answer, in, out);
    std::istringstream replies(out.str());
    for (std::string reply; std::getline(replies, reply);) {
        require(!readReply(reply, 3).breakdown, "Graze reads each reply of subject.hpp");
    }
}

void tryCall(const std::string& call) {
    static const Scene scene = openExample("ray-triangle").scene;
    unlessRefused([&] {
        Exporter exporter({.call = call});
        exporter.add(scene);
        return exporter.text();
    });
}

/// The bytes are not decoded, since an argument may hold any.
void tryOptions(const std::string& value) {
    if (const auto kinds = unlessRefused([&] { return kindsIn("--as", value); })) {
        require(std::ssize(*kinds) == std::ranges::count(value, ',') + 1,
                "a list gives a type for each item");
    }
    unlessRefused([&] { return precisionIn(value); });

    static const Scene scene =
        readScene({"scene", R"({"shapes": [{"name": "a", "type": "point", "position": [0, 0, 0]},
        {"name": "a,b", "type": "point", "position": [1, 0, 0]}, {"name": "b", "type": "point", "position": [2, 0, 0]}]})"})
            .scene;
    QueryArgument argument;
    std::vector<Option> options;
    argument.declare(options, "");
    *std::get<std::optional<std::string>*>(options[0].target) = value;
    if (const auto query = unlessRefused([&] { return argument.given(scene).value(); })) {
        require(query->a != query->b && scene.find(query->a) && scene.find(query->b),
                "a query names two shapes");
    }
}

} // namespace

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    if (size == 0) {
        return 0;
    }
    const std::string bytes(bytesOf(data + 1, size - 1));
    const std::string text = decodeText(bytes);
    const Precision precision = size % 2 == 0 ? Precision::Float32 : Precision::Float64;
    switch (data[0]) {
    case 'n':
        tryNumber(text, precision);
        unlessRefused([&] { return parsePictureSize(text); });
        break;
    case 'v':
        unlessRefused([&] { return componentsIn(text); });
        unlessRefused([&] { return evaluateVector(text, precision, size % 3 == 0 ? 2 : 3); });
        break;
    case 'e':
        tryEquation(text, precision);
        break;
    case 't':
        unlessRefused([&] { return parseTerm(text); });
        break;
    case 'm':
        tryMarkup(text);
        break;
    case 'q':
        tryRequest(bytes);
        break;
    case 'r':
        readReply(bytes, size % 3 == 0 ? 2 : 3);
        break;
    case 's':
        readSettings(bytes);
        break;
    case 'c':
        tryCall(text);
        break;
    case 'o':
        tryOptions(bytes);
        break;
    default:
        return -1; // It is not kept in the corpus.
    }
    return 0;
}
