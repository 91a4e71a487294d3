layout(location = 0) in vec3 aPosition;
layout(location = 1) in vec4 aColor;

out vec4 vColor;
out float vDepth;

void main() {
    vColor = aColor;
    vDepth = aPosition.z;
    gl_Position = vec4(aPosition.xy * 2.0 * uFocal / uSize, 0.0, uParallel ? 1.0 : aPosition.z);
}
