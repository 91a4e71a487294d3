#include "analysis/subjects/built_in.hpp"
#include "cli/option_values.hpp"
#include "cli/output.hpp"
#include "cli/query_argument.hpp"
#include "cli/rules_argument.hpp"
#include "cli/subject_argument.hpp"
#include "text/text.hpp"
#include "tools/map/live_map.hpp"
#include "tools/map/map_figure.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace graze::viewer {
namespace {

struct MapOptions {
    SceneArgument scene;
    QueryArgument query;
    SubjectArgument subject;
    RulesArgument rules;
    std::string x;
    std::string y;
    std::string theme = "dark";
    std::optional<std::uint64_t> steps;
    std::optional<double> range;
    bool values = false;
    std::optional<std::string> output;
    bool json = false;
};

/// What "probe.origin.x" or "probe.x" names, if it is of this pair.
std::optional<PairAxis> numberCalled(std::string_view path, const Scene& scene, const Shape& a,
                                     const Shape& b) {
    for (const PairAxis& axis : axesOf(pairCase(scene, a, b))) {
        const std::string& name = axis.ofB ? b.name : a.name;
        if (path.starts_with(name + '.') && sameWord(path.substr(name.size()), axis.suffix())) {
            return axis;
        }
    }
    return std::nullopt;
}

void requireField(std::string_view option, std::string_view path, const Scene& scene) {
    std::string known;
    for (const ShapePtr& shape : scene.shapes) {
        if (!path.starts_with(shape->name + '.') && path != shape->name) {
            continue;
        }
        if (numberCalled(path, scene, *shape, *shape)) {
            return;
        }
        known = ": " + excerpt(shape->name) + " has";
        for (const PairAxis& axis : axesOf(pairCase(scene, *shape, *shape))) {
            known += axis.ofB ? "" : " " + axis.suffix().substr(1);
        }
    }
    throw Failure(
        fmt::format(R"({}: there is no number "{}"{})", option, excerpt(path),
                    known.empty() ? ": it must start with a shape's name, as in probe.origin.x" : known));
}

std::string jsonOf(const VerdictMap& map, const MapCaptions& captions) {
    const MapPlan& plan = map.plan;
    JsonObjectWriter object;
    object.add("cells", std::to_string(map.cells.size())).add("wrong", std::to_string(map.wrong()));
    for (const CellStyle& style : cellStyles) {
        object.add(style.key, std::to_string(map.count(style.cell)));
    }
    object.add("subject", jsonString(captions.subject))
        .add("a", jsonString(captions.a))
        .add("b", jsonString(captions.b));
    object.add("steps", std::to_string(plan.steps));
    for (const auto& [key, number] : {std::pair{"x", plan.x}, {"y", plan.y}}) {
        object.add(key, JsonObjectWriter()
                            .add("field", jsonString(captions.nameOf(number)))
                            .add("first", jsonNumber(plan.valueAt(number, 0)))
                            .add("last", jsonNumber(plan.valueAt(number, plan.steps - 1)))
                            .text());
    }
    return object.text() + '\n';
}

std::string tableOf(const VerdictMap& map, const MapCaptions& captions) {
    std::string text =
        fmt::format("{} on {} and {}: {} of {} wrong\n", excerpt(captions.subject), excerpt(captions.a),
                    excerpt(captions.b), map.wrong(), counted(map.cells.size(), "cell"));
    for (const CellStyle& style : cellStyles) {
        text +=
            map.count(style.cell) == 0 ? "" : fmt::format("{:>10}  {}\n", map.count(style.cell), style.label);
    }
    return text;
}

ExitStatus runMap(const MapOptions& options, Console console) {
    std::optional<Output> picture;
    if (options.output) {
        picture.emplace(*options.output, OutputFormat::Png, options.scene, console);
    }
    const std::unique_ptr<Subject> subject = options.subject.makeOrDefault();
    const bool light = choiceIn("--theme", options.theme, {"dark", "light"}) == 1;
    Scene scene = options.scene.open(console).scene;
    scene.apply(options.rules.rules());
    const bool hasAxes = !options.x.empty() || !options.y.empty();
    if (hasAxes) {
        requireField("--x", options.x, scene);
        requireField("--y", options.y, scene);
    }
    const auto hasFields = [&](const Shape& a, const Shape& b) {
        return !hasAxes || (numberCalled(options.x, scene, a, b) && numberCalled(options.y, scene, a, b));
    };
    const auto query = options.query.pick(scene, [&](const Shape& a, const Shape& b) {
        return takes(subject->info(), a.geometry, b.geometry) && hasFields(a, b);
    });
    if (!query || !hasFields(*scene.find(query->a), *scene.find(query->b))) {
        throw Failure(fmt::format("no queried pair has both fields and suits {}, which takes {}",
                                  excerpt(subject->info().name), pairText(subject->info())));
    }
    const Shape& a = *scene.find(query->a);
    const Shape& b = *scene.find(query->b);
    const PairCase pair = pairCase(scene, *query);
    const auto steps =
        static_cast<int>(std::min<std::uint64_t>(options.steps.value_or(defaultMapSteps), maxMapSteps + 1));
    const MapPlan plan = hasAxes
                             ? MapPlan{pair,
                                       *numberCalled(options.x, scene, a, b),
                                       *numberCalled(options.y, scene, a, b),
                                       steps,
                                       options.range.value_or(0),
                                       options.values}
                             : planMap(pair, exactAnswers(pair),
                                       {.range = options.range, .steps = steps, .values = options.values});
    requireTakes(subject->info(), plan.pair);
    Progress progress;
    const VerdictMap map = mapVerdicts(*subject, plan, progress);
    const MapCaptions captions{subject->info().name, a.name, b.name};
    if (picture) {
        picture->write(encodePng(mapFigure(map, captions, light)));
    }
    (picture ? picture->text() : console.out)
        << (options.json ? jsonOf(map, captions) : tableOf(map, captions));
    if (!map.firstTrouble.empty()) {
        console.warn({map.firstTrouble});
    }
    if (!map.stoppedEarly.empty()) {
        console.warn({"the map stopped early, as " + map.stoppedEarly});
    }
    return ExitStatus::Fine;
}

} // namespace

Subcommand mapCommand() {
    const auto given = std::make_shared<MapOptions>();
    Subcommand command{"map", "Draw a subject's verdicts over two numbers of a pair"};
    std::vector<Option>& options = command.options;
    given->scene.declare(options);
    options.push_back({"--x", &given->x,
                       "What grows to the right: probe.origin.x, or probe.x for the whole shape", false,
                       "FIELD"});
    options.push_back({"--y", &given->y, "What grows upwards. With neither, the map crosses the pair's gap",
                       false, "FIELD"});
    given->query.declare(options, "The pair, if not the first that has both fields");
    given->subject.declare(options);
    given->rules.declare(options);
    options.push_back({"--theme", &given->theme, "dark or light", false, "THEME"});
    options.push_back({"--steps", &given->steps, "Cells along each side (default 256)", false, "N"});
    options.push_back(
        {"--range", &given->range, "Cover this length in place of neighbouring floats", false, "LENGTH"});
    options.push_back({"--values", &given->values, "Judge distances, points and t as well as the verdict"});
    options.push_back(
        {"-o,--output", &given->output, "The picture to write, or - for standard output", false, "OUT.png"});
    options.push_back({"--json", &given->json, "Print the counts as JSON"});
    command.run = [given](Console console) { return runMap(*given, console); };
    return command;
}

} // namespace graze::viewer
