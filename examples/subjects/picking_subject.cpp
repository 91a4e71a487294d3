// graze hunt --pair ray,sphere --subject-command ./picking_subject -o found.jsonl
// With any argument, it answers with the mended function.
#include "picking.hpp"

#include <graze/subject.hpp>

int main(int argc, char** /*argv*/) {
    using namespace graze::subject;
    const auto hits = argc > 1 ? engine::hitsSphereMended : engine::hitsSphere;
    return serve("ray", "sphere", [&](const Input& ray, const Input& sphere) {
        return hits(vec<engine::Vec3>(ray, "origin"), vec<engine::Vec3>(ray, "direction"),
                    vec<engine::Vec3>(sphere, "center"), number<float>(sphere, "radius"));
    });
}
