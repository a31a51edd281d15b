#version 120

uniform vec3 sun;
uniform vec3 finish;  // the strength of the broad sheen, the sharp glint, and the light on rims

varying vec3 v_normal;
varying vec3 v_halfway;
varying vec3 v_colour;
#ifdef FULL
varying vec3 v_to_eye;
#else
varying float v_cover;
#endif

// Multisampling works out varyings beyond a triangle's edge, where they may have any length.
// GLSL leaves the direction of nothing undefined.
vec3 direction(vec3 vector) {
    return vector / max(length(vector), 1e-5);
}

void main() {
    vec3 normal = direction(v_normal);
    // Light wraps round, so that numbers stay legible on all three faces that the player sees.
    float facing = dot(normal, sun);
    float shade = 0.775 + facing * (0.36 - 0.11 * facing);

    float mirrored = clamp(dot(normal, v_halfway), 0.0, 1.0);
    mirrored *= mirrored;
    mirrored *= mirrored;
    mirrored *= mirrored;
    float sheen = mirrored * mirrored;
    float glint = sheen * sheen;
    glint *= glint;
    glint *= glint;
    vec3 colour = v_colour * shade + (finish.x * sheen + finish.y * glint);

#ifdef FULL
    vec3 to_eye = direction(v_to_eye);
    float grazing = 1.0 - clamp(dot(normal, to_eye), 0.0, 1.0);
    grazing *= grazing;
    grazing *= grazing;
    // A studio to reflect: a cool light overhead, and a strip to the right.
    vec3 ray = reflect(-to_eye, normal);
    float overhead = smoothstep(0.55, 0.95, ray.y), strip = smoothstep(0.8, 0.97, ray.x);
    colour += finish.z * vec3(0.72, 0.82, 1.0) * (0.35 * overhead + 0.25 * strip + 0.5 * grazing);
    gl_FragColor = vec4(colour, 1.0);
#else
    gl_FragColor = vec4(colour, v_cover);
#endif
}
