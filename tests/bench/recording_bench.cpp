// What the recorder costs its host, and how the viewer's side copes with 100,000 frames.
#include "analysis/recording/recording.hpp"
#include "support/scratch_folder.hpp"

#include <graze/record.hpp>

#include <fmt/format.h>

#include <sys/resource.h>

#include <algorithm>
#include <ctime>
#include <thread>

using namespace graze;
using namespace graze::viewer;

namespace {

/// Seconds on the clock, and of this process's processor time, which other programs do not disturb.
class Stopwatch {
public:
    double wall() const {
        return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
    }
    double processor() const { return static_cast<double>(std::clock() - ticks_) / CLOCKS_PER_SEC; }

private:
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    std::clock_t ticks_ = std::clock();
};

double peakMegabytes() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return static_cast<double>(usage.ru_maxrss) / 1024;
}

/// Triangles, spheres and capsules in turn, with numbers that need all their digits, and one answer.
template <class T>
void writeFrames(const std::string& path, int frames, int shapes) {
    std::mt19937 random(6);
    std::uniform_real_distribution<T> coordinate(-10, 10);
    std::vector<Vec3<T>> points(4096);
    std::ranges::generate(
        points, [&] { return Vec3<T>(coordinate(random), coordinate(random), coordinate(random)); });
    std::vector<std::string> names(shapes);
    std::ranges::generate(names, [number = 0]() mutable { return fmt::format("shape{}", number++); });

    const Stopwatch watch;
    record::Recorder recorder(path);
    for (int step = 0; step < frames; ++step) {
        record::Frame frame(recorder, "step", step);
        std::array<record::ShapeRef, 3> last;
        for (int i = 0; i < shapes; ++i) {
            const Vec3<T>* p =
                &points[(static_cast<std::size_t>(i) * 3 + (i % 3 == 0 ? 0 : step)) % (points.size() - 2)];
            last[i % 3] = i % 3 == 0   ? frame.triangle(names[i], p[0], p[1], p[2])
                          : i % 3 == 1 ? frame.sphere(names[i], p[0], std::abs(p[1].x) / 8)
                                       : frame.capsule(names[i], p[0], p[1], std::abs(p[2].x) / 8);
        }
        frame.report(last[0], last[1], record::Answer().intersects(false));
    }
    const double perShape = 1e6 / frames / shapes;
    fmt::print("recorder, {}, {:3} shapes a frame: {:.2f} µs a shape ({:.2f} of processor time)\n",
               sizeof(T) == 4 ? "float " : "double", shapes, watch.wall() * perShape,
               watch.processor() * perShape);
}

void openAndScrub(const std::string& path) {
    const Stopwatch watch;
    Recording recording(path, path);
    const std::size_t shapes = recording.index().read(0).scene.shapes.size();
    fmt::print("\n{} MB, {} shapes a frame\nfirst frame: {:.1f} ms\n",
               std::filesystem::file_size(path) / 1'000'000, shapes, watch.wall() * 1e3);
    Survey survey;
    const auto waitFor = [&](const char* what, auto done) {
        for (recording.refresh(survey); !done(); recording.refresh(survey)) {
            std::this_thread::sleep_for(std::chrono::milliseconds(5));
        }
        fmt::print("{} frames {}: after {:.2f} s ({:.2f} of processor time)\n", survey.frames, what,
                   watch.wall(), watch.processor());
    };
    waitFor("counted", [&] { return survey.indexed; });

    std::mt19937 random(6);
    std::vector<double> jumps(2000);
    for (double& seconds : jumps) {
        const Stopwatch jump;
        const std::size_t frame = 1 + random() % (survey.frames - 1);
        const Scene previous = recording.index().read(frame - 1).scene;
        findMarks(recording.index().read(frame).scene, &previous);
        seconds = jump.wall();
    }
    std::ranges::sort(jumps);
    fmt::print("a jump to any frame, with its ghost and marks: median {:.2f} ms, 99th percentile {:.2f} ms\n",
               jumps[jumps.size() / 2] * 1e3, jumps[jumps.size() * 99 / 100] * 1e3);
    waitFor("marked", [&] { return survey.complete(); });
    recording.measure("shape0", "shape1");
    waitFor("plotted", [&] { return survey.distances.size() == survey.frames; });
    fmt::print("peak memory: {:.0f} MB\n\n", peakMegabytes());
}

} // namespace

int main() { // NOLINT(bugprone-exception-escape): a failure should stop the benchmark
    const testing::ScratchFolder folder;
    const std::string path = (folder.path() / "run.jsonl").string();
    for (const int shapes : {2, 6, 100}) {
        writeFrames<double>(path, 600'000 / shapes, shapes);
        writeFrames<float>(path, 600'000 / shapes, shapes);
    }
    writeFrames<float>(path, 100'000, 6);
    openAndScrub(path);
}
