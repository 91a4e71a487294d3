#include "formats/import/import.hpp"

#include "formats/import/build_shape.hpp"
#include "formats/import/meshes.hpp"
#include "formats/import/motions.hpp"
#include "formats/import/numeral.hpp"
#include "formats/import/own_format.hpp"
#include "formats/import/printed_struct.hpp"
#include "formats/mesh/mesh_file.hpp"
#include "platform/files.hpp"
#include "scene/names.hpp"
#include "scene/transform.hpp"
#include "text/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

namespace graze::viewer {
namespace {

using Outcome = Imported::Outcome;
using Numerals = std::vector<std::string_view>;

/// Remarks on single shapes stop after this many, as a text may hold thousands.
constexpr std::size_t maxRemarks = 10;

/// How to make the tool that printed the text show every digit.
std::string adviceOnDigits(std::string_view text, Precision precision) {
    const int digits = precision == Precision::Float32 ? 9 : 17;
    const auto has = [&](std::string_view piece) { return text.find(piece) != std::string_view::npos; };
    if (has("array(") || has("tensor(")) {
        return "print x.tolist()";
    }
    if (has("X=")) {
        return fmt::format("print each coordinate with %.{}g instead of ToString()", digits);
    }
    return fmt::format("print with %.{0}g or %a, std::setprecision({0}), or in C# ToString(\"G{0}\")",
                       digits);
}

std::string nameOf(const Filled& filled) {
    const Quantity& first = filled.parts.front();
    const std::size_t member = first.name.find_last_of(".>");
    std::string name(first.outerName);
    if (member != std::string::npos) {
        name = first.name.substr(0, first.name.find_last_not_of(".->", member) + 1);
    } else if (meaningOf(first.name, first.size()) == Meaning::Unknown &&
               (filled.parts.size() == 1 || kindNamedIn(first.name))) {
        name = first.name;
    }
    // In a log, the word before a field is rarely the shape's name unless it has a shape in it.
    const bool trusted = first.group != 0 || first.type.ends_with(')') || member != std::string::npos ||
                         filled.parts.size() == 1 || kindNamedIn(name);
    return trusted && !parseShapeKind(name) ? excerpt(name) : "";
}

/// About the first of the values whose name looks misspelt.
std::string hintOnNames(const Quantities& values) {
    for (const Quantity& value : std::span(values).first(std::min(values.size(), maxListedValues))) {
        if (const auto meant = likelyName(value.name, value.size())) {
            return fmt::format(R"( (for "{}", did you mean "{}"?))", excerpt(value.name), *meant);
        }
    }
    return "";
}

class Importer {
public:
    Importer(Source source, const ImportOptions& options, Progress* progress)
        : source_(std::move(source)), options_(options), progress_(progress), conventions_(options.answers) {}

    Imported run() {
        try {
            read();
        } catch (const Conventions::Unanswered& open) {
            stop(Outcome::NeedsAnswer, fmt::format("{}: {} is ambiguous. {}", source_.place(open.piece),
                                                   excerpt(open.piece), textOf(open.topic).question));
        } catch (const Failure& failure) {
            stop(Outcome::Unreadable, failure.what());
        }
        result_.conventions = conventions_.uses();
        return std::move(result_);
    }

private:
    void stop(Outcome outcome, std::string problem) {
        result_.outcome = outcome;
        result_.problem = std::move(problem);
        result_.scene.shapes.clear();
    }

    void read() {
        if (auto own = readOwnFormat(source_, options_, progress_)) {
            result_ = std::move(*own);
            return;
        }
        if (options_.kinds == std::vector{ShapeKind::Mesh}) {
            choosePrecision(objNumerals(source_), {});
            const Precision precision = result_.scene.precision;
            result_.scene = sceneOfModel(
                source_.name, readModel(source_.name, std::string(source_.text), precision), precision);
            return;
        }
        if (isObj(source_.text)) {
            const Numerals numerals = objNumerals(source_);
            const std::string stem =
                source_.name.starts_with('<') ? "mesh" : Path(source_.name).stem().string();
            choosePrecision(numerals, {});
            addMesh(readObj(source_, result_.scene.precision, stem, progress_));
            return;
        }
        Tokens tokens = tokenize(source_);
        if (isWkt(tokens)) {
            Numerals numerals;
            for (const Token& token : tokens) {
                numerals.insert(numerals.end(), token.kind == Token::Kind::Number ? 1 : 0, token.text);
            }
            choosePrecision(numerals, {});
            addMesh(readWkt(source_, tokens, result_.scene.precision));
            return;
        }
        const auto rewrite = [&](std::optional<std::string> plain) {
            if (plain) {
                rewritten_ = std::move(*plain);
                source_.text = rewritten_;
                tokens = tokenize(source_);
            }
        };
        refuseHiddenValues(source_, tokens);
        rewrite(withPlainStructs(source_, tokens, options_.precision, result_.notes));
        rewrite(withoutCommasInNumbers(source_.text, tokens, conventions_));
        tokens = withColumnNames(source_, tokens, result_.warnings);
        refuseBrokenNumbers(source_, tokens);
        readValues(tokens);
    }

