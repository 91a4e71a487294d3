// Prints a recording of the hunt's degenerate cases: every pair of types, in both precisions, as they are,
// posed, moving and in 2D. Every build must give the same exact answers for it.
#include "formats/scene/scene_write.hpp"
#include "tools/hunt/hunt.hpp"

#include <iostream>

using namespace graze;
using namespace graze::viewer;

namespace {

void printCases(const PairCase& model, int count, Random& random) {
    for (int i = 0; i < count; ++i) {
        const PairCase pair = anyCase(model, random);
        Scene scene{.precision = pair.precision, .dimension = pair.dimension};
        scene.add({.name = "a", .geometry = pair.a});
        scene.add({.name = "b", .geometry = pair.b});
        std::cout << writeScene(scene, SceneLayout::OneLine) << '\n';
    }
}

} // namespace

int main() { // NOLINT(bugprone-exception-escape): any exception is a failed test
    Random random(1);
    for (const ShapeKind a : allShapeKinds) {
        for (const ShapeKind b : allShapeKinds) {
            const Precision precision = a < b ? Precision::Float32 : Precision::Float64;
            PairCase model = huntModel({a, b}, precision);
            printCases(model, 8, random);
            printCases(withMotion(model, {}), 1, random);
            model.a.pose.emplace();
            printCases(model, 2, random);
            if (!needsSpace(a) && !needsSpace(b)) {
                printCases(huntModel({a, b}, precision, 2), 2, random);
            }
        }
    }
}
