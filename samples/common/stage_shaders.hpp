// The stage's GLSL. Lighting is linear, and worked out in stage space.
#pragma once

namespace samples::shaders {

constexpr const char* lighting = R"(
const vec3 sun = normalize(vec3(-0.35, 0.80, 0.55));
const vec3 haze = vec3(0.74, 0.82, 0.92);
float fog(float distance) { return 1.0 - exp(-distance * 0.012); }
vec3 to_srgb(vec3 linear) { return pow(clamp(linear, 0.0, 1.0), vec3(1.0 / 2.2)); }
)";

constexpr const char* backdrop_fragment = R"(
in vec2 screen;
uniform mat3 origins, directions;  // from (screen, 1) to a pixel's ray
out vec4 color;

// The mean of a +-1 square wave over a pixel's footprint, from its integral, a triangle wave. Distant cells so
// fade to gray instead of shimmering, and since floor() is behind it, nothing is special about zero.
vec2 filtered_square_wave(vec2 p, vec2 width) {
    vec2 behind = abs(fract((p - 0.5 * width) * 0.5) - 0.5);
    vec2 ahead = abs(fract((p + 0.5 * width) * 0.5) - 0.5);
    return 2.0 * (behind - ahead) / width * (1.0 - smoothstep(0.7, 1.6, width));
}

void main() {
    vec3 origin = origins * vec3(screen, 1);
    vec3 direction = normalize(directions * vec3(screen, 1));
    float distance = origin.y / max(-direction.y, 1e-6);
    vec2 point = origin.xz + direction.xz * distance;
    vec2 wave = filtered_square_wave(point, fwidth(point) * 1.2 + 1e-3);
    vec3 ground = mix(vec3(0.17, 0.21, 0.27), vec3(0.60, 0.63, 0.66), 0.5 + 0.5 * wave.x * wave.y);

    vec3 sky = mix(haze, vec3(0.16, 0.36, 0.80), 1.0 - exp(-5.0 * abs(direction.y)));
    float toward_sun = max(dot(direction, sun), 0.0);
    sky += vec3(1.0, 0.9, 0.7) * (0.15 * pow(toward_sun, 30.0) + smoothstep(0.9990, 0.9994, toward_sun));

    // By the eye's height, so that an orthographic view that dips below the floor still shows all of it.
    bool hits = direction.y < 0.0 && origins[2].y > 0.0;
    color = vec4(to_srgb(hits ? mix(ground, haze, fog(max(distance, 0.0))) : sky), 1);
})";

constexpr const char* no_deformation = "void deform(inout vec3 p, inout vec3 normal) {}";

constexpr const char* prop_vertex = R"(
layout(location = 0) in vec3 vertex_position;
layout(location = 1) in vec3 vertex_normal;
layout(location = 2) in vec2 vertex_uv;
layout(location = 3) in vec4 vertex_color;
uniform mat4 placement;        // to stage space, measured from the eye
uniform mat4 view_projection;  // from there to clip space
uniform float is_shadow, eye_height;
uniform vec3 prop_tint;
out vec3 deformed, from_eye, normal;
out vec4 tint;
out vec2 uv;

void main() {
    deformed = vertex_position;
    normal = vertex_normal;
    deform(deformed, normal);
    normal = transpose(inverse(mat3(placement))) * normal;
    from_eye = (placement * vec4(deformed, 1)).xyz;
    from_eye -= is_shadow * sun * (from_eye.y + eye_height) / sun.y;  // along the light, down to the floor
    gl_Position = view_projection * vec4(from_eye, 1);
    tint = vertex_color * vec4(prop_tint, 1);
    uv = vertex_uv;
})";

constexpr const char* prop_fragment = R"(
in vec3 from_eye, normal;
in vec4 tint;
in vec2 uv;
uniform sampler2D image;
uniform float is_shadow, is_textured, is_orthographic, is_cloud, has_own_light, glows, cutoff, blends, opacity;
uniform vec3 forward;
out vec4 color;

void main() {
    vec4 paint = tint * (is_textured > 0.0 ? texture(image, uv) : vec4(1));
    if (paint.a < cutoff) discard;
    float alpha = opacity * (blends > 0.0 ? paint.a : 1.0);
    float mist = fog(length(from_eye));
    if (is_shadow > 0.0) {
        color = vec4(0.03, 0.05, 0.12, 0.38 * (1.0 - mist));
        return;
    }
    if (is_cloud > 0.0 || glows > 0.0) {
        color = vec4(to_srgb(paint.rgb), alpha);
        return;
    }
    vec3 to_eye = is_orthographic > 0.0 ? -forward : -normalize(from_eye);
    vec3 face = normalize(cross(dFdx(from_eye), dFdy(from_eye)));
    vec3 n = dot(normal, normal) > 0.0 ? normalize(normal) : face;
    n = dot(n, face) < 0.0 ? -n : n;  // both sides of a surface are lit

    if (has_own_light > 0.0) {
        color = vec4(to_srgb(paint.rgb * (0.6 + 0.4 * sqrt(abs(dot(n, to_eye))))), alpha);  // shaded just enough to show shape
        return;
    }
    vec3 ambient = mix(vec3(0.15, 0.15, 0.17), vec3(0.28, 0.32, 0.40), 0.5 + 0.5 * n.y);
    vec3 light = ambient + vec3(0.74, 0.68, 0.58) * max(dot(n, sun), 0.0) + 0.15 * max(dot(n, to_eye), 0.0);
    float gloss = 0.25 * pow(max(dot(n, normalize(sun + to_eye)), 0.0), 60.0);
    color = vec4(to_srgb(mix(paint.rgb * light + gloss, haze, mist * mist)), alpha);
})";

}  // namespace samples::shaders
