#version 450
// A square that faces +Z, as a strip of two counter-clockwise triangles.
layout(push_constant) uniform Square {
    mat4 view_projection;
    vec3 center;
    float half_size;
    vec4 color;
};
layout(location = 0) out vec4 paint;

void main() {
    vec2 corner = vec2(gl_VertexIndex % 2, gl_VertexIndex / 2) * 2.0 - 1.0;
    gl_Position = view_projection * vec4(center + vec3(corner * half_size, 0.0), 1.0);
    paint = color;
}
