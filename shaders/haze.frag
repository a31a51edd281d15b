#version 120

// A soft patch that fades to nothing at texture coordinates of 1: a shadow, or a glow.

uniform vec4 p3d_ColorScale;

varying vec2 v_texcoord;

void main() {
    float out_there = length(max(abs(v_texcoord) - 0.25, 0.0)) / 0.75;
    gl_FragColor = vec4(p3d_ColorScale.rgb, p3d_ColorScale.a * (1.0 - smoothstep(0.0, 1.0, out_there)));
}
