#version 120

// A line round a rounded square. The texture coordinates are the place in the square's plane.

uniform vec4 p3d_ColorScale;
uniform vec3 outline;  // half the square's side, the radius of its corners, the line's width

varying vec2 v_texcoord;

void main() {
    vec2 corner = abs(v_texcoord) - outline.x + outline.y;
    float beyond = length(max(corner, 0.0)) + min(max(corner.x, corner.y), 0.0) - outline.y;
    float pixel = max(length(vec2(dFdx(beyond), dFdy(beyond))), 1e-4);
    float cover = clamp((0.5 * outline.z - abs(beyond)) / pixel + 0.5, 0.0, 1.0);
    gl_FragColor = vec4(p3d_ColorScale.rgb, p3d_ColorScale.a * cover);
}
