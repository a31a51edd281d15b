#version 120

// A glow behind the board. The texture coordinates are 0 at its middle and 1 where it has halved.

uniform vec3 glow;
uniform vec3 dusk;

varying vec2 v_texcoord;

void main() {
    float light = 1.0 / (1.0 + 0.414 * dot(v_texcoord, v_texcoord));
    // Dark gradients show bands in eight bits, unless they are dithered.
    float noise = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5;
    gl_FragColor = vec4(mix(dusk, glow, light * light) + noise / 255.0, 1.0);
}
