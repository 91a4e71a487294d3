// A subject that says that all pairs meet, or else misbehaves as its argument says.
#include <chrono>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <string>
#include <thread>

int main(int argc, char** argv) { // NOLINT(bugprone-exception-escape): it is meant to go wrong
    const std::string manner = argc > 1 ? argv[1] : "";
    for (std::string request; std::getline(std::cin, request);) {
        if (manner == "exit") {
            std::cerr << "out of luck\n";
            return 3;
        }
        if (manner == "crash") {
            __builtin_trap();
        }
        while (manner == "hang") { // The file grows for as long as it lives.
            std::ofstream("alive", std::ios::app) << '.';
            std::this_thread::sleep_for(std::chrono::milliseconds(20));
        }
        std::cout << R"({"intersects": true})" << '\n' << (manner == "flood" ? "{}\n" : "") << std::flush;
    }
}
