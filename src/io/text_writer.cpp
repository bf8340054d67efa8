#include <camera/path/text.hpp>

#include "../path/blend.hpp"
#include "numbers.hpp"
#include "text_format.hpp"

#include <charconv>
#include <utility>

CAMKIT_NAMESPACE_BEGIN
namespace {

detail::CameraValues values_of(const Camera& camera) {
    detail::CameraValues values{camera.precise_position(), camera.precise_forward(), camera.precise_right(),
                                camera.precise_world_up(), camera.focus_distance()};
    values.scene = camera.scene();
    detail::LensState& lens = values.lens = detail::Access::state(camera.lens());
    // Automatic clip planes are saved as the default values, so that the reader can detect edited values.
    if (lens.has_automatic_planes) lens.near_plane = detail::LensState().near_plane;
    if (lens.has_automatic_planes) lens.far_plane = detail::LensState().far_plane;

    // The angle is written in degrees if a short number of degrees reads back exactly.
    std::array<char, 32> rounded{};
    std::to_chars(&rounded.front(), &rounded.back(), lens.fov.in_degrees(), std::chars_format::general, 12);
    const double degrees = detail::parse_number(rounded.data()).value_or(0);
    values.fov_is_in_radians = Angle::degrees(degrees) != lens.fov;
    values.fov = values.fov_is_in_radians ? lens.fov.in_radians() : degrees;
    return values;
}

void append_field(std::string& row, double number) {
    detail::append_numbers(row, {number});
}

template <typename Choice>
void append_field(std::string& row, const detail::Word<Choice>& word) {
    row.append(" ").append(word.words[static_cast<std::size_t>(word.choice)]);
}

void append_field(std::string& row, const std::optional<Box>& box) {
    if (!box) row += " none";
    for (glm::length_t i = 0; box && i < 6; ++i) append_field(row, i < 3 ? box->low[i] : box->high[i - 3]);
}

// Appends the camera's rows, except for those that equal the row that was last `written` in their place.
void append_rows(std::string& text, const Camera& camera, bool is_in_path,
                 std::vector<std::string>& written) {
    detail::CameraValues values = values_of(camera);
    std::size_t place = 0;
    const auto append_row = [&](std::string row, const char* /*description*/, const auto&... fields) {
        (append_field(row, fields), ...);
        if (place == written.size()) written.emplace_back();
        if (std::exchange(written[place++], row) != row) text += row + "\n";
    };
    for_each_row(values, detail::newest_text_version, is_in_path, append_row);
}

}  // namespace

std::string to_text(const Camera& camera) {
    std::string text = "camkit camera " + std::to_string(detail::newest_text_version) + "\n";
    std::vector<std::string> written;
    append_rows(text, camera, false, written);
    return text + "end\n";
}

std::string to_text(const Path& path) {
    std::string text = "camkit path " + std::to_string(detail::newest_text_version) +
                       "\n# key: time, position, forward, right\n";
    std::vector<std::string> written;
    for (std::size_t i = 0; i < path.size(); ++i) {
        const Camera camera = path.key(i);
        const Camera before = path.key(i > 0 ? i - 1 : 0);
        if (i == 0 || !detail::have_same_setup(camera, before) ||
            camera.focus_distance() != before.focus_distance()) {
            append_rows(text, camera, true, written);
        }
        const glm::dvec3 p = camera.precise_position();
        const glm::dvec3 f = camera.precise_forward();
        const glm::dvec3 r = camera.precise_right();
        text += "key";
        detail::append_numbers(text, {path.key_time(i), p.x, p.y, p.z, f.x, f.y, f.z, r.x, r.y, r.z});
        text += '\n';
    }
    return std::move(text) + "end\n";
}

CAMKIT_NAMESPACE_END
