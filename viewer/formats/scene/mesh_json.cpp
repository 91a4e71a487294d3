#include "formats/scene/mesh_json.hpp"

#include "formats/link/link.hpp"
#include "formats/mesh/mesh_file.hpp"
#include "text/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>

namespace graze::viewer {
namespace {

std::uint32_t indexIn(const ObjectReader& shape, const Json& value, std::string_view key) {
    const double number = shape.number(value);
    if (!(number >= 0 && number <= maxMeshPoints) || number != std::floor(number)) {
        shape.fail(value,
                   fmt::format("{}: expected a whole number from 0, but found {}", key, excerpt(value.text)));
    }
    return static_cast<std::uint32_t>(number);
}

Mesh<double> readListedMesh(ObjectReader& shape, Precision precision) {
    Soup soup;
    for (const Json& point : shape.list(shape.required("points"))) {
        soup.points.push_back(shape.vector(point, precision));
    }
    for (const Json& triangle : shape.list(shape.required("triangles"))) {
        const std::vector<Json>& corners = triangle.items;
        if (triangle.kind != Json::Kind::Array || corners.size() != 3) {
            shape.fail(triangle,
                       fmt::format("triangles: expected three indices, such as [0, 1, 2], but found {}",
                                   excerpt(triangle.text)));
        }
        soup.triangles.push_back({indexIn(shape, corners[0], "triangles"),
                                  indexIn(shape, corners[1], "triangles"),
                                  indexIn(shape, corners[2], "triangles")});
    }
    return {soup.points, std::move(soup.triangles)};
}

} // namespace

Mesh<double> readMesh(ObjectReader& shape, Precision precision, std::shared_ptr<const MeshFile>& file) {
    if (const Json* name = shape.optional("file")) {
        if (shape.optional("points") != nullptr || shape.optional("triangles") != nullptr) {
            shape.fail(*name, "file: give either a file, or points and triangles, not both");
        }
        if (shape.source().name == linkSourceName) {
            shape.fail(*name, "file: a link cannot name a file, so it must give points and triangles");
        }
        const Json* part = shape.optional("part");
        file = loadMeshFile(Path(shape.source().name).parent_path() / shape.text(*name),
                            part != nullptr ? std::optional<std::size_t>(indexIn(shape, *part, "part"))
                                            : std::nullopt,
                            precision);
    }
    Mesh<double> mesh = file ? file->content : readListedMesh(shape, precision);
    mesh.solid = shape.optionalBoolean("solid").value_or(false);
    return mesh;
}

void writeMesh(JsonObjectWriter& object, const Mesh<double>& mesh, Precision precision,
               const MeshOrigin& origin) {
    if (const MeshFile* file = origin.file; file != nullptr && &dataOf(file->content) == &dataOf(mesh) &&
                                            file->readAs.value_or(precision) == precision) {
        const Path relative =
            origin.folder.empty() ? Path() : Path(file->path).lexically_relative(origin.folder);
        object.add("file", jsonString((relative.empty() ? Path(file->path) : relative).generic_string()));
        if (file->part) {
            object.add("part", std::to_string(*file->part));
        }
    } else {
        const auto pointJson = [&](const auto& p) { return jsonVector({p[0], p[1], p[2]}, precision); };
        const auto triangleJson = [](const auto& corners) {
            return fmt::format("[{}]", fmt::join(corners, ", "));
        };
        object.add("points", '[' + joined(dataOf(mesh).points, ", ", pointJson) + ']');
        object.add("triangles", '[' + joined(mesh.triangles(), ", ", triangleJson) + ']');
    }
    if (mesh.solid) {
        object.add("solid", "true");
    }
}

} // namespace graze::viewer
