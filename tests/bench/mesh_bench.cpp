// Queries on a bumpy ring of 10,000 to 1,000,000 triangles, beside Embree, CGAL and FCL.
#include "bench/mesh/peers.hpp"
#include "bench/queries/stopwatch.hpp"
#include "support/scratch_folder.hpp"

#include "formats/mesh/mesh_file.hpp"
#include "scene/vectors.hpp"

#include <graze/exact.hpp>
#include <graze/precompiled.hpp>

#include <fmt/format.h>
#include <glm/geometric.hpp>

#include <random>

using namespace graze;
using namespace graze::bench;

namespace {

/// The least time of three rounds. The sums of the answers show that both did the same work.
template <class Input, class Own, class Peer>
void compare(std::string_view what, const std::vector<Input>& inputs, const Own& own, const Peer& peer) {
    std::array times{viewer::infinity, viewer::infinity};
    std::array<double, 2> sums{};
    for (std::size_t turn = 0; turn < 6; ++turn) {
        const std::size_t side = turn % 2;
        sums[side] = 0;
        times[side] = std::min(times[side], nanosecondsOf([&] {
                                                for (const Input& input : inputs) {
                                                    sums[side] += side == 0 ? own(input) : peer(input);
                                                }
                                            }) / 1000 /
                                                static_cast<double>(inputs.size()));
    }
    fmt::print("  {:<28}{:>10.2f} µs{:>10.2f} µs{:>7.2f}x   sums {:.7g} and {:.7g}\n", what, times[0],
               times[1], times[0] / times[1], sums[0], sums[1]);
}

void compareOpening(const test::MeshLists<float>& lists) {
    std::string stl(80, ' ');
    const auto put = [&](const auto& value) {
        stl.append(reinterpret_cast<const char*>(&value), sizeof value);
    };
    put(static_cast<std::uint32_t>(lists.triangles.size()));
    for (const auto& [a, b, c] : lists.triangles) {
        put(std::array{Vec3<float>(0), lists.points[a], lists.points[b], lists.points[c]});
        put(std::uint16_t{0});
    }
    const testing::ScratchFolder folder;
    const auto open = [](const std::string& path) {
        return static_cast<double>(
            viewer::meshOf(viewer::openMeshFile(path).shapes[0]->geometry)->triangles().size());
    };
    compare("open an STL file, CGAL", std::vector{folder.write("ring.stl", stl)}, open,
            [](const std::string& path) { return static_cast<double>(cgalOpen(path)); });
}

void compareQueries(const test::MeshLists<float>& lists) {
    std::mt19937 random(1);
    std::normal_distribution<float> normal;
    const auto scattered = [&] { return Vec3<float>{normal(random), normal(random), normal(random)}; };
    std::vector<Ray<float>> rays(20'000);
    for (Ray<float>& ray : rays) {
        ray.origin = glm::normalize(scattered()) * 5.0F;
        ray.direction = scattered() - ray.origin;
    }
    std::vector<Vec3<float>> points(1000);
    std::ranges::generate(points, [&] { return scattered() * 2.0F; });
    std::vector<Pose<double>> poses(20);
    for (Pose<double>& pose : poses) {
        pose = {glm::normalize(scattered()) * 4.2F, glm::normalize(glm::dquat(normal(random), scattered()))};
    }
    const AnyPosed<float> narrow = lists.mesh();
    const AnyPosed<double> wide = convert<double>(narrow);
    const auto [cgalHit, cgalDistance] = cgalHitAndDistance(lists);
    const auto [fclDistance, fclVerdict] = fclDistanceAndVerdict(lists);
    compare(
        "plain first hit, Embree", rays,
        [&](const Ray<float>& ray) -> double {
            return precompiled::firstHit<float>(ray, narrow).value_or(Hit<float>{}).t;
        },
        embreeHit(lists));
    compare(
        "exact first hit, CGAL", rays,
        [&](const Ray<float>& ray) { return exact::firstHit(ray, wide).value_or(Hit<double>{}).t; }, cgalHit);
    compare(
        "exact closest point, CGAL", points,
        [&](const Vec3<float>& p) { return exact::distance(Point<float>{p}, wide); }, cgalDistance);
    compare(
        "plain mesh distance, FCL", poses,
        [&](const Pose<double>& pose) {
            return precompiled::closestPoints(wide, {wide.shape, pose}).distance;
        },
        fclDistance);
    compare(
        "plain mesh verdict, FCL", poses,
        [&](const Pose<double>& pose) {
            return precompiled::intersects(wide, {wide.shape, pose}) ? 1.0 : 0.0;
        },
        fclVerdict);
}

/// From the ring's middle circle, exactly at each vertex and at the middle of an edge.
void countLeaks(const test::MeshLists<float>& lists) {
    const AnyPosed<double> ring = convert<double>(lists.mesh());
    std::size_t missed = 0;
    for (std::size_t i = 0; i < lists.triangles.size(); ++i) {
        const auto& [a, b, c] = lists.triangles[i];
        const Vec3<double> aim =
            (Vec3<double>(lists.points[a]) + Vec3<double>(lists.points[i % 2 == 0 ? a : b])) / 2.0;
        const Vec3<double> origin(Vec3<float>(glm::normalize(aim * Vec3<double>(1, 0, 1)) * 2.0));
        missed += exact::firstHit(Ray<double>{origin, aim - origin}, ring) ? 0 : 1;
    }
    fmt::print("  {} of {} exact rays from inside slip through an edge or a vertex\n", missed,
               lists.triangles.size());
}

} // namespace

int main() try {
    for (const std::uint32_t steps : {71U, 224U, 708U}) {
        const test::MeshLists<float> lists = test::bumpyRing<float>(steps);
        fmt::print("{:>7} triangles{:>26}{:>13}\n", lists.triangles.size(), "Graze", "peer");
        compareQueries(lists);
        compareOpening(lists);
        countLeaks(lists);
    }
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
}
