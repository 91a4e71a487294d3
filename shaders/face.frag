// With DEPTH, it writes its depth instead of its colour. What has all but faded hides nothing.
in vec4 vColor;
in float vDepth;
out vec4 oColor;

void main() {
#ifdef DEPTH
    oColor = vec4(vColor.a < 0.05 ? 1e9 : vDepth);
#else
    oColor = vColor;
#endif
}
