#include "support/catch.hpp"
#include "support/stride.hpp"

#include "analysis/pair_numbers.hpp"
#include "scene/measure.hpp"
#include "scene/shapes/random_parts.hpp"
#include "scene/transform.hpp"
#include "tools/precise/close_up.hpp"
#include "tools/precise/lengths.hpp"
#include "tools/precise/remarks.hpp"
#include "tools/precise/slice.hpp"

#include <graze/exact.hpp>

#include <algorithm>
#include <cmath>
#include <ranges>

using namespace graze;
using namespace graze::viewer;

namespace {

using Seg = Segment<double>;
using Dot = Point<double>;
using Ball = Sphere<double>;
using Tri = Triangle<double>;
using Box = Aabb<double>;

std::vector<Geometry> piecesOf(const LocalShape& shape) {
    std::vector<Geometry> pieces(shape.geometry ? 1 : 0, shape.geometry.value_or(Dot{}));
    for (std::size_t i = 0; i < shape.polygon.size(); ++i) {
        pieces.emplace_back(
            Tri{shape.polygon[0], shape.polygon[i], shape.polygon[(i + 1) % shape.polygon.size()]});
    }
    return pieces;
}

double distanceBetween(const LocalShape& a, const LocalShape& b) {
    double least = infinity;
    for (const Geometry& first : piecesOf(a)) {
        for (const Geometry& second : piecesOf(b)) {
            least = std::min(least, exact::distance(first, second));
        }
    }
    return least;
}

/// A line across the gap leaves each shape at its own end of the gap.
void checkProbedEnds(const CloseUp& closeUp, const LocalScene& local) {
    for (const std::size_t i : {0, 1}) {
        if (local.shapes[i].isProbed && closeUp.contact() == ContactState::Apart) {
            const Vec outward = closeUp.normal() * (i == 0 ? 1.0 : -1.0);
            const auto inside =
                closeUp.partInside(i == 1, {local.ends[i], local.ends[i] + outward}, local.log2Unit);
            REQUIRE(inside.size() == 2);
            CHECK(lengthOf(inside[0] - local.ends[i]) + lengthOf(inside[1] - local.ends[i]) < 2e-3);
        }
    }
}

std::string remarks(const Geometry& a, const Geometry& b, Precision precision = Precision::Float64,
                    int dimension = 3) {
    const Scene scene{.precision = precision, .dimension = dimension};
    std::string all;
    for (const std::string& remark :
         remarksOn(reportOn(scene, std::make_shared<viewer::Shape>(viewer::Shape{1, "A", a}),
                            std::make_shared<viewer::Shape>(viewer::Shape{2, "B", b})))) {
        all += (all.empty() ? "" : "; ") + remark;
    }
    return all;
}

} // namespace

TEST_CASE("a close-up agrees with the exact answer, for every pair near contact", "[precise]") {
    Random random(3);
    testing::Stride stride;
    int tiny = 0;
    for (int round = 0; round < 900; ++round) {
        const int dimension = round / 150 % 3 == 2 ? 2 : 3;
        RandomParts maker(random, Precision::Float64, dimension);
        const Vec meeting = maker.point();
        const Vec far = Vec(1, 1, dimension - 2) * (round < 450 ? 0 : 1e9);
        const auto shape = [&](int index) {
            const Geometry plain = maker.through(
                allShapeKinds[static_cast<std::size_t>(index % std::ssize(allShapeKinds))], meeting);
            return translated(round % 7 == 0 ? maker.withPose(plain) : plain, far);
        };
        const auto pair = stored({shape(round), shape(round / static_cast<int>(allShapeKinds.size())),
                                  Precision::Float64, dimension});
        if (!pair || stride.skips()) {
            continue;
        }
        INFO(numbersText(pair->a, pair->precision, 3) << "; " << numbersText(pair->b, pair->precision, 3));
        const Evaluation<double> truth = exactAnswers(*pair);
        const CloseUp closeUp(*pair);
        REQUIRE(closeUp.contact() == contactStateOf(truth));
        const double gap = truth.penetration ? truth.penetration->depth.value_or(0) : truth.closest.distance;
        CHECK((closeUp.log2Gap() ? std::exp2(*closeUp.log2Gap()) : 0) == Approx(gap).epsilon(1e-9).scale(0));
        tiny += gap > 0 && gap < 4 * ulp(maxAbs(closeUp.place()), Precision::Float64) ? 1 : 0;

        const LocalScene local = closeUp.scene(closeUp.log2Gap().value_or(-60));
        if (local.shapes[0].isProbed || local.shapes[1].isProbed) {
            checkProbedEnds(closeUp, local);
            continue;
        }
        CHECK(distanceBetween(local.shapes[0], local.shapes[1]) ==
              Approx(truth.intersects ? 0 : 1).margin(1e-5));
        CHECK(distanceBetween(local.shapes[0], {Dot{local.ends[0]}}) < 1e-5);
        CHECK(distanceBetween(local.shapes[1], {Dot{local.ends[1]}}) < 1e-5);
    }
    CHECK(tiny > 50 / (testing::Stride::length() * testing::Stride::length()));
}

