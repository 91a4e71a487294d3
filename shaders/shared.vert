uniform vec4 uRectangle;

out vec2 vPixel;

void main() {
    vPixel = mix(uRectangle.xy, uRectangle.zw, quadCorner(gl_VertexID));
    gl_Position = clipFromPixel(vPixel);
}
