#version 120

// A mesh in one even colour: a wing, or a socket on it. It follows surface.vert.

uniform vec4 p3d_ColorScale;

#ifndef FULL
varying float v_cover;
#endif

void main() {
#ifdef FULL
    gl_FragColor = vec4(p3d_ColorScale.rgb, 1.0);
#else
    gl_FragColor = vec4(p3d_ColorScale.rgb, v_cover);
#endif
}