TEST_CASE("a close-up shows the stored numbers, and gaps too small for a double", "[precise]") {
    const CloseUp rim({Dot{{5 + 0x1p-21, 0, 0}}, Ball{{0, 0, 0}, 5}, Precision::Float32, 2});
    const LocalScene local = rim.scene(-21);
    CHECK(local.ends[0] == Vec(0.5, 0, 0));
    CHECK(local.numbers[0].spacing == 0x1p-21);
    CHECK(std::ranges::count(local.numbers[0].marks, -0.5, &StoredNumbers::Mark::place) == 1);
    CHECK(local.numbers[1].marks.empty());

    const CloseUp least({Dot{{0x1p-1074, 0, 0}}, Plane<double>{{1, 0, 10}, 0}});
    CHECK(lengthText(least.log2Gap().value(), 2) == "4.9e-325");
    const LocalScene below = least.scene(*least.log2Gap());
    CHECK(distanceBetween(below.shapes[0], below.shapes[1]) == Approx(1));
    CHECK(lengthText(roundLog2Length(*least.log2Gap()), 1) == "2e-325");
}

TEST_CASE("short exact results are written as a person would", "[precise]") {
    const Dot origin{{0, 0, 0}};
    CHECK(closedFormsOf({origin, Plane<double>{{2, 1, -2}, -5}}).distance == "5/3");
    CHECK(closedFormsOf({origin, Dot{{1, 1, 0}}}).distance == "√2");
    CHECK(closedFormsOf({origin, Plane<double>{{1, 2, 0}, -3}}).distance == "3√5/5");
    CHECK(closedFormsOf({origin, Plane<double>{{1, 2, 0}, -3}}).squared == "9/5");
    CHECK(closedFormsOf({origin, Ball{{2, 2, 0}, 1}}).distance == "2√2 − 1");
    CHECK(closedFormsOf({origin, Ball{{2, 2, 0}, 1}}).squared == "9 − 4√2");
    CHECK(closedFormsOf({origin, Ball{{1, 1, 0}, 2}}).depth == "2 − √2");
    CHECK(closedFormsOf({Seg{{0, 0, 0}, {4, 4, 0}}, Plane<double>{{1, 1, 0}, -1}}).depth == "√2/2");
    CHECK(closedFormsOf({Ball{{1, 1, 0.5}, 1}, Box{{0, 0, 0}, {4, 4, 4}}}).depth == "3/2");
    // The stored 0.1 is not a tenth.
    CHECK(closedFormsOf({origin, Dot{{0.1, 0, 0}}}).distance.empty());
}

