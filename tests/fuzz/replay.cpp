// Stands in for libFuzzer: gives a target each file named, or under the folders named.
#include "platform/files.hpp"
#include "target.hpp"

#include <span>

int main(int argc, char** argv) try {
    namespace fs = std::filesystem;
    int count = 0;
    const auto replay = [&](const fs::path& file) {
        if (!fs::is_directory(file)) {
            std::fprintf(stderr, "%s\n", file.string().c_str());
            const std::string bytes = graze::viewer::readFile(file);
            LLVMFuzzerTestOneInput(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size());
            ++count;
        }
    };
    for (const char* argument : std::span(argv, argc).subspan(1)) {
        replay(argument);
        if (fs::is_directory(argument)) {
            for (const fs::directory_entry& entry : fs::recursive_directory_iterator(argument)) {
                replay(entry.path());
            }
        }
    }
    return count > 0 ? EXIT_SUCCESS : EXIT_FAILURE;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return EXIT_FAILURE;
}
