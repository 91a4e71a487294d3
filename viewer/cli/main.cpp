#include "cli/command_line.hpp"

#include <iostream>

int main(int argc, char** argv) {
    return static_cast<int>(graze::viewer::runCommandLine({argv + 1, argv + argc}, {std::cout, std::cerr}));
}
