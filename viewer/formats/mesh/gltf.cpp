// Khronos, glTF 2.0 Specification, sections 3.5 to 3.7. TinyGLTF parses it, but checks no index or range.
#include "formats/mesh/cursors.hpp"
#include "formats/mesh/readers.hpp"
#include "scene/pose.hpp"
#include "text/encoding.hpp"

#include <glm/gtc/type_ptr.hpp>
#include <tiny_gltf.h>

#include <algorithm>
#include <numeric>
#include <ranges>

namespace graze::viewer {
namespace {

constexpr std::string_view olderVersion = "this is glTF 1, and only glTF 2 is read";

/// Graze's own parser also limits the depth, and gives the place of a fault.
void requireSupported(const Source& source) {
    const Json root = parseJson(source);
    if (const Json* meshes = root.find("meshes"); meshes != nullptr && meshes->kind == Json::Kind::Object) {
        source.fail(meshes->text, olderVersion);
    }
    const Json* extensions = root.find("extensionsRequired");
    for (const Json& extension :
         extensions != nullptr ? std::span(extensions->items) : std::span<const Json>()) {
        const auto isAbout = [&](const char* looks) {
            return extension.text.find(looks) != std::string_view::npos;
        };
        if (std::ranges::none_of(std::array{"material", "texture", "technique", "lights"}, isAbout)) {
            source.fail(extension.text, fmt::format("it needs the extension {}; export it without that",
                                                    excerpt(extension.string())));
        }
    }
}

tinygltf::Model parseGltf(const Path& path, const std::string& bytes) {
    const bool isBinary = bytes.starts_with("glTF");
    const std::string json = !isBinary           ? decodeText(bytes)
                             : bytes.size() < 20 ? ""
                                                 : bytes.substr(20, storedAt<std::uint32_t>(&bytes[12]));
    if (isBinary && bytes.size() >= 8 && storedAt<std::uint32_t>(&bytes[4]) == 1) {
        throw Failure(fmt::format("{}: {}", path.string(), olderVersion));
    }
    requireSupported({path.string(), json});
    tinygltf::FsCallbacks files{};
    files.FileExists = [](const std::string& /*file*/, void* /*user*/) { return true; };
    files.ExpandFilePath = [](const std::string& file, void* /*user*/) { return file; };
    files.ReadWholeFile = [](std::vector<unsigned char>* out, std::string* error, const std::string& file,
                             void* /*user*/) {
        try {
            const std::string content = readMeshBytes(file);
            out->assign(content.begin(), content.end());
        } catch (const Failure& failure) {
            *error = failure.what();
        }
        return error->empty();
    };
    tinygltf::TinyGLTF loader;
    loader.SetFsCallbacks(files);
    loader.SetImageLoader([](auto... /*image*/) { return true; }, nullptr);
    tinygltf::Model model;
    std::string error;
    std::string warning;
    const std::string folder = path.parent_path().string();
    if (!(isBinary ? loader.LoadBinaryFromMemory(&model, &error, &warning,
                                                 reinterpret_cast<const unsigned char*>(bytes.data()),
                                                 static_cast<unsigned>(bytes.size()), folder)
                   : loader.LoadASCIIFromString(&model, &error, &warning, json.data(),
                                                static_cast<unsigned>(json.size()), folder))) {
        std::ranges::replace(error, '\n', ' ');
        throw Failure(fmt::format("{}: this is not a whole glTF 2 file: {}", path.string(),
                                  trimmed(error).substr(0, 300)));
    }
    return model;
}

class GltfReader {
public:
    GltfReader(const Path& path, const std::string& bytes)
        : name_(path.string()), gltf_(parseGltf(path, bytes)) {}