    void choosePrecision(const Numerals& numerals, const Tokens& tokens) {
        std::optional<Precision> told = precisionOfDigits(numerals);
        bool isSource = false;
        for (const Token& token : tokens) {
            if (token.kind == Token::Kind::Word && told != Precision::Float64) {
                told = std::max(told, precisionOfType(token.text));
            }
            isSource = isSource || (token.text == ";" && &token != tokens.data() &&
                                    (&token - 1)->kind == Token::Kind::Close);
        }
        const Precision precision = options_.precision.value_or(told.value_or(options_.fallbackPrecision));
        result_.scene.precision = precision;
        if (!options_.precision && told == Precision::Float32) {
            result_.notes.emplace_back("Read as float32, going by the text's types and digits.");
        }
        // A literal in source code is the very text that the compiler rounded.
        if (const auto numeral = isSource ? std::nullopt : findTooShort(numerals, precision)) {
            warn(*numeral, fmt::format("{} has too few digits to pin down a {}. If a program rounded it, {}.",
                                       excerpt(*numeral), toString(precision),
                                       adviceOnDigits(source_.text, precision)));
        }
    }

    void warn(std::string_view piece, std::string_view message) {
        if (result_.warnings.size() < maxRemarks) {
            result_.warnings.push_back(fmt::format("{}: {}", source_.place(piece), message));
        }
    }

    std::string add(Shape shape, std::string_view piece) {
        Scene& scene = result_.scene;
        if (scene.shapes.size() == maxShapes) {
            source_.fail(piece, fmt::format("there are more shapes than the limit of {}", maxShapes));
        }
        const std::string_view name = trimmed(shape.name); // As opening the saved scene will.
        shape.name = names_.unique(std::string(name.empty() ? typeKey(kindOf(shape.geometry)) : name));
        shape.color = defaultColor(scene.shapes.size(), shape.backdrop);
        if (const auto flaw = flawOf(shape.geometry, scene.dimension)) {
            warn(piece, fmt::format("{} is invalid: {}", shape.name, flaw->cause));
        }
        return scene.find(scene.add(std::move(shape)))->name;
    }

    void addMesh(LooseShapes mesh) {
        if (mesh.shapes.empty()) {
            source_.fail(source_.text, "there is no shape in this text");
        }
        result_.scene.dimension = mesh.dimension;
        for (Shape& shape : mesh.shapes) {
            add(std::move(shape), source_.text);
        }
        if (mesh.cutPolygons > 0) {
            result_.notes.push_back(
                fmt::format("Cut {} into triangles.", counted(mesh.cutPolygons, "polygon")));
        }
    }

    Quantities orderedValues(const Tokens& tokens) {
        Quantities values = readQuantities(source_, tokens, result_.warnings);
        if (values.empty()) {
            source_.fail(source_.text, "there are no numbers in this text");
        }
        joinMoments(values);
        if (options_.order.size() == values.size()) {
            const Quantities given = values;
            std::ranges::transform(options_.order, values.begin(),
                                   [&](std::size_t index) { return given.at(index); });
        }
        for (const Quantity& value : std::span(values).first(std::min(values.size(), maxListedValues))) {
            result_.values.push_back(describe(value));
        }
        return values;
    }

    std::optional<Assignment> assign(const Quantities& values) const {
        return options_.kinds.empty() ? assignByNames(values) : assignAs(values, options_.kinds);
    }

    void readValues(const Tokens& tokens) {
        Quantities values = orderedValues(tokens);
        const std::vector<Meaning> meanings = setMotionsAside(values);
        std::optional<Assignment> assignment = assign(values);
        if (!assignment && !meanings.empty()) { // A ray's direction may be called its motion.
            for (std::size_t i = 0; i < values.size(); ++i) {
                values[i].meaning = meanings[i];
            }
            assignment = assign(values);
        }
        const Quantity* doubtful = assignment ? findDoubtful(*assignment, !options_.kinds.empty()) : nullptr;
        if (!assignment || doubtful != nullptr || values.size() <= maxListedValues) {
            result_.possibleKinds = possibleKinds(values);
        }
        if (doubtful != nullptr) {
            stopAt(*doubtful);
        } else if (assignment) {
            addAssigned(*assignment, tokens);
        } else {
            stop(Outcome::NeedsKinds,
                 fmt::format("{}: {}: {}{}{}", source_.place(values[0].piece()),
                             options_.kinds.empty()
                                 ? "the text does not say what shape this is"
                                 : "these values do not make up " + kindsText(options_.kinds),
                             fmt::join(result_.values, ", "),
                             values.size() > maxListedValues ? " and more" : "", hintOnNames(values)));
        }
    }

    void stopAt(const Quantity& doubtful) {
        if (!options_.kinds.empty()) {
            failForAngles(source_, doubtful);
        }
        stop(Outcome::NeedsKinds,
             fmt::format("{}: {} may be a part of a shape, but fits none{}; correct it or take it out",
                         source_.place(doubtful.piece()), describe(doubtful), hintOnNames({doubtful})));
    }

