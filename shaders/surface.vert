#version 120

// Cubies, tiles, sockets and the tray. models/make_models.py explains `profile` and `solid`.

uniform mat4 p3d_ModelViewProjectionMatrix;
uniform mat4 p3d_ModelMatrix;
uniform vec4 p3d_ColorScale;
uniform vec3 eye;
uniform vec3 lamp;  // near enough for its highlight to travel over a flat tile
uniform float focal_length;  // in pixels

attribute vec4 p3d_Vertex;
attribute vec3 p3d_Normal;
attribute vec4 profile;
attribute vec3 solid;

varying vec3 v_normal;
varying vec3 v_halfway;
varying vec3 v_colour;
#ifdef FULL
varying vec3 v_to_eye;
#else
varying float v_cover;

// How far the vertex lies inside a plane that touches the plate along its outline.
float inside(vec2 plane) {
    float at_fillet = solid.x * (length(max(plane, 0.0)) - plane.x - plane.y);
    float at_foot = -solid.y * plane.y, at_far_side = -solid.z * plane.x;
    return max(at_fillet, max(at_foot, at_far_side)) - dot(plane, vec2(-profile.z, profile.w));
}

// The silhouette is where such a plane goes through the eye.
float distance_from_silhouette(vec3 to_eye) {
    vec2 plane = vec2(to_eye.z, -dot(to_eye.xy, profile.xy)) + 1e-5;
    plane /= max(length(plane), 1e-6);
    return min(inside(plane), inside(-plane));
}
#endif

void main() {
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
    mat3 turned = mat3(p3d_ModelMatrix);
    vec3 place = (p3d_ModelMatrix * p3d_Vertex).xyz;
    vec3 to_eye = normalize(eye - place);
    // Less light reaches a tile's foot, or the bottom of a groove.
    v_colour = p3d_ColorScale.rgb * max(1.0 + 2.2 * profile.w, 0.7);
    v_normal = turned * p3d_Normal;
    v_halfway = normalize(to_eye + normalize(lamp - place));
#ifdef FULL
    v_to_eye = to_eye;
#else
    // In place of multisampling, the last pixel before the silhouette fades out.
    v_cover = distance_from_silhouette(to_eye * turned) * focal_length / gl_Position.w;
#endif
}
