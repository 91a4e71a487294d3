// With FADE_HIDDEN, a stroke is fainter where uNearest holds a surface in front of it.
uniform sampler2D uNearest;
uniform vec4 uViewport;

in vec2 vLocal;
in vec4 vColor;
flat in vec4 vShape;
flat in vec3 vDepthsAndDash;
out vec4 oColor;

void main() {
    float fraction = clamp(vLocal.x / max(vShape.x, 1e-3), 0.0, 1.0);
    float halfWidth = mix(vShape.y, vShape.z, fraction);
    float pastEnd = max(-vLocal.x, vLocal.x - vShape.x);
    float dash = vDepthsAndDash.z;
    if (dash > 0.0) {
        pastEnd = max(pastEnd, abs(mod(vLocal.x + 0.3 * dash, dash) - 0.5 * dash) - 0.2 * dash);
    }
    float outside = vShape.w > 0.0 ? length(vec2(max(pastEnd, 0.0), vLocal.y)) - halfWidth
                                   : max(abs(vLocal.y) - halfWidth, pastEnd);
    float opacity = vColor.a * coverage(outside);
#ifdef FADE_HIDDEN
    float depth = uParallel ? mix(vDepthsAndDash.x, vDepthsAndDash.y, fraction)
                            : 1.0 / mix(1.0 / vDepthsAndDash.x, 1.0 / vDepthsAndDash.y, fraction);
    float nearest = unpackedDepth(texture(uNearest, (gl_FragCoord.xy - uViewport.xy) / uViewport.zw).r);
    // A few pixels of slack keep an edge from hiding behind its own faces.
    opacity *= 1.0 - 0.58 * smoothstep(8.0, 20.0, (depth - nearest) / pixelAt(depth));
#endif
    oColor = vec4(vColor.rgb, opacity);
}
