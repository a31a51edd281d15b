#version 120

// Vertices arrive placed and lit, so that the picture also holds where shaders are ignored.

uniform mat4 p3d_ModelViewProjectionMatrix;

attribute vec4 p3d_Vertex;
attribute vec4 p3d_Color;
attribute vec3 outline;
attribute vec2 relief;

varying vec4 v_colour;
varying vec3 v_outline;
varying vec2 v_relief;

void main() {
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
    v_colour = p3d_Color;
    v_outline = outline;
    v_relief = relief;
}