    Model read() {
        std::vector<std::pair<int, std::optional<Pose<double>>>> waiting;
        if (!gltf_.scenes.empty()) {
            const std::vector<int>& roots = at(gltf_.scenes, std::max(gltf_.defaultScene, 0), "scene").nodes;
            std::ranges::transform(std::views::reverse(roots), std::back_inserter(waiting),
                                   [](int root) { return std::pair(root, std::nullopt); });
        }
        for (std::size_t visited = 0; !waiting.empty(); ++visited) {
            const auto [index, outer] = waiting.back();
            waiting.pop_back();
            const tinygltf::Node& node = at(gltf_.nodes, index, "node");
            if (visited == gltf_.nodes.size()) {
                fail("its nodes do not form a tree");
            }
            const std::optional<Pose<double>> pose = within(outer, poseOf(node));
            if (node.mesh >= 0) {
                addPart(node.name, at(gltf_.meshes, node.mesh, "mesh"), pose);
            }
            std::ranges::transform(std::views::reverse(node.children), std::back_inserter(waiting),
                                   [&](int child) { return std::pair(child, pose); });
        }
        return std::move(model_);
    }

private:
    [[noreturn]] void fail(std::string_view message) const {
        throw Failure(fmt::format("{}: {}", name_, message));
    }

    template <class Item>
    const Item& at(const std::vector<Item>& items, int index, std::string_view what) const {
        if (index < 0 || index >= std::ssize(items)) {
            fail(fmt::format("there is no {} {}", what, index));
        }
        return items[static_cast<std::size_t>(index)];
    }

    std::optional<Pose<double>> poseOf(const tinygltf::Node& node) const {
        const auto has = [&](const std::vector<double>& numbers, std::size_t count) {
            if (!numbers.empty() && numbers.size() != count) {
                fail(fmt::format("a node's transform has {} numbers in place of {}", numbers.size(), count));
            }
            return !numbers.empty();
        };
        Pose<double> pose;
        if (has(node.matrix, 16)) {
            const glm::dmat4 matrix = glm::make_mat4(node.matrix.data());
            return matrix == glm::dmat4(1) ? std::nullopt : std::optional(Pose<double>::fromMatrix(matrix));
        }
        pose.position = has(node.translation, 3) ? glm::make_vec3(node.translation.data()) : pose.position;
        pose.scale = has(node.scale, 3) ? glm::make_vec3(node.scale.data()) : pose.scale;
        if (const std::vector<double>& q = node.rotation; has(q, 4)) {
            pose.rotation = glm::dquat(q[3], q[0], q[1], q[2]);
        }
        const bool moves =
            pose.position != Vec(0) || pose.scale != Vec(1) || pose.rotation != Pose<double>{}.rotation;
        return moves ? std::optional(pose) : std::nullopt;
    }

    /// Only the product of two transforms is rounded.
    static std::optional<Pose<double>> within(const std::optional<Pose<double>>& outer,
                                              const std::optional<Pose<double>>& inner) {
        if (!outer || !inner) {
            return outer ? outer : inner;
        }
        const Affine first = affineOf({Point<double>{}, inner});
        const Affine second = affineOf({Point<double>{}, outer});
        glm::dmat4 product(second.linear * first.linear);
        product[3] = glm::dvec4(second.pointAt(first.offset), 1);
        return Pose<double>::fromMatrix(product);
    }

    /// Calls visit with the place of each of an accessor's items, which have that size.
    template <class Visit>
    void forEachItem(const tinygltf::Accessor& accessor, std::size_t size, const Visit& visit) const {
        if (accessor.sparse.isSparse) {
            fail("sparse accessors are not read; export it without them");
        }
        const tinygltf::BufferView& view = at(gltf_.bufferViews, accessor.bufferView, "buffer view");
        const std::vector<unsigned char>& data = at(gltf_.buffers, view.buffer, "buffer").data;
        const std::size_t stride = view.byteStride == 0 ? size : view.byteStride;
        requireAtMost(name_, accessor.count, maxMeshPoints, "items in an accessor");
        if (view.byteOffset > data.size() || view.byteLength > data.size() - view.byteOffset ||
            accessor.byteOffset > view.byteLength ||
            (accessor.count > 0 &&
             (accessor.count - 1) * stride + size > view.byteLength - accessor.byteOffset)) {
            fail("it is cut short or damaged: an accessor reaches past its buffer");
        }
        for (std::size_t i = 0; i < accessor.count; ++i) {
            visit(reinterpret_cast<const char*>(&data[view.byteOffset + accessor.byteOffset + i * stride]));
        }
    }

