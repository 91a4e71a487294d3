// The part of the surface of one volume that is inside another, with a bright rim where the two surfaces meet.
struct Volume {
    vec3 center;
    mat3 axes;
    vec4 size;
};
uniform Volume uSurface;
uniform Volume uInside;
uniform mat3 uBorders;
uniform vec4 uColor;

in vec2 vPixel;
out vec4 oColor;

// The surface at t along the ray, its colour multiplied by its opacity.
vec4 surfaceAt(vec3 origin, vec3 direction, float t, float shade, float fill, float rim) {
    vec3 point = origin + direction * t;
    float outside = signedDistance((point - uInside.center) * uInside.axes, uInside.size);
#ifdef SHEET
    vec3 own = vec3(((point - uSurface.center) * uSurface.axes).xy, 0.0);
    vec3 borders = vec3(own.xy, 1.0) * uBorders;
    outside = max(max(outside, signedDistance(own, uSurface.size)), max(borders.x, max(borders.y, borders.z)));
#endif
    // Faces that coincide have no slope to measure by, and count as inside.
    float pixel = pixelAt(point.z);
    float slope = clamp(length(vec2(dFdx(outside), dFdy(outside))) * uDensity, 0.05 * pixel, 6.0 * pixel);
    float pixels = (outside - 0.1 * pixel) / slope;
    vec4 color = mix(vec4(uColor.rgb * shade, 1.0) * fill * coverage(pixels), uColor, rim * coverage(abs(pixels) - 1.2));
    return uParallel || point.z > 0.0 ? color : vec4(0.0);
}

void main() {
    vec3 origin, direction;
    sightAt(vPixel, origin, direction);
    Crossing crossing = crossVolume((origin - uSurface.center) * uSurface.axes, direction * uSurface.axes, uSurface.size);
#ifdef SHEET
    vec4 color = surfaceAt(origin, direction, crossing.enter, 1.0, 0.62, 1.0);
#else
    float light = lighting(uSurface.axes * crossing.normal);
    vec4 front = surfaceAt(origin, direction, crossing.enter, 0.62 + 0.38 * light * light, 0.66, 1.0);
    vec4 back = surfaceAt(origin, direction, crossing.leave, 0.8, 0.1, 0.5);
    vec4 color = (front + back * (1.0 - front.a)) * coverage(crossing.miss / pixelAt(1.0 + crossing.leave));
#endif
    oColor = vec4(color.rgb / max(color.a, 1e-4), color.a);
}
