// A translucent solid with an outline. With DEPTH, it writes its depth instead.
in vec2 vPixel;
flat in vec4 vCenterAndOutline;
flat in mat3 vAxes;
flat in vec4 vSize;
flat in vec4 vColor;
out vec4 oColor;

void main() {
    vec3 origin, direction;
    sightAt(vPixel, origin, direction);
#ifdef SPHERE
    mat3 axes = mat3(1.0);
#else
    mat3 axes = vAxes;
#endif
    vec3 o = (origin - vCenterAndOutline.xyz) * axes;
    vec3 d = direction * axes;
    Crossing crossing = crossVolume(o, d, vSize);
    float depth = 1.0 + direction.z * crossing.enter;
    bool ahead = uParallel || 1.0 + direction.z * crossing.leave > 0.0;
#ifdef DEPTH
    gl_FragDepth = crossing.miss < 0.0 && (uParallel || depth > 0.0) ? packedDepth(depth) : 1.0;
#else
    float pixel = pixelAt(1.0 + direction.z * crossing.leave);
    float outside = crossing.miss / pixel;
    float fromOutline = abs(outside);
    vec3 normal = axes * crossing.normal;
    float light = uFlat ? 0.55 : lighting(normal);
#ifdef BOX
    // The middle one of the distances to the three pairs of faces is the distance to an edge.
    vec3 toFaces = vSize.xyz - abs(o + d * crossing.enter);
    float toEdge = max(min(toFaces.x, toFaces.y), min(max(toFaces.x, toFaces.y), toFaces.z));
    fromOutline = outside < 0.0 ? min(fromOutline, toEdge / pixel) : fromOutline;
    vec4 fill = vec4(vColor.rgb, 0.08 + 0.28 * light * light);
#else
    float gloss = uFlat ? 0.0 : pow(light, 14.0);
    vec4 fill = vec4(mix(vColor.rgb, vec3(1.0), 0.5 * gloss), 0.1 + 0.3 * light * light + 0.1 * gloss);
#endif
    float outline = vCenterAndOutline.w > 0.0 ? coverage(fromOutline - 0.5 * vCenterAndOutline.w) : 0.0;
    fill.a *= coverage(outside);
    oColor = mix(fill, vec4(vColor.rgb, 1.0), outline);
    oColor.a *= ahead ? vColor.a : 0.0;
#endif
}
