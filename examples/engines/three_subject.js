// three.js as a subject: the queries of its Ray, Box3, Sphere, Plane, Triangle and Line3.
// Node must find the package "three", by NODE_PATH if need be.
'use strict';

const readline = require('readline');
const THREE = require('three');

const vector = (numbers = [0, 0, 0]) => new THREE.Vector3(...numbers);

// three.js wants directions and normals of length 1.
const shapes = {
    point: (s) => vector(s.position),
    ray: (s) => new THREE.Ray(vector(s.origin), vector(s.direction).normalize()),
    segment: (s) => new THREE.Line3(vector(s.a), vector(s.b)),
    plane: (s) => new THREE.Plane(vector(s.normal), s.w).normalize(),
    triangle: (s) => new THREE.Triangle(vector(s.a), vector(s.b), vector(s.c)),
    sphere: (s) => new THREE.Sphere(vector(s.center), s.radius),
    aabb: (s) => new THREE.Box3(vector(s.min), vector(s.max)),
};

// Graze's t counts in the direction as it was given.
function hit(ray, point, given) {
    if (point === null) {
        return { intersects: false };
    }
    const along = point.sub(ray.origin).dot(ray.direction);
    return { intersects: true, t: along / vector(given.direction).length() };
}

// Then it is the rounding to length 1 above that decides whether they meet, and not three.js.
const nearlyParallel = (ray, plane) => Math.abs(ray.direction.dot(plane.normal)) < 1e-14;

const nearest = (point, onOther) => ({ distance: point.distanceTo(onOther) });

// Each takes the two shapes, and then the first as it stands in the request.
const queries = {
    'point,ray': (p, ray) => ({ distance: ray.distanceToPoint(p) }),
    'point,segment': (p, line) => nearest(p, line.closestPointToPoint(p, true, vector())),
    'point,plane': (p, plane) => ({ distance: Math.abs(plane.distanceToPoint(p)) }),
    'point,triangle': (p, triangle) => nearest(p, triangle.closestPointToPoint(p, vector())),
    'point,sphere': (p, sphere) => ({ distance: sphere.distanceToPoint(p) }),
    'point,aabb': (p, box) => ({ distance: box.distanceToPoint(p) }),
    'ray,segment': (ray, line) => ({ distance: Math.sqrt(ray.distanceSqToSegment(line.start, line.end)) }),
    'ray,plane': (ray, plane, given) =>
        nearlyParallel(ray, plane) ? {} : hit(ray, ray.intersectPlane(plane, vector()), given),
    'ray,triangle': (ray, { a, b, c }, given) =>
        hit(ray, ray.intersectTriangle(a, b, c, false, vector()), given),
    'ray,sphere': (ray, sphere, given) => hit(ray, ray.intersectSphere(sphere, vector()), given),
    'ray,aabb': (ray, box, given) => hit(ray, ray.intersectBox(box, vector()), given),
    'segment,segment': (a, b) => (a.distanceSqToLine3 ? { distance: Math.sqrt(a.distanceSqToLine3(b)) } : {}),
    'segment,plane': (line, plane) => ({ intersects: Boolean(plane.intersectLine(line, vector())) }),
    'plane,sphere': (plane, sphere) => ({ intersects: plane.intersectsSphere(sphere) }),
    'plane,aabb': (plane, box) => ({ intersects: plane.intersectsBox(box) }),
    'triangle,aabb': (triangle, box) => ({ intersects: box.intersectsTriangle(triangle) }),
    'sphere,sphere': (a, b) => ({ intersects: a.intersectsSphere(b) }),
    'sphere,aabb': (sphere, box) => ({ intersects: box.intersectsSphere(sphere) }),
    'aabb,aabb': (a, b) => ({ intersects: a.intersectsBox(b) }),
};

// No answer here depends on the order of the pair.
function answer({ a, b }) {
    const [first, second] = `${a.type},${b.type}` in queries ? [a, b] : [b, a];
    const query = queries[`${first.type},${second.type}`];
    if (!query || a.pose || b.pose) {
        return {};
    }
    return query(shapes[first.type](first), shapes[second.type](second), first);
}

readline.createInterface({ input: process.stdin }).on('line', (line) => {
    console.log(JSON.stringify(answer(JSON.parse(line))));
});
