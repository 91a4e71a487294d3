// Pasted text: what debuggers and programs print, tables, OBJ and WKT.
#include "formats/import/import.hpp"
#include "fuzz/round_trip.hpp"

#include <random>

using namespace graze::fuzzing;
using namespace graze::viewer;

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string text = decodeText(std::string(bytesOf(data, size)));
    std::minstd_rand random(static_cast<unsigned>(size) + 1);
    ImportOptions options;
    // As a user would, it answers each question until the text is read.
    for (std::size_t round = 0; round <= allTopics.size(); ++round) {
        const Imported imported = importText({"<pasted>", text}, options);
        if (imported.outcome == Imported::Outcome::Read) {
            requireRoundTrip(imported.scene, SceneLayout::File);
            break;
        }
        require(imported.problem.starts_with("<pasted>:"), "a refusal gives its place");
        if (imported.outcome == Imported::Outcome::NeedsAnswer) {
            for (const auto& [topic, use] : imported.conventions) {
                const auto choices = textOf(topic).choices;
                options.answers.emplace(topic, choices[random() % choices.size()].convention);
            }
        } else if (options.kinds.empty() && !imported.possibleKinds.empty()) {
            options.kinds = imported.possibleKinds[random() % imported.possibleKinds.size()];
        } else {
            break;
        }
    }
    return 0;
}
