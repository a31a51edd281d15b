#version 120

// Trims a part of a cubie or tile to its true outline, with a one-pixel fade in place of
// multisampling, and rounds off its rim. models/make_models.py explains the coordinates.

varying vec4 v_colour;
varying vec3 v_outline;
varying vec2 v_relief;  // towards the light, along the surface; reversed for a hollow

const float RIM = 0.3;  // the rounded part, as a share of the corner radius

void main() {
    vec2 outwards = max(abs(v_outline.xy) - v_outline.z, 0.0);
    float reach = length(outwards);  // 1 on the outline
    float pixel = max(fwidth(reach), 1e-4);

    // A plate fades outside its outline, which hides the joint with the wall below it.
    // A wall has no pixels out there and fades inside.
    float fringe = min(v_outline.z, 0.85);
    float cover = clamp((1.0 - reach) / pixel + fringe, 0.0, 1.0);

    // Never narrower than a pixel, or the rim of a slanted tile would break into dashes.
    float rim = clamp((reach - 1.0) / (RIM + pixel) + 1.0, 0.0, 1.0);
    float glint = rim * rim * dot(sign(v_outline.xy) * min(outwards, 1.0), v_relief);
    gl_FragColor = vec4(v_colour.rgb + glint, v_colour.a * cover);
}