TEST_CASE("remarks name what is special about a pair, and nothing else", "[precise]") {
    const Seg base{{0, 0, 0}, {4, 0, 0}};
    const Tri floor{{0, 0, 0}, {4, 0, 0}, {0, 4, 0}};
    CHECK(remarks(base, Seg{{0, 1, 1}, {2, 3, 2}}).empty());
    CHECK(remarks(base, Seg{{0, 1, 0}, {2, 1, 0}}) == "They are exactly parallel");
    CHECK(remarks(base, Seg{{0, 1, 0}, {1, 1, 1e-9}}) == "They are nearly parallel, at 1e-9 rad");
    CHECK(remarks(base, Seg{{0, 1, 1}, {0, 2, 1}}) == "They are exactly perpendicular");
    CHECK(remarks(base, Seg{{0, 1, 0}, {2, 3, 0}}) == "They are exactly coplanar");
    CHECK(remarks(base, Seg{{0, 1, 0}, {2, 3, 0}}, Precision::Float64, 2).empty());
    CHECK(remarks(Seg{{5, 5, 0}, {6, 7, 0}}, floor) == "They are exactly coplanar");
    CHECK(remarks(Seg{{5, 5, 1}, {6, 7, 1}}, floor) == "They are exactly parallel");
    CHECK(remarks(Seg{{5, 5, 1}, {6, 7, 1}}, Box{{0, 0, 0}, {1, 1, 1}}) ==
          "One is exactly parallel to a face of the other");
    CHECK(remarks(Seg{{1, 1, 1}, {1, 1, 1}}, Tri{{0, 0, 0}, {1, 2, 0}, {2, 4, 0}}) ==
          "A has collapsed to a point; B has collapsed to a segment");
    CHECK(remarks(Ball{{5, 5, 5}, 1}, Box{{0, 0, 0}, {1, 0, 1}}) == "B has collapsed to a rectangle");
    CHECK(remarks(Ball{{5, 5, 0}, 1}, Box{{0, 0, 0}, {1, 1, 0}}, Precision::Float64, 2).empty());
    CHECK(remarks(Dot{{1, 1, 1}}, Tri{{0, 0, 0}, {4, 0, 0}, {2, 4e-6, 0}}) ==
          "B is a sliver, 1e6 times as long as wide");
    CHECK(remarks(Dot{{1, 1, 1}}, Plane<double>{{2, 1, -2}, 3}) ==
          "The normal of B is not normalized: length 3");
    CHECK(remarks(Dot{{1, 1, 1}}, Plane<double>{{0.6, 0.8, 0}, 3}).empty());
    CHECK(remarks(Dot{{1e9, 0, 0}}, Dot{{1e9, 1, 0}}) ==
          "This far from the origin, neighbouring float32 numbers are 64 apart, more than the gap");
}

TEST_CASE("a slice's contours lie at their distances, signed for planes and solids", "[precise]") {
    const auto slice = [](const Geometry& geometry, SliceMode mode, int dimension = 3) {
        return sliceOf({.geometry = geometry}, {mode, 2, Vec(0), 4, dimension});
    };
    const auto worstError = [](const Slice& field, const auto& truth) {
        REQUIRE(field.lines.size() > 200);
        return std::ranges::max(field.lines | std::views::transform([&](const SliceLine& line) {
                                    return std::abs(truth(line.from) - line.level);
                                }));
    };
    const Ball ball{{0, 0, 1}, 3};
    const auto toBall = [&](const Vec& p) { return lengthOf(p - ball.center) - 3; };
    CHECK(worstError(slice(ball, SliceMode::Distance), toBall) < 0.01);
    CHECK(worstError(slice(ball, SliceMode::Squared),
                     [&](const Vec& p) { return toBall(p) * std::abs(toBall(p)); }) < 0.01);
    CHECK(worstError(slice(Plane<double>{{3, 4, 0}, -5}, SliceMode::Distance),
                     [](const Vec& p) { return 0.6 * p.x + 0.8 * p.y - 1; }) < 1e-9);
    CHECK(slice(Box{{-2, -1, 0}, {2, 1, 0}}, SliceMode::Distance, 2).at(48, 48).value == -1);
    CHECK(slice(Plane<double>{{0, 0, 1}, -5}, SliceMode::Distance).lines.empty());

    const Slice regions = slice(Seg{{-1.01, 0, 1}, {2.01, 0, 1}}, SliceMode::Regions);
    REQUIRE(regions.regions.size() == 3);
    CHECK(regions.regions[regions.at(0, 0).region].name == "vertex a");
    CHECK(regions.regions[regions.at(48, 0).region].name == "interior");
    REQUIRE(!regions.lines.empty());
    CHECK(std::ranges::all_of(regions.lines, [](const SliceLine& line) {
        return std::abs(std::abs(line.from.x - 0.5) - 1.51) < 0.002;
    }));
}
