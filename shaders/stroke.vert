layout(location = 0) in vec4 aFrom;  // Pixel, depth, width.
layout(location = 1) in vec4 aTo;
layout(location = 2) in vec4 aFromColor;
layout(location = 3) in vec4 aToColor;
layout(location = 4) in vec2 aStyle;  // Dash length, round caps.

out vec2 vLocal;  // Pixels along the stroke and across it.
out vec4 vColor;
flat out vec4 vShape;  // Length, both half widths, round caps.
flat out vec3 vDepthsAndDash;

void main() {
    float len = distance(aFrom.xy, aTo.xy);
    vec2 along = len > 1e-3 ? (aTo.xy - aFrom.xy) / len : vec2(1.0, 0.0);
    float reach = max(aFrom.w, aTo.w) * 0.5 + 0.6 / uDensity;
    float cap = aStyle.y > 0.0 ? reach : 0.6 / uDensity;
    vec2 corner = quadCorner(gl_VertexID);
    vLocal = vec2(mix(-cap, len + cap, corner.x), mix(-reach, reach, corner.y));
    vColor = mix(aFromColor, aToColor, corner.x);
    vShape = vec4(len, aFrom.w * 0.5, aTo.w * 0.5, aStyle.y);
    vDepthsAndDash = vec3(aFrom.z, aTo.z, aStyle.x);
    gl_Position = clipFromPixel(aFrom.xy + along * vLocal.x + vec2(-along.y, along.x) * vLocal.y);
}
