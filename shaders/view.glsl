// Shared by every shader. View space has x to the right, y up and z ahead; pixels count from the top left.
uniform vec2 uSize;      // Of the viewport, in logical pixels.
uniform float uFocal;    // Pixels per unit of view space at depth 1.
uniform float uDensity;  // Real pixels per logical one.
uniform bool uParallel;
uniform bool uFlat;

vec4 clipFromPixel(vec2 pixel) {
    return vec4((pixel / uSize * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}

// The corner of a quad drawn as a strip of four vertices, each coordinate 0 or 1.
vec2 quadCorner(int vertex) {
    return vec2(vertex & 1, vertex >> 1);
}

// The length in view space of one logical pixel at that depth.
float pixelAt(float depth) {
    return (uParallel ? 1.0 : max(depth, 0.02)) / uFocal;
}

// How much of a real pixel is covered, from its distance outside an edge in logical pixels.
float coverage(float outside) {
    return clamp(0.5 - outside * uDensity, 0.0, 1.0);
}

// Any depth as one from 0 to 1, for a depth buffer. It is finest near the target, at depth 1.
float packedDepth(float depth) {
    return 0.5 + 0.5 * (depth - 1.0) / (1.0 + abs(depth - 1.0));
}

float unpackedDepth(float stored) {
    float signedShare = 2.0 * stored - 1.0;
    return 1.0 + signedShare / max(1.0 - abs(signedShare), 1e-9);
}
