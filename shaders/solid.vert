layout(location = 0) in vec4 aRectangle;
layout(location = 1) in vec3 aCenter;
layout(location = 2) in mat3 aAxes;
layout(location = 5) in vec4 aSize;
layout(location = 6) in vec4 aColor;
layout(location = 7) in float aOutline;

out vec2 vPixel;
flat out vec4 vCenterAndOutline;
flat out mat3 vAxes;
flat out vec4 vSize;
flat out vec4 vColor;

void main() {
    vPixel = mix(aRectangle.xy, aRectangle.zw, quadCorner(gl_VertexID));
    vCenterAndOutline = vec4(aCenter, aOutline);
    vAxes = aAxes;
    vSize = aSize;
    vColor = aColor;
    gl_Position = clipFromPixel(vPixel);
}
