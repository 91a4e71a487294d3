// <graze/record.hpp> against the reader of what it writes.
#include "formats/scene/scene_open.hpp"
#include "support/catch.hpp"
#include "support/scratch_folder.hpp"

#include <graze/convert.hpp>
#include <graze/record.hpp>

#include <bit>
#include <cmath>
#include <locale>
#include <set>
#include <thread>

using namespace graze;
using namespace graze::viewer;
using record::Answer;
using record::Frame;
using record::Recorder;

namespace {

/// Read while the recorder is still open, as after a crash.
template <class Write>
std::vector<Scene> recorded(Write write) {
    const testing::ScratchFolder folder;
    const std::string path = folder.write("run.jsonl", "what an earlier run left");
    Recorder recorder(path);
    write(recorder);
    std::vector<Scene> frames;
    const auto fail = [](const std::string& message) { FAIL(message); };
    forEachFrame(path, {[&](const OpenedScene& opened) { frames.push_back(opened.scene); }, fail, fail});
    return frames;
}

template <class Fill>
Scene oneFrame(Fill fill) {
    return recorded([&](Recorder& recorder) {
               Frame frame(recorder);
               fill(frame);
           })
        .at(0);
}

struct Capitals {
    float X, Y, Z; // NOLINT(readability-identifier-naming): as Unreal has them
};

struct Getters {
    float x() const { return 1; }
    float y() const { return 2; }
    float z() const { return 3; }
};

struct Throwing {
    float operator[](int /*index*/) const { throw std::runtime_error("out of range"); }
};

struct DecimalComma : std::numpunct<char> {
    char do_decimal_point() const override { return ','; }
};

} // namespace

TEMPLATE_TEST_CASE("the recorder keeps every bit of every shape", "", float, double) {
    using T = TestType;
    using Bits = std::conditional_t<sizeof(T) == 4, std::uint32_t, std::uint64_t>;
    std::mt19937_64 random(6);
    std::vector<T> special{T(-0.0), std::numeric_limits<T>::denorm_min(), -std::numeric_limits<T>::infinity(),
                           std::numeric_limits<T>::max()};
    const auto number = [&] {
        const T value = random() % 8 == 0 ? special[random() % special.size()]
                                          : std::bit_cast<T>(static_cast<Bits>(random()));
        return std::isnan(value) ? std::numeric_limits<T>::quiet_NaN() : value;
    };
    std::vector<AnyShape<T>> given;
    const Scene scene = oneFrame([&](Frame& frame) {
        for (int round = 0; round < 50; ++round) {
            const Vec3<T> a(number(), number(), number());
            const Vec3<T> b(number(), number(), number());
            const T r = number();
            const glm::qua<T> q(number(), number(), number(), number());
            given.insert(given.end(), {Point<T>{a}, Line<T>{a, b}, Ray<T>{a, b}, Segment<T>{a, b},
                                       Plane<T>{a, r}, Triangle<T>{a, b, a}, Sphere<T>{a, r}, Aabb<T>{a, b},
                                       Obb<T>{a, b, q}, Capsule<T>{a, b, r}});
            frame.point("", a);
            frame.line("", a, b);
            frame.ray("", a, b);
            frame.segment("", a, b);
            frame.plane("", a, r);
            frame.triangle("", a, b, a);
            frame.sphere("", a, r);
            frame.aabb("", a, b);
            frame.obb("", a, b, q);
            frame.capsule("", a, b, r);
        }
    });
    CHECK(scene.precision == (sizeof(T) == 4 ? Precision::Float32 : Precision::Float64));
    REQUIRE(scene.shapes.size() == given.size());
    for (std::size_t i = 0; i < given.size(); ++i) {
        CHECK(sameBits(scene.shapes[i]->geometry, convert<double>(given[i])));
    }
}

TEST_CASE("the recorder's numbers are exact without a standard library that prints them") {
    std::mt19937_64 random(6);
    for (int round = 0; round < 1000; ++round) {
        const std::uint64_t bits = random() >> (round % 64);
        std::string text;
        record::detail::appendBits(text, bits);
        const double read = parseNumber(text.substr(1, text.size() - 2)).value();
        CHECK((std::isnan(read) ? std::isnan(std::bit_cast<double>(bits))
                                : std::bit_cast<std::uint64_t>(read) == bits));
    }
}

