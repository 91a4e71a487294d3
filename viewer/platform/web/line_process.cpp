// A page has no child processes, so no LineProcess ever comes to be.
#include "platform/line_process.hpp"

#include "platform/failure.hpp"

namespace graze::viewer {

class LineProcess::Running {};

LineProcess::LineProcess(const std::string& /*command*/) {
    throw Failure(std::string(needsDesktop));
}

LineProcess::~LineProcess() = default;

LineProcess::Exchange LineProcess::exchange(std::string_view /*line*/, std::chrono::milliseconds /*patience*/,
                                            const Progress& /*progress*/) {
    return {Outcome::NotStarted, std::string(needsDesktop)};
}

std::string LineProcess::lastComplaint() const {
    return std::string(needsDesktop);
}

} // namespace graze::viewer
