// A program that is built with some of GLM's macros. It prints an answer of each function of graze::exact,
// and must print the same with any of them. It is not optimised, and compiles the plain queries too, so that
// it has its own copy of many functions that the library has.
#include <graze/evaluate.hpp>
#include <graze/exact.hpp>
#include <graze/exact/rational.hpp>
#include <graze/precompiled.hpp>
#include <graze/trace.hpp>

#include <iostream>

using namespace graze;

namespace {

template <class T>
void print(const Vec3<T>& v) {
    std::cout << v.x << ' ' << v.y << ' ' << v.z << '\n';
}

template <class T>
void print(const ClosestPoints<T>& closest) {
    std::cout << closest.distance << ' ' << toString(closest.featureB) << ' ';
    print(closest.pointB);
}

template <class T>
void print(const Hit<T>& hit) {
    std::cout << hit.t << ' ' << hit.exit.value() << ' ';
    print(hit.point);
}

template <class T>
void print(const Penetration<T>& found) {
    std::cout << found.depth.value() << ' ';
    print(found.normal);
}

template <class T>
void print(const Overlap<T>& shared) {
    print(shared.points.at(1));
}

template <class T>
void print(const Answers<T>& answers) {
    print(answers.closest);
    print(answers.hit.value());
    print(answers.penetration.value());
    print(answers.overlap.value());
}

void print(const Trace& steps) {
    std::cout << steps.size() << ' ' << steps.back().values.at(0) << ' ';
    print(steps.back().figure.marks.at(1));
}

template <class T>
struct Shapes {
    Sphere<T> ball{{9, 1, 2}, 1};
    Ray<T> ray{{-9, 0.5, 0.25}, {2, 0, 0}};
    Obb<T> box{{0, 0, 0}, {1, 2, 3}, {}};

    Shapes() {
        box.rotation.w = 4;
        box.rotation.x = 1;
        box.rotation.y = 2;
        box.rotation.z = 3;
    }
};

template <class T>
void plainQueries() {
    const auto [ball, ray, box] = Shapes<T>();
    std::cout << precompiled::intersects(AnyShape<T>(ball), box)
              << precompiled::intersects(AnyShape<T>(ball), box, 9) << '\n';
    print(precompiled::evaluate(AnyShape<T>(ray), box));
    print(precompiled::closestPoints(AnyShape<T>(ball), box));
    print(precompiled::firstHit(AnyShape<T>(ray), box).value());
    print(trace(AnyShape<T>(ray), box));
}

template <class T>
void posedQueries() {
    const auto [ball, ray, box] = Shapes<T>();
    const AnyPosed<T> hull =
        posed(Hull<T>{{{0, 0, 0}, {2, 0, 0}, {0, 2, 0}}, 1}, Pose<T>{{1, 0, 0}, box.rotation});
    const AnyPosed<T> can =
        posed(Cylinder<T>{{0, -1, 0}, {0, 1, 0}, 1}, Pose<T>{.rows = {{{{0, 1, 0}, {0, 0, 2}, {3, 0, 0}}}}});
    std::cout << precompiled::intersects(hull, can) << exact::intersects(hull, ball)
              << exact::evaluate(hull, can).certain.value() << ' ' << trace(hull, can).size() << ' '
              << exact::trace(hull, ball).size() << '\n';
    print(precompiled::evaluate(AnyPosed<T>(ray), can));
    print(precompiled::closestPoints(AnyPosed<T>(ball), hull));
    print(precompiled::firstHit(AnyPosed<T>(ray), can).value());
    const AnyPosed<T> mesh = Mesh<T>({{0, -4, -4}, {0, 4, -4}, {0, 0, 4}}, {{0, 1, 2}});
    print(precompiled::evaluate(AnyPosed<T>(ray), mesh).closest);
    std::cout << exact::contacts(mesh, can).size() << '\n';
    print(exact::patch(ray, can).value().points.at(0));
}

void queries() {
    const auto [ball, ray, box] = Shapes<double>();
    std::cout << exact::distance(Sphere<float>{{0, 0, 0}, 1}, Sphere<float>{{5, 0, 0}, 1}) << '\n';
    std::cout << exact::intersects(ray, box) << exact::intersects(ball, box)
              << exact::intersects(ball, box, 9) << ' ' << exact::distanceSquared(ball, box) << ' '
              << exact::closestCores(ball, box).value().distanceSquared << '\n';
    print(exact::evaluate(ray, box));
    print(exact::closestPoints(ball, box));
    print(exact::firstHit(ray, box).value());
    print(exact::penetration(ray, box).value());
    print(exact::penetration2D(ray, box).value());
    print(exact::overlap(ray, box).value());
    print(exact::trace(ray, box));
    plainQueries<float>();
    plainQueries<double>();
    posedQueries<float>();
    posedQueries<double>();
    print(closestPoints<double>(ball, box));
}

} // namespace

int main() {
    try {
        queries();
    } catch (const std::exception&) {
        return 1;
    }
}
