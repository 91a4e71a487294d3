// With DEPTH, it writes its depth instead of its colour. What has all but faded hides nothing.
in vec4 vColor;
in float vDepth;
out vec4 oColor;

void main() {
#ifdef DEPTH
    gl_FragDepth = vColor.a < 0.05 ? 1.0 : packedDepth(vDepth);
#else
    oColor = vColor;
#endif
}
