#include "formats/mesh/mesh_file.hpp"

#include "formats/import/meshes.hpp"
#include "formats/scene/scene_open.hpp"
#include "scene/edits.hpp"
#include "scene/names.hpp"
#include "scene/pose.hpp"
#include "text/encoding.hpp"
#include "text/text.hpp"

#include <fmt/format.h>

#include <list>
#include <mutex>

namespace graze::viewer {
namespace {

bool endsIn(const Path& path, std::string_view ending) {
    return sameWord(path.extension().string(), ending);
}

Mesh<double> meshFrom(Soup soup, Precision precision) {
    for (Vec& point : soup.points) {
        point = {rounded(point.x, precision), rounded(point.y, precision), rounded(point.z, precision)};
    }
    return {soup.points, std::move(soup.triangles)};
}

Soup joinedSoup(Model& model) {
    if (model.parts.size() == 1 && !model.parts[0].pose) {
        return std::move(model.parts[0].soup);
    }
    Soup whole;
    for (const ModelPart& part : model.parts) {
        const Affine pose = affineOf({Point<double>{}, part.pose});
        const auto first = static_cast<std::uint32_t>(whole.points.size());
        for (const Vec& point : part.soup.points) {
            whole.points.push_back(part.pose ? pose.pointAt(point) : point);
        }
        for (const auto& [a, b, c] : part.soup.triangles) {
            whole.triangles.push_back({first + a, first + b, first + c});
        }
    }
    return whole;
}

Geometry hullOfPoints(const Path& path, const std::vector<Vec>& points) {
    if (points.empty() || !std::ranges::all_of(points, [](const Vec& point) { return isFinite(point); })) {
        throw Failure(
            fmt::format("{}: it has no triangle, and no finite points to make a hull of", path.string()));
    }
    try {
        return withoutSparePoints({points});
    } catch (const Failure& failure) {
        throw Failure(fmt::format("{}: it has only points, and too many are corners. {}", path.string(),
                                  failure.what()));
    }
}

std::string wholePath(const Path& path) {
    std::error_code error;
    const Path whole = std::filesystem::weakly_canonical(std::filesystem::absolute(path, error), error);
    return (error ? path : whole).string();
}

/// The last few files that were read. Each frame of a recording names the same ones, as does each part of a
/// file.
class RecentMeshes {
public:
    Mesh<double> load(const std::string& path, std::optional<std::size_t> part, Precision precision,
                      bool& isFloat32) {
        constexpr std::size_t mostKept = 16;
        const std::scoped_lock lock(mutex_);
        const FileStamp stamp = FileStamp::of(path);
        auto entry = std::ranges::find_if(entries_, [&](const Entry& known) {
            return known.path == path && known.stamp == stamp && known.precision == precision &&
                   known.byParts == part.has_value();
        });
        if (entry == entries_.end()) {
            entry = entries_.insert(entries_.begin(), read({path, stamp, precision, part.has_value()}));
            entries_.resize(std::min(entries_.size(), mostKept));
        }
        if (part.value_or(0) >= entry->meshes.size()) {
            throw Failure(fmt::format("{}: there is no part {}: it has {}, numbered from 0", path, *part,
                                      entry->meshes.size()));
        }
        isFloat32 = entry->isFloat32;
        return entry->meshes[part.value_or(0)];
    }

private:
    struct Entry {
        std::string path;
        FileStamp stamp;
        Precision precision;
        bool byParts;
        bool isFloat32 = false;
        std::vector<Mesh<double>> meshes;
    };

    static Entry read(Entry entry) {
        Model model = readModel(entry.path, readMeshBytes(entry.path), entry.precision);
        entry.isFloat32 =
            model.isFloat32 && (entry.byParts || std::ranges::none_of(model.parts, [](const ModelPart& part) {
                                    return part.pose.has_value();
                                }));
        if (!entry.byParts) {
            entry.meshes.push_back(meshFrom(joinedSoup(model), entry.precision));
        }
        for (std::size_t i = 0; entry.byParts && i < model.parts.size(); ++i) {
            entry.meshes.push_back(meshFrom(std::move(model.parts[i].soup), entry.precision));
        }
        if (entry.meshes.empty() || entry.meshes[0].triangles().empty()) {
            throw Failure(entry.path + ": it has no triangle");
        }
        return entry;
    }

