// Text encodings, JSON and scenes.
#include "fuzz/round_trip.hpp"

using namespace graze::fuzzing;
using namespace graze::viewer;

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string text = decodeText(std::string(bytesOf(data, size)));
    if (const auto loaded = unlessRefused([&] { return readScene({"scene", text}); })) {
        requireRoundTrip(loaded->scene, size % 2 == 0 ? SceneLayout::File : SceneLayout::OneLine);
    }
    return 0;
}
