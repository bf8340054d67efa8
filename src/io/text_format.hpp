// The rows of the text format in docs/formats.md, listed once for both the reader and the writer. Saved files
// depend on every word in this file.
#pragma once

#include <camera/camera.hpp>

#include <array>
#include <string_view>

CAMKIT_DETAIL_BEGIN

constexpr int newest_text_version = 6;

// A camera, as the values in its rows.
struct CameraValues {
    glm::dvec3 position{0, 0, 0}, forward{0, 0, 0}, right{0, 0, 0}, world_up{0, 1, 0};
    double focus_distance = 1;
    LensState lens{};
    double fov = 45;  // This value and its unit take the place of lens.fov.
    bool fov_is_in_radians = false;
    std::optional<Box> scene{};
};

// A field that holds one of several words. The words are in the order of the values of `Choice`.
template <typename Choice>
struct Word {
    Word(Choice& its_choice, const std::array<std::string_view, 3>& its_words)
        : choice(its_choice), words(its_words) {}

    Choice& choice;
    std::array<std::string_view, 3> words;  // The last word is empty if there are only two.
};

// Calls `row(name, description, fields...)` for each row that a format version has. In a path, keyframes take
// the place of the first three rows.
template <typename Row>
void for_each_row(CameraValues& camera, int version, bool is_in_path, Row row) {
    LensState& lens = camera.lens;
    const auto vector = [&](const char* name, glm::dvec3& v) { row(name, "x, y, z", v.x, v.y, v.z); };
    const auto yes_or_no = [&](const char* name, bool& is_so) {
        row(name, "word", Word(is_so, {"no", "yes"}));
    };
    if (!is_in_path) {
        vector("position", camera.position);
        vector("forward", camera.forward);
        vector("right", camera.right);
    }
    vector("world_up", camera.world_up);
    row("focus_distance", "distance", camera.focus_distance);
    row("projection", "word", Word(lens.projection, {"perspective", "infinite_perspective", "orthographic"}));
    row("fov", "vertical or horizontal, degrees or radians, angle",
        Word(lens.fov_is_horizontal, {"vertical", "horizontal"}),
        Word(camera.fov_is_in_radians, {"degrees", "radians"}), camera.fov);
    row("orthographic_height", "height", lens.height);
    row("clip_planes", "near, far", lens.near_plane, lens.far_plane);
    row("viewport", "width, height", lens.viewport.x, lens.viewport.y);
    row("clip_space", "word", Word(lens.clip_space, {"opengl", "direct3d", "vulkan"}));
    yes_or_no("reversed_z", lens.reversed_z);
    if (version < 2) return;
    row("shift", "right, down", lens.shift.x, lens.shift.y);
    row("pixel_aspect", "ratio", lens.pixel_aspect);
    if (version < 3) return;
    yes_or_no("planes_follow_focus", lens.has_automatic_planes);
    row("viewport_set_by", "word", Word(lens.viewport_set_by, {"nothing", "calibration", "app"}));
    if (version < 4) return;
    row("scene", "none, or low x, y, z and high x, y, z", camera.scene);
    if (version != 5) return;
    bool unused = false;  // These two rows do not affect the picture.
    yes_or_no("clip_space_is_set", unused);
    yes_or_no("reversed_z_is_set", unused);
}

CAMKIT_DETAIL_END