    std::vector<std::uint32_t> indicesOf(const tinygltf::Primitive& primitive, std::size_t pointCount) const {
        std::vector<std::uint32_t> indices(primitive.indices < 0 ? pointCount : 0);
        std::iota(indices.begin(), indices.end(), 0);
        if (primitive.indices >= 0) {
            const tinygltf::Accessor& accessor = at(gltf_.accessors, primitive.indices, "accessor");
            const int size =
                tinygltf::GetComponentSizeInBytes(static_cast<std::uint32_t>(accessor.componentType));
            forEachItem(accessor, static_cast<std::size_t>(std::max(size, 1)), [&](const char* place) {
                indices.push_back(size == 4   ? storedAt<std::uint32_t>(place)
                                  : size == 2 ? storedAt<std::uint16_t>(place)
                                              : storedAt<std::uint8_t>(place));
                if (indices.back() >= pointCount) {
                    fail(fmt::format("a triangle uses vertex {}, but there are only {}", indices.back(),
                                     pointCount));
                }
            });
        }
        return indices;
    }

    void addTriangles(Soup& soup, const tinygltf::Primitive& primitive, const tinygltf::Accessor& positions) {
        if (positions.componentType != TINYGLTF_COMPONENT_TYPE_FLOAT ||
            positions.type != TINYGLTF_TYPE_VEC3) {
            fail("positions must be three floats each");
        }
        const auto first = static_cast<std::uint32_t>(soup.points.size());
        requireAtMost(name_, points_ += positions.count, maxMeshPoints, "or more points");
        forEachItem(positions, 12, [&](const char* place) {
            soup.points.emplace_back(storedAt<float>(place), storedAt<float>(place + 4),
                                     storedAt<float>(place + 8));
        });
        const std::vector<std::uint32_t> indices = indicesOf(primitive, positions.count);
        const bool isList = primitive.mode == TINYGLTF_MODE_TRIANGLES;
        if (isList && indices.size() % 3 != 0) {
            fail(
                fmt::format("a list of triangles has {} corners, which is no multiple of 3", indices.size()));
        }
        for (std::size_t i = 2; i < indices.size(); i += isList ? 3 : 1) {
            Mesh<double>::Indices corners{
                first + indices[primitive.mode == TINYGLTF_MODE_TRIANGLE_FAN ? 0 : i - 2],
                first + indices[i - 1], first + indices[i]};
            if (primitive.mode == TINYGLTF_MODE_TRIANGLE_STRIP && i % 2 == 1) {
                std::swap(corners[1], corners[2]);
            }
            soup.triangles.push_back(corners);
            requireAtMost(name_, ++triangles_, maxMeshTriangles, "or more triangles");
        }
    }

    void addPart(const std::string& name, const tinygltf::Mesh& mesh,
                 const std::optional<Pose<double>>& pose) {
        ModelPart part{name.empty() ? mesh.name : name, {}, pose};
        for (const tinygltf::Primitive& primitive : mesh.primitives) {
            const auto positions = primitive.attributes.find("POSITION");
            if (primitive.mode >= TINYGLTF_MODE_TRIANGLES && primitive.mode <= TINYGLTF_MODE_TRIANGLE_FAN &&
                positions != primitive.attributes.end()) {
                addTriangles(part.soup, primitive, at(gltf_.accessors, positions->second, "accessor"));
            }
        }
        if (!part.soup.triangles.empty()) {
            model_.parts.push_back(std::move(part));
        }
    }

    std::string name_;
    tinygltf::Model gltf_;
    Model model_{.isFloat32 = true};
    std::size_t points_ = 0;
    std::size_t triangles_ = 0;
};

} // namespace

Model readGltf(const Path& path, const std::string& bytes) {
    return GltfReader(path, bytes).read();
}

} // namespace graze::viewer
