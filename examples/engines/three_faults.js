// Confirms the faults that docs/engines.md lists for three.js, by calling three.js alone.
'use strict';

const { Ray, Vector3, REVISION } = require('three');

const vector = (numbers) => new Vector3(...numbers);
const rayOf = (origin, direction) => new Ray(vector(origin), vector(direction).normalize());

function confirm(what, given, isWrong) {
    console.log(`${isWrong ? 'confirmed' : 'GONE'}: ${what}: ${given}`);
    process.exitCode ||= isWrong ? 0 : 1;
}

const squared = rayOf([0, 0, 0], [-1, 0, 0]).distanceSqToSegment(vector([-4, 0, 0]), vector([0, 0, 1]));
confirm('squared distance of a ray from a segment that it meets', squared, squared < 0);

// A segment cannot be further away than one of its ends.
const ray = rayOf([0, 0, 0], [0, 1.2949506, -2.9423339]);
const ends = [vector([0, 1.2863992, -2.9229038]), vector([0, 2.5813499, -5.8652376])];
const toNearerEnd = Math.min(...ends.map((end) => ray.distanceToPoint(end)));
const excess = Math.sqrt(ray.distanceSqToSegment(...ends)) - toNearerEnd;
confirm('how much further a nearly parallel segment is than its own end', excess, excess > 0.1);

// Debian's release has this one. Later ones have another algorithm.
if (REVISION === '111') {
    const corners = [[0, 0, 0], [0.5, -1, -1], [1, 0, 0.5]].map(vector);
    const hit = rayOf([4, 6, 9.5], [1 / 3, 2 / 3, 1]).intersectTriangle(...corners, false, new Vector3());
    const away = hit === null ? 0 : hit.length();
    confirm('how far from the origin a ray hits a triangle that lies within 1.5 of it', away, away > 10);
}
