#include "interaction/commands.hpp"
#include "support/catch.hpp"

using namespace graze::viewer;

TEST_CASE("a command does not run if an earlier action of its frame has disabled it") {
    int runs = 0;
    Commands commands;
    commands.add({.id = "once", .run = [&] { ++runs; }, .enabled = [&] { return runs == 0; }});
    commands.request("once");
    commands.request("once");
    for (const auto& action : commands.takeQueue()) {
        action();
    }
    CHECK(runs == 1);
}
