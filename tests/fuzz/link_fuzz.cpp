// Links. Their checksum would stop the search, so the input is also tried as what a link holds.
#include "formats/link/link.hpp"
#include "formats/link/packing.hpp"
#include "fuzz/round_trip.hpp"

using namespace graze::fuzzing;
using namespace graze::viewer;

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string text(bytesOf(data, size));
    if (const auto opened =
            unlessRefused([&] { return openLink(isLink(text) ? text : "#v=1&scene=" + packed(text)); })) {
        const std::string again = sceneFragment(opened->scene);
        require(writeScene(openLink(again).scene) == writeScene(opened->scene),
                "a link gives back its scene");
    }
    return 0;
}
