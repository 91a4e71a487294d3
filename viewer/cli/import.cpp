#include "formats/import/import.hpp"

#include "cli/option_values.hpp"
#include "cli/subcommand.hpp"
#include "formats/mesh/mesh_file.hpp"
#include "formats/scene/scene_write.hpp"
#include "platform/files.hpp"
#include "scene/edits.hpp"
#include "text/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace graze::viewer {
namespace {

struct ImportArguments {
    std::string file = "-";
    std::optional<std::string> kinds;
    std::optional<std::string> precision;
    std::map<Topic, std::optional<std::string>> answers;
};

/// "wxyz|xyzw"
std::string keysOf(Topic topic) {
    return joined(textOf(topic).choices, "|", &ConventionText::key);
}

ImportOptions optionsFrom(const ImportArguments& arguments) {
    ImportOptions options;
    if (arguments.kinds) {
        options.kinds = kindsIn("--as", *arguments.kinds);
    }
    options.precision = precisionIn(arguments.precision);
    for (const auto& [topic, answer] : arguments.answers) {
        for (const ConventionText& choice : textOf(topic).choices) {
            if (answer && sameWord(*answer, choice.key)) {
                options.answers[topic] = choice.convention;
            }
        }
        if (answer && !options.answers.contains(topic)) {
            throw Failure(fmt::format("{}: expected {}, but found {}", textOf(topic).option, keysOf(topic),
                                      excerpt(*answer)));
        }
    }
    return options;
}

void printWayOut(const Imported& imported, std::ostream& err) {
    for (const auto& [topic, use] : imported.conventions) {
        for (const ConventionText& choice :
             use.taken ? std::span<const ConventionText>() : textOf(topic).choices) {
            err << fmt::format("  {} {:<10} {} ({})\n", textOf(topic).option, choice.key, choice.label,
                               choice.usedBy);
        }
    }
    if (imported.outcome == Imported::Outcome::NeedsKinds && !imported.possibleKinds.empty()) {
        constexpr std::size_t mostToOffer = 8;
        const auto offers =
            std::span(imported.possibleKinds).first(std::min(imported.possibleKinds.size(), mostToOffer));
        err << "Say which with --as, such as: " << joined(offers, "  ", kindsText) << '\n';
    }
}

/// OBJ stays text, which gives separate triangles unless --as says otherwise.
Imported importedFrom(const std::string& argument, const ImportOptions& options) {
    constexpr std::size_t mostListedTriangles = 100'000;
    const bool asMesh =
        options.kinds == std::vector{ShapeKind::Mesh} || options.kinds == std::vector{ShapeKind::Hull};
    if (namesMesh(argument) && (asMesh || !sameWord(Path(argument).extension().string(), ".obj"))) {
        Scene scene = openMeshFile(argument, options.precision);
        for (const ShapePtr& shape : std::vector(scene.shapes)) {
            Shape changed = *shape;
            if (options.kinds == std::vector{ShapeKind::Hull}) {
                changed.geometry = hullOf(scene, {shape->id});
            } else if (shape->file && shape->file->content.triangles().size() <= mostListedTriangles) {
                changed.file.reset();
            }
            scene.replace(std::move(changed));
        }
        return {.scene = std::move(scene)};
    }
    InputFile file = argument == "-" ? InputFile::standardInput() : InputFile(argument);
    const std::string text = decodeText(file.readAll());
    return importText({file.name(), text}, options);
}

ExitStatus runImport(const ImportArguments& arguments, Console console) {
    const Imported imported = importedFrom(arguments.file, optionsFrom(arguments));
    if (imported.outcome != Imported::Outcome::Read) {
        console.err << imported.problem << '\n';
        printWayOut(imported, console.err);
        return ExitStatus::Unusable;
    }
    console.warn(imported.warnings);
    for (const auto& [topic, use] : imported.conventions) {
        if (use.assumed) {
            console.err << fmt::format("note: {} Taken as: {}. {} {} says otherwise.\n",
                                       textOf(topic).question, textOf(topic, *use.taken).label,
                                       textOf(topic).option, keysOf(topic));
        }
    }
    for (const std::string& note : imported.notes) {
        console.err << "note: " << note << '\n';
    }
    const std::string scene = writeScene(imported.scene);
    if (scene.size() > maxFileBytes) {
        console.err << fmt::format("warning: the scene is larger than the {} MiB that Graze can open\n",
                                   maxFileBytes >> 20);
    }
    console.out << scene;
    return ExitStatus::Fine;
}

} // namespace

Subcommand importCommand() {
    const auto arguments = std::make_shared<ImportArguments>();
    Subcommand command{"import", "Turn printed vectors, a mesh or WKT into a scene on standard output"};
    command.options = {
        {"FILE", &arguments->file, "The text; standard input if there is none"},
        {"--as", &arguments->kinds, "The shapes that the values make, in order, such as ray,triangle", false,
         "SHAPES"},
        {"--precision", &arguments->precision, "What the program stored; by default, what the text shows",
         false, "float32|float64"},
    };
    for (const Topic topic : allTopics) {
        const TopicText& text = textOf(topic);
        command.options.push_back({std::string(text.option), &arguments->answers[topic],
                                   std::string(text.question), false, keysOf(topic)});
    }
    command.run = [arguments](Console console) { return runImport(*arguments, console); };
    return command;
}

} // namespace graze::viewer
