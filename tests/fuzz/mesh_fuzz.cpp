// The readers of meshes that Graze has itself. The input's first letter picks among them.
#include "formats/mesh/mesh_file.hpp"
#include "fuzz/target.hpp"

#include <algorithm>

using namespace graze::fuzzing;
using namespace graze::viewer;

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    constexpr std::array<std::string_view, 4> formats{"stl", "ply", "obj", "csv"};
    const auto format = std::ranges::find_if(
        formats, [&](std::string_view name) { return size > 0 && name[0] == static_cast<char>(data[0]); });
    if (format == formats.end()) {
        return -1; // It is not kept in the corpus.
    }
    const Path name = "a." + std::string(*format);
    const Precision precision = size % 2 == 0 ? Precision::Float32 : Precision::Float64;
    unlessRefused([&] {
        Model model = readModel(name, std::string(bytesOf(data + 1, size - 1)), precision);
        const Soup& soup = model.parts.at(0).soup;
        require(std::ranges::all_of(
                    soup.triangles,
                    [&](const auto& corners) { return std::ranges::max(corners) < soup.points.size(); }),
                "each triangle has its points");
        return sceneOfModel(name, std::move(model), precision);
    });
    return 0;
}
