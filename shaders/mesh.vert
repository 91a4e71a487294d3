layout(location = 0) in vec3 aPosition;

uniform mat3 uAxes;
uniform vec3 uOffset;

out vec3 vView;

void main() {
    vView = uAxes * aPosition + uOffset;
    // In perspective the near plane is at a depth of 0.004, and there is no far one.
    gl_Position = vec4(vView.xy * 2.0 * uFocal / uSize, uParallel ? vec2((vView.z - 1.0) / 100.0, 1.0) : vec2(vView.z - 0.008, vView.z));
}
