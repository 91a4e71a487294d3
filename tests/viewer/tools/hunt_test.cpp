#include "analysis/subjects/built_in.hpp"
#include "formats/scene/scene_read.hpp"
#include "scene/measure.hpp"
#include "support/catch.hpp"
#include "support/stride.hpp"
#include "tools/hunt/cases.hpp"
#include "tools/hunt/hunt.hpp"
#include "tools/map/verdict_map.hpp"

#include <graze/exact.hpp>

#include <algorithm>
#include <cmath>

namespace graze::viewer {
namespace {

using Answer = std::function<Claim(const PairCase&)>;
using Kind = ShapeKind;

HuntReport huntIn(const FunctionSubject& function, KindPair kinds, std::uint64_t cases,
                  Precision precision = Precision::Float32, int dimension = 3) {
    Progress progress;
    const PairCase model = huntModel(kinds, precision, dimension);
    const bool sweeps = function.info.sweeps();
    return hunt(*makeFunctionSubject(function),
                {.models = {sweeps ? withMotion(model, function.info) : model}, .cases = cases}, progress);
}

const Finding* findingOf(const HuntReport& report, FaultClass fault) {
    const auto found =
        std::ranges::find(report.findings, fault, [](const Finding& f) { return *f.judgement.fault; });
    return found == report.findings.end() ? nullptr : &*found;
}

template <template <class> class S>
S<double> as(const Geometry& geometry) {
    return std::get<S<double>>(geometry.shape);
}

Claim verdict(const Geometry& a, const Geometry& b) {
    return {exact::intersects(a, b)};
}

Claim distance(const Geometry& a, const Geometry& b) {
    return {.distance = exact::distance(a, b)};
}

Vec normalOf(const Geometry& geometry) {
    const auto [a, b, c] = as<Triangle>(geometry);
    return glm::cross(b - a, c - a);
}

struct PlantedFault {
    std::string name;
    KindPair kinds;
    FaultClass fault;
    Answer answer; ///< Exact, but for the fault.
};

std::vector<PlantedFault> plantedFaults() {
    using enum FaultClass;
    using Pair = const PairCase&;
    return {
        {"touching does not count",
         {Kind::Sphere, Kind::Aabb},
         Contact,
         [](Pair p) {
             return Claim{exact::penetration(p.a, p.b).value_or(Penetration<double>{}).depth > 0};
         }},
        {"hits behind the origin",
         {Kind::Ray, Kind::Plane},
         Gross,
         [](Pair p) { return verdict(Line<double>{as<Ray>(p.a).origin, as<Ray>(p.a).direction}, p.b); }},
        {"a fixed epsilon drops tiny triangles",
         {Kind::Ray, Kind::Triangle},
         Gross,
         [](Pair p) { return glm::length(normalOf(p.b)) < 1e-12 ? Claim{false} : verdict(p.a, p.b); }},
        {"no length divides by zero",
         {Kind::Point, Kind::Capsule},
         Nan,
         [](Pair p) {
             return as<Capsule>(p.b).a == as<Capsule>(p.b).b ? Claim{.distance = NAN} : distance(p.a, p.b);
         }},
        {"-0 picks the wrong side",
         {Kind::Ray, Kind::Aabb},
         Gross,
         [](Pair p) { return sameBits(as<Ray>(p.a).direction.y, -0.0) ? Claim{false} : verdict(p.a, p.b); }},
        {"t is a length",
         {Kind::Ray, Kind::Sphere},
         Gross,
         [](Pair p) {
             const auto hit = exact::firstHit(p.a, p.b);
             return hit ? Claim{.intersects = true, .t = hit->distance} : Claim{false};
         }},
        {"the box turns the wrong way",
         {Kind::Point, Kind::Obb},
         Gross,
         [](Pair p) {
             const auto [center, half, rotation] = as<Obb>(p.b);
             return verdict(p.a, Obb<double>{center, half, glm::conjugate(rotation)});
         }},
        {"parallel segments measure from one end",
         {Kind::Segment, Kind::Segment},
         Gross,
         [](Pair p) {
             const bool parallel = glm::cross(spanOf(p.a)->direction, spanOf(p.b)->direction) == Vec(0);
             return distance(parallel ? Point<double>{as<Segment>(p.a).a} : p.a, p.b);
         }},
        {"the normal points inwards",
         {Kind::Sphere, Kind::Capsule},
         Gross,
         [](Pair p) {
             const auto found = exact::penetration(p.a, p.b);
             return found ? Claim{.depth = found->depth, .normal = -found->normal} : Claim{false};
         }},
        {"coplanar triangles never meet",
         {Kind::Triangle, Kind::Triangle},
         Contact,
         [](Pair p) {
             const bool flat = normalOf(p.a) == Vec(0) || normalOf(p.b) == Vec(0);
             return !flat && glm::cross(normalOf(p.a), normalOf(p.b)) == Vec(0) ? Claim{false}
                                                                                : verdict(p.a, p.b);
         }},
        {"a search stops at a million",
         {Kind::Point, Kind::Triangle},
         Gross,
         [](Pair p) { return Claim{.distance = std::min(exact::distance(p.a, p.b), 1e6)}; }},
        {"a closest point leaves its shape",
         {Kind::Point, Kind::Segment},
         Gross,
         [](Pair p) {
             return Claim{
                 .pointB = exact::closestPoints(p.a, Line<double>{as<Segment>(p.b).a, spanOf(p.b)->direction})
                               .pointB};
         }},
    };
}

TEST_CASE("the hunt finds each planted fault, and shrinks it to short numbers of the same class",
          "[threads]") {
    testing::Stride stride;
    for (const PlantedFault& planted : plantedFaults()) {
        if (stride.skips()) {
            continue;
        }
        CAPTURE(planted.name);
        const HuntReport report =
            huntIn({{}, planted.answer}, planted.kinds, 12000 / testing::Stride::length());
        const Finding* finding = findingOf(report, planted.fault);
        INFO(recordingOf(report, {}));
        REQUIRE(finding != nullptr);
        CHECK(report.foundMoreThanRounding());
        CHECK(report.findings.size() <= 12);
        const PairCase& pair = finding->pair;
        CHECK(worstFault(judge(planted.answer(pair), pair, exactAnswers(pair))) == planted.fault);
        CAPTURE(numbersText(pair.a, pair.precision, 3), numbersText(pair.b, pair.precision, 3));
        for (const PairNumber& number : numbersOf(pair)) {
            const double value = number.of(pair);
            CHECK(parseNumber(briefText(value, 3), pair.precision) == value);
        }
    }
}

TEST_CASE("a correct subject yields nothing, on any pair") {
    const FunctionSubject truth{{}, [](const PairCase& pair) { return claimOf(exactAnswers(pair)); }};
    for (const KindPair& kinds : pairsTakenBy({})) {
        const std::uint64_t cases = isSimple(kinds.second) ? 60 : 6;
        for (int dimension = needsSpace(kinds.second) ? 3 : 2; dimension <= 3; ++dimension) {
            const Precision precision = dimension == 2 ? Precision::Float32 : Precision::Float64;
            const HuntReport report = huntIn(truth, kinds, cases, precision, dimension);
            CHECK(recordingOf(report, {}).empty());
            CHECK(report.cases == cases);
        }
    }
}

TEST_CASE("Graze's plain code shows nothing worse than a missed touch, on any pair") {
    testing::Stride stride;
    for (const KindPair& kinds : pairsTakenBy({})) {
        if (stride.skips()) {
            continue;
        }
        for (const Precision precision : {Precision::Float32, Precision::Float64}) {
            const HuntReport report =
                huntIn(builtInSubject("graze"), kinds,
                       (precision == Precision::Float32 ? 1000 : 200) / (isSimple(kinds.second) ? 1 : 25),
                       precision);
            INFO(recordingOf(report, {}));
            CHECK(findingOf(report, FaultClass::Gross) == nullptr);
            CHECK(findingOf(report, FaultClass::Nan) == nullptr);
        }
    }
}

TEST_CASE("the hunt faults the textbook and GLM within their preconditions") {
    testing::Stride stride;
    for (const FunctionSubject& subject : builtInSubjects()) {
        if (subject.info.pair && !stride.skips()) {
            CAPTURE(subject.info.name);
            const HuntReport report = huntIn(subject, *subject.info.pair, 4000);
            CHECK(report.foundMoreThanRounding());
            CHECK(report.declined < report.cases / 10);
            for (const Finding& finding : report.findings) {
                CHECK(meets(finding.pair, subject.info.precondition));
            }
        }
    }
}

TEST_CASE("a seed repeats a hunt, and its findings read back as frames", "[threads]") {
    const auto slab = makeSubject({"slab"});
    Progress progress;
    HuntPlan plan{
        .models = {huntModel({Kind::Aabb, Kind::Ray}, Precision::Float32)}, .seed = 7, .cases = 2000};
    const HuntReport report = hunt(*slab, plan, progress);
    const std::string recording = recordingOf(report, slab->info());
    CHECK(recordingOf(hunt(*slab, plan, progress), slab->info()) == recording);
    plan.seed = 8;
    CHECK(hunt(*slab, plan, progress).failures != report.failures);

    const Scene frame =
        readScene({"found", std::string_view(recording).substr(0, recording.find('\n'))}).scene;
    const Finding& first = report.findings.at(0);
    CHECK(frame.label.starts_with(toString(*first.judgement.fault)));
    REQUIRE(frame.shapes.size() == 2);
    CHECK(sameBits(frame.shapes[0]->geometry, first.pair.a));
    CHECK(sameBits(frame.shapes[1]->geometry, first.pair.b));
    CHECK(frame.queries.at(0).reported.intersects == first.reported.intersects);
}

TEST_CASE("a cancelled hunt keeps what it has found", "[threads]") {
    Progress progress;
    const HuntPlan endless{.models = {huntModel({Kind::Ray, Kind::Aabb}, Precision::Float32)},
                           .cases = 1'000'000'000};
    const HuntReport report = hunt(*makeSubject({"slab"}), endless, progress, [&](const HuntReport& sofar) {
        if (!sofar.findings.empty()) {
            progress.cancel();
        }
    });
    CHECK(report.findings.size() == 1);
    CHECK(report.stoppedEarly == "it was interrupted");
}

TEST_CASE("a hunt gives up the pairs that a subject never takes, and lists rounding once") {
    const FunctionSubject eager{{}, [](const PairCase& pair) {
                                    return kindOf(pair.a) == Kind::Sphere
                                               ? Claim{exact::distance(pair.a, pair.b) <
                                                       1e-6 * largestCoordinate(pair)}
                                               : Claim{};
                                }};
    Progress progress;
    const HuntPlan plan{.models = {huntModel({Kind::Point, Kind::Aabb}, Precision::Float32),
                                   huntModel({Kind::Sphere, Kind::Sphere}, Precision::Float32),
                                   huntModel({Kind::Sphere, Kind::Aabb}, Precision::Float32)},
                        .cases = 6000};
    const HuntReport report = hunt(*makeFunctionSubject(eager), plan, progress);
    CHECK(report.declined < plan.cases / 10);
    CHECK(std::ranges::count(report.findings, FaultClass::Rounding,
                             [](const Finding& f) { return *f.judgement.fault; }) == 1);
}

TEST_CASE("a far hit on a plane is held to no finer an accuracy than its numbers have") {
    const PairCase pair{Ray<double>{{0, 0, 1}, {0, -0.024318019154289883, -0.07295405746286966}},
                        Plane<double>{{0, 1, -0.33333333333333337}, 0},
                        Precision::Float64,
                        3,
                        0,
                        1e-4};
    const double t = exactAnswers(pair).hit.value().t;
    CHECK(!worstFault(judge({.t = t * (1 + 1e-15)}, pair, Rigour::Exact)));
    CHECK(worstFault(judge({.t = t * 1000}, pair, Rigour::Exact)) == FaultClass::Gross);
}

TEST_CASE("a hunt around a case stays near it") {
    const PairCase model{Ray<double>{{-3, 0.0625, 0.5}, {1, 0, 0}}, Aabb<double>{{0, 0, 0}, {1, 1, 1}},
                         Precision::Float32};
    Progress progress;
    const HuntReport report =
        hunt(*makeSubject({"slab"}), {.models = {model}, .around = true, .cases = 2000}, progress);
    REQUIRE(findingOf(report, FaultClass::Contact) != nullptr);
    for (const Finding& finding : report.findings) {
        for (const PairNumber& number : numbersOf(model)) {
            CHECK(std::abs(number.of(finding.pair) - number.of(model)) <= 0.25);
        }
    }
}

TEST_CASE("with an accuracy, no case is too large to hold it") {
    Random random(3);
    const PairCase model = huntModel({Kind::Ray, Kind::Sphere}, Precision::Float32, 3, 1e-3);
    double largest = 0;
    for (int i = 0; i < 2000; ++i) {
        largest = std::max(largest, largestCoordinate(anyCase(model, random).b));
    }
    CHECK(largest > 100);
    CHECK(ulp(largest, Precision::Float32) < 1e-3);
}

TEST_CASE("a map counts the verdicts over neighbouring floats", "[threads]") {
    const PairCase pair{Ray<double>{{-1, 1, 1}, {1, 0, 0}}, Aabb<double>{{0, 1, 1}, {2, 2, 2}},
                        Precision::Float32};
    const std::vector<PairNumber> numbers = numbersOf(pair);
    MapPlan plan{pair, numbers[1], numbers[2], 16};
    Progress progress;
    const VerdictMap map = mapVerdicts(*makeSubject({"slab"}), plan, progress);
    // A quarter of the rays hit, and the slab test misses those that lie in a face.
    CHECK(map.count(Cell::Apart) == 256 - 64);
    CHECK(map.count(Cell::Hit) == 49);
    CHECK(map.count(Cell::Missed) == 15);
    CHECK(map.wrong() == 15);
    CHECK(map.at(8, 12) == Cell::Missed);
    CHECK(as<Ray>(plan.caseAt(9, 7).a).origin == Vec(-1, 1 + 0x1p-23, 1 - 0x1p-24));

    plan.range = 8;
    CHECK(plan.valueAt(plan.x, 0) == -3);
    plan.y = numbers[7]; // min.y, which passes max.y from row 11 on.
    CHECK(mapVerdicts(*makeSubject({"slab"}), plan, progress).count(Cell::Skipped) == 80);
    plan.y = plan.x;
    CHECK_THROWS_AS(mapVerdicts(*makeSubject({"slab"}), plan, progress), Failure);
}

TEST_CASE("a map judges values if asked, or if there is no verdict", "[threads]") {
    const PairCase pair{Point<double>{{1, 2, 0}}, Point<double>{{0, 0, 0}}};
    const auto wrongCells = [&](const Claim& claim, bool values) {
        Progress progress;
        const auto subject = makeFunctionSubject({{}, [&](const PairCase&) { return claim; }});
        return mapVerdicts(*subject, {pair, numbersOf(pair)[0], numbersOf(pair)[1], 4, 0, values}, progress)
            .wrong();
    };
    CHECK(wrongCells({false, 7.0}, false) == 0);
    CHECK(wrongCells({false, 7.0}, true) == 16);
    CHECK(wrongCells({.distance = 7.0}, false) == 16);
    CHECK(wrongCells({.distance = std::sqrt(5.0)}, false) == 0);
}

} // namespace
} // namespace graze::viewer
