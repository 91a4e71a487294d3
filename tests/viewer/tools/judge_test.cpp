#include "analysis/subjects/built_in.hpp"
#include "support/catch.hpp"
#include "tools/hunt/cases.hpp"
#include "tools/hunt/hunt.hpp"

#include <cmath>

namespace graze::viewer {
namespace {

std::string classOf(const Claim& claim, const PairCase& pair) {
    const auto fault = worstFault(judge(claim, pair, exactAnswers(pair)));
    CHECK(worstFault(judge(claim, pair, Rigour::Quick)) == fault);
    return std::string(fault ? toString(*fault) : "right");
}

PairCase balls(double apart) {
    return {Sphere<double>{{0, 0, 0}, 1}, Sphere<double>{{apart, 0, 0}, 1}, Precision::Float32};
}

TEST_CASE("a wrong verdict is classed by the gap or the depth") {
    CHECK(classOf({false}, balls(3)) == "right");
    CHECK(classOf({true}, balls(3)) == "gross");
    CHECK(classOf({false}, balls(1)) == "gross");
    CHECK(classOf({false}, balls(2)) == "contact");
    CHECK(classOf({true}, balls(2 + 0x1p-20)) == "rounding");
    CHECK(classOf({false}, balls(2 - 0x1p-20)) == "rounding");
    PairCase lenient = balls(3);
    lenient.accuracy = 1.5;
    CHECK(classOf({true}, lenient) == "rounding");
    PairCase tolerant = balls(3);
    tolerant.tolerance = 2;
    CHECK(classOf({true}, tolerant) == "right");
    CHECK(classOf({false}, tolerant) == "gross");
}

TEST_CASE("a missed crossing is gross unless the two are parallel to within rounding") {
    const auto tilted = [](double slope) {
        return PairCase{Line<double>{{0, 0, 1}, {1, 0, slope}}, Plane<double>{{0, 0, 1}, 0},
                        Precision::Float32};
    };
    CHECK(classOf({false}, tilted(0x1p-10)) == "gross");
    CHECK(classOf({false}, tilted(0x1p-20)) == "rounding");
}

TEST_CASE("the accuracy is 256 roundings of the largest coordinate") {
    CHECK(accuracyOf(balls(4), exactAnswers(balls(4))) == 0x1p-13);
    CHECK(classOf({.distance = 2 + 0x1p-14}, balls(4)) == "right");
    CHECK(classOf({.distance = 2 + 0x1p-12}, balls(4)) == "gross");
    CHECK(classOf({.distance = NAN}, balls(4)) == "nan");
    CHECK(classOf({.distance = INFINITY}, balls(4)) == "nan");
}

TEST_CASE("a negative distance is a depth, and a normal must free the shape") {
    CHECK(classOf({.distance = -0.5}, balls(1.5)) == "right");
    CHECK(classOf({.distance = 0.0}, balls(1.5)) == "right");
    CHECK(classOf({.distance = -0.25}, balls(1.5)) == "gross");
    CHECK(classOf({.depth = 0.5, .normal = Vec(1, 0, 0)}, balls(1.5)) == "right");
    CHECK(classOf({.normal = Vec(-1, 0, 0)}, balls(1.5)) == "gross");
    CHECK(classOf({.normal = Vec(0, 0.6, 0.8)}, balls(0)) == "right");
}

TEST_CASE("any closest pair is right") {
    const PairCase rails{Segment<double>{{0, 0, 0}, {4, 0, 0}}, Segment<double>{{0, 1, 0}, {4, 1, 0}}};
    CHECK(classOf({.pointA = Vec(3, 0, 0), .pointB = Vec(3, 1, 0)}, rails) == "right");
    CHECK(classOf({.pointA = Vec(3, 0, 0), .pointB = Vec(2, 1, 0)}, rails) == "gross");
    CHECK(classOf({.pointA = Vec(5, 0, 0), .pointB = Vec(5, 1, 0)}, rails) == "gross");
}

TEST_CASE("t must be the first hit, whichever shape is the ray") {
    PairCase pair{Ray<double>{{-3, 0, 0}, {2, 0, 0}}, Sphere<double>{{0, 0, 0}, 1}};
    for (int order = 0; order < 2; ++order) {
        CHECK(classOf({.t = 1.0}, pair) == "right");
        CHECK(classOf({.t = 2.0}, pair) == "gross");
        CHECK(classOf({.t = 0.5}, pair) == "gross");
        std::swap(pair.a, pair.b);
    }
    pair.a = Ray<double>{{3, 0, 0}, {2, 0, 0}};
    CHECK(classOf({.intersects = true, .t = -1.0}, pair) == "gross");
    CHECK(classOf({.intersects = false, .t = -1.0}, pair) == "right");
}

TEST_CASE("a late hit along a flat shape has the class that a miss would have") {
    PairCase pair{Ray<double>{{-1, 1, 0}, {1, 0, 0}}, Triangle<double>{{0, 0, 0}, {4, 0, 0}, {0, 4, 0}}};
    for (const auto& [dimension, fault] : {std::pair{3, "contact"}, {2, "gross"}}) {
        pair.dimension = dimension;
        CHECK(classOf({.t = 1.0}, pair) == "right");
        CHECK(classOf({.t = 3.0}, pair) == fault);
        CHECK(classOf({false}, pair) == fault);
    }
}

TEST_CASE("the quick judge gives the classes of the exact one") {
    Random random(11);
    for (const FunctionSubject& function : builtInSubjects()) {
        const auto subject = makeFunctionSubject(function);
        const std::vector<KindPair> pairs = pairsTakenBy(function.info, simpleShapeKinds);
        for (int i = 0; i < 400; ++i) {
            const PairCase model = huntModel(random.among(i % 8 == 0 ? pairsTakenBy(function.info) : pairs),
                                             i % 2 == 0 ? Precision::Float32 : Precision::Float64);
            const PairCase pair = conformed(anyCase(model, random), function.info.precondition);
            CAPTURE(function.info.name, i);
            CHECK(worstFault(consult(*subject, pair, Progress(), Rigour::Quick).judgements) ==
                  worstFault(consult(*subject, pair, Progress(), Rigour::Exact).judgements));
        }
    }
}

} // namespace
} // namespace graze::viewer
