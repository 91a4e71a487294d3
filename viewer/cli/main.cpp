#include "cli/command_line.hpp"
#include "platform/system.hpp"

#include <iostream>

int main(int argc, char** argv) {
    using namespace graze::viewer;
    return static_cast<int>(runCommandLine(startProgram(argc, argv), {std::cout, std::cerr}));
}
