#include "support/scratch_folder.hpp"

#if __has_include(<catch2/catch_session.hpp>)
#include <catch2/catch_session.hpp>
#else
#define CATCH_CONFIG_RUNNER
#include <catch2/catch.hpp>
#endif

int main(int argc, char** argv) { // NOLINT(bugprone-exception-escape): the session reports exceptions
    Catch::Session session;
    if (const int status = session.applyCommandLine(argc, argv); status != 0) {
        return status;
    }
    // A file dialog starts in the current folder, and whatever a test saves there must go with the test.
    const std::filesystem::path start = std::filesystem::current_path();
    const graze::testing::ScratchFolder folder;
    std::filesystem::current_path(folder.path());
    const int status = session.run();
    std::filesystem::current_path(start);
    return status;
}