TEST_CASE("the recorder takes any kind of vector") {
    const std::array<float, 3> listed{1, 2, 3};
    const Scene scene = oneFrame([&](Frame& frame) {
        frame.triangle("t", Capitals{1, 2, 3}, Getters(), listed);
        frame.triangle("u", listed.data(), std::vector<int>{1, 2, 3}, glm::vec4(1, 2, 3, 4));
    });
    for (const ShapePtr& shape : scene.shapes) {
        CHECK(sameBits(shape->geometry, Triangle<double>{{1, 2, 3}, {1, 2, 3}, {1, 2, 3}}));
    }
    const Scene flat =
        oneFrame([](Frame& frame) { frame.segment("s", glm::vec2(1, 2), std::array<float, 2>{3, 4}); });
    CHECK(flat.dimension == 2);
    CHECK(sameBits(flat.shapes.at(0)->geometry, Segment<double>{{1, 2, 0}, {3, 4, 0}}));
}

TEST_CASE("floats beside doubles keep their values") {
    CHECK(oneFrame([](Frame& frame) { frame.sphere("s", glm::vec3(0.1F), 0.5); }).precision ==
          Precision::Float32);
    const Scene mixed = oneFrame([](Frame& frame) { frame.sphere("s", glm::vec3(0.1F), 0.1); });
    CHECK(sameBits(mixed.shapes.at(0)->geometry, Sphere<double>{Vec(0.1F), 0.1}));
}

TEST_CASE("names, labels and answers come through, in any locale") {
    const std::locale before = std::locale::global(std::locale(std::locale(), new DecimalComma));
    const std::string odd = "a \"b\" \\ \n @ # 球";
    const std::vector<Scene> frames = recorded([&](Recorder& recorder) {
        Frame(recorder, "unwanted").discard();
        Frame frame(recorder, odd, 12000);
        const auto first = frame.point(odd, glm::vec3(0.5F));
        frame.point("wall#2", glm::vec3(1));
        frame.point("wall", glm::vec3(1));
        const auto last = frame.backdrop(frame.point(" wall ", glm::vec3(2)));
        frame.point(static_cast<const char*>(nullptr), glm::vec3(3));
        frame.report(first, last,
                     Answer()
                         .intersects(true)
                         .distance(0.1F)
                         .depth(2)
                         .t(3)
                         .pointA(glm::vec3(4))
                         .pointB(glm::vec3(5))
                         .normal(glm::vec3(6)));
        frame.report(first, {}, Answer().intersects(true));
        frame.finish();
        frame.point("too late", glm::vec3(0));
    });
    std::locale::global(before);
    REQUIRE(frames.size() == 1);
    const Scene& scene = frames[0];
    CHECK(scene.label == odd + " 12000");
    CHECK(scene.shapes.size() == 5);
    REQUIRE(scene.queries.size() == 1);
    const Query& query = scene.queries[0];
    CHECK(scene.find(query.a)->name == odd);
    CHECK(scene.find(query.b)->name == "wall#3");
    CHECK(scene.find(query.b)->backdrop);
    const Claim& claim = query.reported;
    CHECK((claim.intersects == true && claim.distance == double{0.1F} && claim.depth == 2 && claim.t == 3));
    CHECK((claim.pointA == Vec(4) && claim.pointB == Vec(5) && claim.normal == Vec(6)));
}

TEST_CASE("threads share a recorder, and even a frame", "[threads]") {
    constexpr int threads = 4;
    constexpr int each = 200;
    const std::vector<Scene> frames = recorded([](Recorder& recorder) {
        Frame shared(recorder, "shared");
        std::vector<std::jthread> workers;
        workers.reserve(threads);
        for (int thread = 0; thread < threads; ++thread) {
            workers.emplace_back([&, thread] {
                for (int i = 0; i < each; ++i) {
                    Frame(recorder, "own", thread * each + i).point("p", glm::vec3(1));
                    shared.point("p", glm::vec3(2));
                }
            });
        }
    });
    std::set<std::string> labels;
    for (const Scene& frame : frames) {
        labels.insert(frame.label);
    }
    CHECK(labels.size() == threads * each + 1);
    CHECK(frames.back().shapes.size() == std::size_t{threads} * each);
}

TEST_CASE("the recorder never throws, and says when a frame was lost") {
    for (const char* path : {"/no/such/folder/run.jsonl", "/dev/full"}) {
        Recorder recorder(path);
        Frame(recorder).point("p", glm::vec3(1));
        CHECK_FALSE(recorder.ok());
    }
    const std::vector<Scene> frames = recorded([](Recorder& recorder) {
        Frame(recorder, "lost").point("p", Throwing());
        CHECK_FALSE(recorder.ok());
        Frame(recorder, "kept").point("p", glm::vec3(1));
    });
    REQUIRE(frames.size() == 1);
    CHECK(frames[0].label == "kept");
}
