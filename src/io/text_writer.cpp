#include <camera/path/text.hpp>

#include "../path/blend.hpp"
#include "numbers.hpp"
#include "text_format.hpp"

#include <charconv>

CAMKIT_NAMESPACE_BEGIN
namespace {

std::string number_row(std::string name, std::initializer_list<double> values) {
    detail::append_numbers(name, values);
    return name + "\n";
}

std::string vector_row(const char* name, const glm::dvec3& v) {
    return number_row(name, {v.x, v.y, v.z});
}

template <typename Words, typename Choice>
std::string word_row(const char* name, const Words& words, Choice choice) {
    return std::string(name) + " " + std::string(words[static_cast<std::size_t>(choice)]) + "\n";
}

// The angle is written in degrees if a short number of degrees reads back exactly, and otherwise in radians.
std::string fov_row(const detail::LensState& lens) {
    const std::string name = "fov " + std::string(detail::fov_axis_words[lens.fov_is_horizontal ? 1 : 0]);
    std::array<char, 32> rounded{};
    std::to_chars(&rounded.front(), &rounded.back(), lens.fov.in_degrees(), std::chars_format::general, 12);
    const double degrees = detail::parse_number(rounded.data()).value_or(0);
    return Angle::degrees(degrees) == lens.fov ? number_row(name + " degrees", {degrees})
                                               : number_row(name + " radians", {lens.fov.in_radians()});
}

std::string scene_row(const std::optional<Box>& scene) {
    if (!scene) return "scene none\n";
    return number_row(
        "scene", {scene->low.x, scene->low.y, scene->low.z, scene->high.x, scene->high.y, scene->high.z});
}

std::string version_row(const char* name) {
    return number_row(name, {detail::newest_text_version});
}

using SettingRows = std::array<std::string, 14>;

SettingRows setting_rows(const Camera& camera) {
    const Lens& lens = camera.lens();
    const detail::LensState& values = detail::Access::state(lens);
    // Automatic clip planes are saved as the default values, so that the reader can detect edited values.
    const detail::LensState planes = values.has_automatic_planes ? detail::LensState() : values;
    return {vector_row("world_up", camera.precise_world_up()),
            number_row("focus_distance", {camera.focus_distance()}),
            word_row("projection", detail::projection_words, values.projection),
            fov_row(values),
            number_row("orthographic_height", {values.height}),
            number_row("clip_planes", {planes.near_plane, planes.far_plane}),
            number_row("viewport", {lens.viewport().x, lens.viewport().y}),
            word_row("clip_space", detail::clip_space_words, lens.clip_space()),
            word_row("reversed_z", detail::yes_no_words, lens.reversed_z()),
            number_row("shift", {values.shift.x, values.shift.y}),
            number_row("pixel_aspect", {values.pixel_aspect}),
            word_row("planes_follow_focus", detail::yes_no_words, values.has_automatic_planes),
            word_row("viewport_set_by", detail::viewport_source_words, values.viewport_set_by),
            scene_row(camera.scene())};
}

bool same_settings(const Camera& a, const Camera& b) {
    return detail::have_same_setup(a, b) && a.focus_distance() == b.focus_distance();
}

}  // namespace

std::string to_text(const Camera& camera) {
    std::string text = version_row("camkit camera") + vector_row("position", camera.precise_position()) +
                       vector_row("forward", camera.precise_forward()) +
                       vector_row("right", camera.precise_right());
    for (const std::string& row : setting_rows(camera)) text += row;
    return text + "end\n";
}

std::string to_text(const Path& path) {
    std::string text = version_row("camkit path") + "# key: time, position, forward, right\n";
    SettingRows written;
    for (std::size_t i = 0; i < path.size(); ++i) {
        const Camera camera = path.key(i);
        if (i == 0 || !same_settings(camera, path.key(i - 1))) {
            SettingRows rows = setting_rows(camera);
            for (std::size_t row = 0; row < rows.size(); ++row) {
                if (rows[row] != written[row]) text += rows[row];
            }
            written = std::move(rows);
        }
        const glm::dvec3 p = camera.precise_position();
        const glm::dvec3 f = camera.precise_forward();
        const glm::dvec3 r = camera.precise_right();
        text += number_row("key", {path.key_time(i), p.x, p.y, p.z, f.x, f.y, f.z, r.x, r.y, r.z});
    }
    text += "end\n";
    return text;
}

CAMKIT_NAMESPACE_END