    void addAssigned(Assignment& assignment, const Tokens& tokens) {
        const PastedMotions motions = claimMotions(source_, assignment);
        Numerals numerals;
        std::set<std::size_t> sizes; // Of the values but matrices.
        const auto include = [&](const Quantity& part) {
            numerals.insert(numerals.end(), part.numerals.begin(), part.numerals.end());
            numerals.insert(numerals.end(), part.later.begin(), part.later.end());
            sizes.insert(part.size() < 9 ? part.size() : 0);
        };
        for (const Filled& filled : assignment.shapes) {
            std::ranges::for_each(filled.parts, include);
        }
        for (const PastedMotion& motion : motions.ofShapes) {
            for (const Quantity* part : motion.parts()) {
                include(*part);
            }
        }
        if (const auto other = findOtherUnit(numerals)) {
            source_.fail(*other,
                         fmt::format("{} has another unit than the numbers before it; give all in one",
                                     excerpt(*other)));
        }
        choosePrecision(numerals, tokens);
        result_.scene.dimension = *sizes.rbegin() == 2 && staysInPlane(assignment) ? 2 : 3;
        for (std::size_t i = 0; i < assignment.shapes.size(); ++i) {
            addFilled(assignment.shapes[i], motions.ofShapes.empty() ? PastedMotion() : motions.ofShapes[i]);
        }
        if (motions.lacksTimeStep) {
            result_.notes.emplace_back(
                "A velocity was left out. Add the time step, as in dt=0.016, to make the shape move.");
        }
        warnOfWhatWasIgnored(assignment, tokens);
    }

    /// Whether no matrix takes a shape out of the plane.
    bool staysInPlane(const Assignment& assignment) {
        return std::ranges::all_of(assignment.shapes, [&](const Filled& filled) {
            if (std::ranges::none_of(filled.parts, [](const Quantity& part) { return part.size() >= 9; })) {
                return true;
            }
            const Geometry posed =
                buildShape(source_, filled, result_.scene.precision, conventions_).geometry;
            return sameBits(flattened(posed), posed);
        });
    }

    void addFilled(const Filled& filled, const PastedMotion& motion) {
        BuiltShape built = buildShape(source_, filled, result_.scene.precision, conventions_);
        const std::string moves =
            addMotion(built.geometry, source_, filled, motion, result_.scene.precision, conventions_);
        const std::string_view piece = filled.parts.front().piece();
        const std::string name = add({.name = nameOf(filled), .geometry = built.geometry}, piece);
        if (!moves.empty() && result_.notes.size() < maxRemarks) {
            result_.notes.push_back(fmt::format("{} moves {}.", name, moves));
        }
        const std::string move =
            built.moved == 0 ? "did not move it" : "moved it by up to " + briefText(built.moved, 2);
        if (!built.lost.empty()) {
            warn(piece, fmt::format("a {} cannot hold {}; leaving that out of {} {}.",
                                    kindName(kindOf(built.geometry)), built.lost, name, move));
        } else if (!built.convertedFrom.empty() && result_.notes.size() < maxRemarks) {
            result_.notes.push_back(
                fmt::format("Converting {} from {} {}.", name, built.convertedFrom, move));
        }
        for (const Quantity& part : filled.parts) {
            if (part.size() == 2 && result_.scene.dimension == 3) {
                warn(part.piece(),
                     describe(part) + " has two numbers where others have more; its z is taken as 0.");
            }
        }
    }

    void warnOfWhatWasIgnored(const Assignment& assignment, const Tokens& tokens) {
        if (assignment.againstNames) {
            warn(source_.text,
                 "the names in the text do not fit these shapes, so the values were taken in order.");
        }
        if (!assignment.leftOut.empty()) {
            std::vector<std::string> listed(std::min(assignment.leftOut.size(), maxRemarks));
            std::ranges::transform(std::span(assignment.leftOut).first(listed.size()), listed.begin(),
                                   [](const Quantity& value) { return describe(value); });
            warn(assignment.leftOut[0].piece(),
                 fmt::format("left out: {}{}{}.", fmt::join(listed, ", "),
                             listed.size() < assignment.leftOut.size() ? " and more" : "",
                             hintOnNames(assignment.leftOut)));
        }
        const auto call = std::ranges::find_if(tokens, [](const Token& token) {
            return token.kind == Token::Kind::Word && hasWord(token.text, {"normalize", "normalized"});
        });
        if (call != tokens.end()) {
            warn(call->text, fmt::format("{} was not applied.", excerpt(call->text)));
        }
    }

    Source source_;
    const ImportOptions& options_;
    Progress* progress_;
    Conventions conventions_;
    std::string rewritten_;
    NamePool names_;
    Imported result_;
};

} // namespace

Imported importText(const Source& source, const ImportOptions& options, Progress* progress) {
    return Importer(source, options, progress).run();
}

std::string kindsText(std::span<const ShapeKind> kinds) {
    std::string text;
    for (const ShapeKind kind : kinds) {
        text += fmt::format("{}{}", text.empty() ? "" : ",", typeKey(kind));
    }
    return text;
}

} // namespace graze::viewer
