#version 120

// Draws a glyph from a distance field, in which 0.5 is the outline: sharp at any size and slant.

uniform sampler2D p3d_Texture0;
uniform vec4 p3d_ColorScale;

varying vec2 v_texcoord;

void main() {
    float inside = texture2D(p3d_Texture0, v_texcoord).a - 0.5;
    // Bounded above because the field ends at -0.5, where a tiny glyph must still be clear.
    float pixel = clamp(length(vec2(dFdx(inside), dFdy(inside))), 1e-3, 0.9);
    gl_FragColor = vec4(p3d_ColorScale.rgb, clamp(inside / pixel + 0.5, 0.0, 1.0));
}