    std::mutex mutex_;
    std::list<Entry> entries_;
};

Scene sceneOfParts(const Path& path, Model model, Precision precision, bool refersToFile) {
    if (model.parts.empty()) {
        throw Failure(fmt::format("{}: it has no triangle", path.string()));
    }
    requireAtMost(path.string(), model.parts.size(), maxShapes, "meshes");
    Scene scene{.precision = precision};
    NamePool names;
    const std::string stem = path.has_extension() ? decodeText(path.stem().string()) : "mesh";
    for (std::size_t i = 0; i < model.parts.size(); ++i) {
        auto& [name, soup, pose] = model.parts[i];
        Shape shape{.name = names.unique(std::string(trimmed(trimmed(name).empty() ? stem : name))),
                    .color = defaultColor(0),
                    .backdrop = model.parts.size() > 1};
        shape.geometry = soup.triangles.empty() ? hullOfPoints(path, soup.points)
                                                : Geometry(meshFrom(std::move(soup), precision), pose);
        if (const Mesh<double>* mesh = meshOf(shape.geometry); mesh != nullptr && refersToFile) {
            shape.file = std::make_shared<const MeshFile>(
                MeshFile{wholePath(path), model.parts.size() > 1 || pose ? std::optional(i) : std::nullopt,
                         *mesh, model.isFloat32 ? std::nullopt : std::optional(precision)});
        }
        scene.add(std::move(shape));
    }
    return scene;
}

} // namespace

bool namesMesh(const Path& path) {
    return std::ranges::any_of(meshEndings, [&](std::string_view ending) { return endsIn(path, ending); });
}

std::string readMeshBytes(const Path& path) {
    std::error_code error;
    if (std::filesystem::exists(path, error) && !std::filesystem::is_regular_file(path, error)) {
        throw Failure(fmt::format("{}: a mesh is read only from a regular file", path.string()));
    }
    const InputFile file(path);
    const std::uintmax_t size = std::filesystem::file_size(path, error);
    requireAtMost(path.string(), size, maxMeshFileBytes, "bytes");
    return file.readAt(0, size);
}

Model readModel(const Path& path, std::string bytes, Precision precision) {
    const std::string name = path.string();
    if (endsIn(path, ".stl")) {
        return readStl(name, std::move(bytes), precision);
    }
    if (endsIn(path, ".ply")) {
        return readPly(name, std::move(bytes), precision);
    }
    if (endsIn(path, ".gltf") || endsIn(path, ".glb")) {
        return readGltf(path, bytes);
    }
    if (endsIn(path, ".png")) {
        return readHeightPicture(name, bytes);
    }
    const std::string text = decodeText(std::move(bytes));
    if (!endsIn(path, ".obj") && objNumerals({name, text}).empty()) {
        return readHeightTable({name, text}, precision);
    }
    Model model{{{}}};
    if (readObj({name, text}, precision, model.parts[0].soup, nullptr) &&
        model.parts[0].soup.triangles.empty()) {
        throw Failure(fmt::format(
            "{}: it has points or lines but no face; `graze import` turns those into shapes", name));
    }
    return model;
}

Scene openMeshFile(const Path& path, std::optional<Precision> precision) {
    Model model = readModel(path, readMeshBytes(path), precision.value_or(Precision::Float64));
    const Precision stated = model.isFloat32 ? Precision::Float32 : Precision::Float64;
    return sceneOfParts(path, std::move(model), precision.value_or(stated), true);
}

Scene sceneOfModel(const Path& path, Model model, Precision precision) {
    return sceneOfParts(path, std::move(model), precision, false);
}

std::shared_ptr<const MeshFile> loadMeshFile(const Path& path, std::optional<std::size_t> part,
                                             Precision precision) {
    static RecentMeshes recent;
    MeshFile file{wholePath(path), part};
    try {
        bool isFloat32 = false;
        file.content = recent.load(file.path, part, precision, isFloat32);
        file.readAs = isFloat32 ? std::nullopt : std::optional(precision);
    } catch (const Failure& failure) {
        const auto data = std::make_shared<detail::MeshData<double>>();
        data->flaw = failure.what();
        setData(file.content, data);
    }
    return std::make_shared<const MeshFile>(std::move(file));
}

} // namespace graze::viewer
