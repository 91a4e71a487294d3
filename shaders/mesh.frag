// Each triangle is shaded flat, from the background towards its colour. With DEPTH, it writes its depth instead.
in vec3 vView;
out vec4 oColor;

uniform vec4 uColor;
uniform vec4 uBackground;

void main() {
#if defined(DEPTH)
    gl_FragDepth = packedDepth(vView.z);
#elif defined(WIRE)
    oColor = vec4(mix(uBackground.rgb, uColor.rgb, 0.9 * uColor.a), 1.0);
#else
    vec3 normal = normalize(cross(dFdx(vView), dFdy(vView)));
    float light = 0.7 * abs(dot(normal, vec3(-0.45, 0.7, -0.55))) + 0.3 * abs(normal.z);
    oColor = vec4(mix(uBackground.rgb, uColor.rgb, (0.14 + 0.66 * light * light) * uColor.a), 1.0);
#endif
}
