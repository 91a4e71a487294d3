// Uses meshes as a release had them. Add to this program, but never change what it expects.
#include "check.hpp"

#include <graze/exact.hpp>
#include <graze/graze.hpp>

int main() {
    return compatibility::run([] {
        using namespace graze;
        const std::vector<Mesh<float>::Indices> faces{{0, 2, 1}, {0, 1, 3}, {0, 3, 2}, {1, 2, 3}};
        const Mesh<float> mesh({{0, 0, 0}, {8, 0, 0}, {0, 8, 0}, {0, 0, 8}}, faces, true);
        CHECK(mesh.solid && mesh.pointCount() == 4 && mesh.triangles() == faces && !validate(mesh));
        CHECK(mesh.point(2).y == 8 && mesh.triangle(1).c.z == 8);
        CHECK(firstHit(Ray<float>{{1, 1, -3}, {0, 0, 1}}, mesh)->t == 3);
        CHECK(evaluate(Point<float>{{1, 2, 2}}, mesh).signedDistance == -1);
        CHECK(closestPoints(mesh, Point<float>{{1, -2, 1}}).featureA.triangle == 2);
        const Sphere<float> ball{{2, 2, -0.5F}, 1};
        const Contact<float> contact = contacts(ball, mesh).at(0);
        CHECK(!contact.triangleA && contact.triangleB == 0 && contact.penetration.depth == 0.5F);
        CHECK(exact::contacts(mesh, ball).size() == 1 && exact::evaluate(mesh, ball).contacts.size() == 1);
        CHECK(exact::distance(mesh, posed(mesh, Pose<float>{{10, 0, 0}})) == 2);
    });
}
