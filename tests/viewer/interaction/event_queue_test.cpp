#include "interaction/commands.hpp"
#include "interaction/event_queue.hpp"
#include "support/catch.hpp"

namespace graze::viewer {
namespace {

std::vector<std::size_t> eventsInEachFrame(EventQueue& queue) {
    std::vector<std::size_t> counts;
    while (!queue.empty()) {
        counts.push_back(queue.nextFrame().size());
    }
    return counts;
}

TEST_CASE("typing takes one frame a character") {
    EventQueue queue;
    for (const char character : std::string_view("1.55")) {
        queue.push({KeyChanged{keyOf(character), true}});
        queue.push({TextTyped{static_cast<char32_t>(character)}});
        queue.push({KeyChanged{keyOf(character), false}});
    }
    CHECK(eventsInEachFrame(queue) == std::vector<std::size_t>{3, 3, 3, 3});
}

TEST_CASE("a key that edits text is held for a frame of its own") {
    EventQueue queue;
    const auto [key, held] =
        GENERATE(std::pair(Key::Backspace, Modifiers{}), std::pair(keyOf('A'), withCtrl));
    queue.push({TextTyped{U'x'}});
    queue.push({KeyChanged{key, true}, held});
    queue.push({KeyChanged{key, false}, held});
    queue.push({TextTyped{U'y'}});
    CHECK(eventsInEachFrame(queue) == std::vector<std::size_t>{1, 1, 0, 0, 1, 1});
}

} // namespace
} // namespace graze::viewer
