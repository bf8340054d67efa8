// Writes and reads the text format of docs/formats.md. Saved files depend on every keyword in this file.
#include <camera/path/text.hpp>

#include "../path/blend.hpp"
#include "rows.hpp"

#include <array>
#include <bitset>
#include <charconv>

CAMKIT_NAMESPACE_BEGIN
namespace {

using detail::Rows;

// The rows that describe a camera.
constexpr std::string_view field_words[] = {
    // A path has keyframes in place of the first three rows.
    "position",
    "forward",
    "right",
    "world_up",
    "focus_distance",
    "projection",
    "fov",
    "orthographic_height",
    "clip_planes",
    "viewport",
    "clip_space",
    "reversed_z",
    "shift",
    "pixel_aspect",
    "planes_follow_focus",
    "viewport_set_by",
    "scene",
    "clip_space_is_set",
    "reversed_z_is_set"};
constexpr std::size_t pose_field_count = 3;
// Each format version has this many of those rows, counted from the first.
constexpr std::size_t fields_in_version[] = {12, 14, 16, 17, 19, 17};
constexpr int newest_text_version = 6;

// Each list is in the order of its enumeration.
constexpr std::array<std::string_view, 3> projection_words = {"perspective", "infinite_perspective",
                                                              "orthographic"};
constexpr std::array<std::string_view, 3> clip_space_words = {"opengl", "direct3d", "vulkan"};
constexpr std::array<std::string_view, 3> viewport_source_words = {"nothing", "calibration", "app"};
constexpr std::array<std::string_view, 2> yes_no_words = {"no", "yes"};
constexpr std::array<std::string_view, 2> fov_axis_words = {"vertical", "horizontal"};

// ---- Writing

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
    const std::string name = "fov " + std::string(fov_axis_words[lens.fov_is_horizontal ? 1 : 0]);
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

using SettingRows = std::array<std::string, 14>;

SettingRows setting_rows(const Camera& camera) {
    const Lens& lens = camera.lens();
    const detail::LensState& values = detail::Access::state(lens);
    // Automatic clip planes are saved as the default values, so that the reader can detect edited values.
    const detail::LensState planes = values.has_automatic_planes ? detail::LensState() : values;
    return {vector_row("world_up", camera.precise_world_up()),
            number_row("focus_distance", {camera.focus_distance()}),
            word_row("projection", projection_words, values.projection),
            fov_row(values),
            number_row("orthographic_height", {values.height}),
            number_row("clip_planes", {planes.near_plane, planes.far_plane}),
            number_row("viewport", {lens.viewport().x, lens.viewport().y}),
            word_row("clip_space", clip_space_words, lens.clip_space()),
            word_row("reversed_z", yes_no_words, lens.reversed_z()),
            number_row("shift", {values.shift.x, values.shift.y}),
            number_row("pixel_aspect", {values.pixel_aspect}),
            word_row("planes_follow_focus", yes_no_words, values.has_automatic_planes),
            word_row("viewport_set_by", viewport_source_words, values.viewport_set_by),
            scene_row(camera.scene())};
}

// ---- Reading

// Collects the values of rows. complete() builds the camera from those values.
class CameraReader {
public:
    CameraReader(Rows& rows, std::size_t version, bool in_path)
        : rows_(rows),
          first_field_(in_path ? pose_field_count : 0),
          field_count_(fields_in_version[version - 1]) {
        // Versions 1 and 2 lack these two rows. Their clip planes and viewport count as set by the app.
        lens_.has_automatic_planes = false;
        lens_.viewport_set_by = detail::ViewportSource::app;
    }

    bool read_field() {
        const auto index = static_cast<std::size_t>(
            std::find(std::begin(field_words), std::end(field_words), rows_[0]) - field_words);
        if (index < first_field_ || index >= field_count_) {
            return rows_.fail("unknown row " + detail::quoted_field(rows_[0]));
        }
        if (given_since_key_[index]) return rows_.fail(detail::quoted_field(rows_[0]) + " is given twice");
        ever_given_[index] = true;
        given_since_key_[index] = true;
        return read_value(rows_[0]);
    }

    bool read_keyframe(Path& path) {
        double v[10];
        if (!rows_.numbers(1, v, 10, "key, time, position, forward, right")) return false;
        forward_ = {v[4], v[5], v[6]};
        right_ = {v[7], v[8], v[9]};
        return place({v[1], v[2], v[3]}) && complete() && rows_.add_keyframe(path, v[0], camera_);
    }

    // Runs the checks that need several rows, and applies the rows to the camera.
    bool complete() {
        if (given_since_key_.any() || ever_given_.none()) {
            for (std::size_t i = first_field_; i < field_count_; ++i) {
                if (!ever_given_[i]) {
                    return rows_.fail(detail::quoted_field(field_words[i]) + " is missing above this line");
                }
            }
            if (!require(detail::is_near_plane(lens_.near_plane, lens_.projection), "the near plane",
                         detail::near_plane_rule)) {
                return false;
            }
            // Someone who edits clip_planes wants those values, even if planes_follow_focus is still "yes".
            detail::LensState lens = lens_;
            const detail::LensState unset;
            lens.has_automatic_planes = lens.has_automatic_planes && lens.near_plane == unset.near_plane &&
                                        lens.far_plane == unset.far_plane;
            detail::Access::set_lens_state(camera_, lens);
            given_since_key_.reset();
        }
        const auto forward = detail::to_unit(forward_);
        const auto right = detail::to_unit(right_);
        return require(forward && right && std::abs(glm::dot(*forward, *right)) < 0.02 &&
                           detail::Access::set_axes(camera_, forward_, right_),
                       "forward and right", "perpendicular and not zero");
    }

    const Camera& camera() const { return camera_; }

private:
    bool read_value(std::string_view name) {
        if (name == "fov") return read_fov();
        if (name == "scene") return read_scene();
        return read_numbers(name) || (!rows_.failed() && read_word(name));
    }

    // Returns false if the row is invalid, or is not a row of numbers.
    bool read_numbers(std::string_view name) {
        using namespace detail;
        double v[3] = {};
        const auto is_row = [&](std::string_view row, std::size_t count, const char* values) {
            return name == row && rows_.numbers(1, v, count, (std::string(row) + ", " + values).c_str());
        };
        const auto xyz = [&] { return glm::dvec3(v[0], v[1], v[2]); };
        if (is_row("position", 3, "x, y, z")) return place(xyz());
        if (is_row("world_up", 3, "x, y, z")) {
            return require(to_unit(xyz()).has_value(), "world up", "other than zero") &&
                   camera_.set_world_up(xyz());
        }
        if (is_row("focus_distance", 1, "distance")) {
            return require(is_length(v[0]), "the focus distance", length_rule) &&
                   camera_.set_focus_distance(v[0]);
        }
        if (is_row("forward", 3, "x, y, z")) return store(forward_, xyz());
        if (is_row("right", 3, "x, y, z")) return store(right_, xyz());
        if (is_row("orthographic_height", 1, "height")) {
            return require(is_length(v[0]), "the height", length_rule) && store(lens_.height, v[0]);
        }
        if (is_row("clip_planes", 2, "near, far")) {
            return require(is_far_plane(v[1], v[0]), "the far plane", far_plane_rule) &&
                   store(lens_.near_plane, v[0]) && store(lens_.far_plane, v[1]);
        }
        if (is_row("viewport", 2, "width, height")) {
            return require(is_viewport_side(v[0]) && is_viewport_side(v[1]), "each side", viewport_rule) &&
                   store(lens_.viewport, {v[0], v[1]});
        }
        if (is_row("shift", 2, "right, down")) {
            return require(is_shift({v[0], v[1]}), "the shift", shift_rule) &&
                   store(lens_.shift, {v[0], v[1]});
        }
        return is_row("pixel_aspect", 1, "ratio") &&
               require(is_pixel_aspect(v[0]), "the pixel aspect", pixel_aspect_rule) &&
               store(lens_.pixel_aspect, v[0]);
    }

    bool read_word(std::string_view name) {
        if (!rows_.numbers(2, nullptr, 0, "a name and one word")) return false;
        if (name == "projection") return word(1, projection_words, lens_.projection);
        if (name == "clip_space") return word(1, clip_space_words, lens_.clip_space);
        if (name == "viewport_set_by") return word(1, viewport_source_words, lens_.viewport_set_by);
        if (name == "reversed_z") return word(1, yes_no_words, lens_.reversed_z);
        if (name == "planes_follow_focus") return word(1, yes_no_words, lens_.has_automatic_planes);
        bool unused = false;  // The two "_is_set" rows of version 5 do not affect the picture.
        return word(1, yes_no_words, unused);
    }

    bool read_fov() {
        constexpr std::array<std::string_view, 2> units = {"degrees", "radians"};
        double value = 0;
        bool is_radians = false;
        return rows_.numbers(3, &value, 1, "fov, vertical or horizontal, degrees or radians, angle") &&
               word(1, fov_axis_words, lens_.fov_is_horizontal) && word(2, units, is_radians) &&
               store(lens_.fov, is_radians ? Angle::radians(value) : Angle::degrees(value)) &&
               require(detail::is_fov(lens_.fov), "the field of view", detail::fov_rule);
    }

    bool read_scene() {
        if (rows_[1] == "none") return rows_.numbers(2, nullptr, 0, "scene, none") && camera_.set_scene({});
        double v[6];
        if (!rows_.numbers(1, v, 6, "scene, low x, y, z, high x, y, z")) return false;
        const Box scene{glm::vec3(v[0], v[1], v[2]), glm::vec3(v[3], v[4], v[5])};
        return require(detail::is_scene(scene), "the scene", detail::scene_rule) && camera_.set_scene(scene);
    }

    // Reads a field that must be one of `words`. Its index in that list becomes the value of `choice`.
    template <typename Words, typename Choice>
    bool word(std::size_t field, const Words& words, Choice& choice) {
        const auto found = std::find(words.begin(), words.end(), rows_[field]);
        if (found != words.end()) return store(choice, static_cast<Choice>(found - words.begin()));
        std::string list;
        for (const std::string_view each : words) list += (list.empty() ? "" : ", ") + std::string(each);
        return rows_.fail(detail::quoted_field(rows_[field]) + " must be one of " + list);
    }

    template <typename T>
    static bool store(T& member, const T& value) {
        member = value;
        return true;
    }

    bool place(const glm::dvec3& position) {
        return require(detail::is_within(position, detail::max_length), "the position", "within 1e18") &&
               camera_.set_position(position);
    }

    bool require(bool is_valid, const char* what, const char* rule) {
        return is_valid || rows_.fail(std::string(what) + " must be " + rule);
    }

    Rows& rows_;
    std::size_t first_field_;
    std::size_t field_count_;
    Camera camera_;
    detail::LensState lens_;
    glm::dvec3 forward_{0, 0, 0};
    glm::dvec3 right_{0, 0, 0};
    std::bitset<std::size(field_words)> ever_given_;
    std::bitset<std::size(field_words)> given_since_key_;
};

// Reads "camkit KIND VERSION", after any title.
bool read_version_row(Rows& rows, const std::string& kind, std::size_t& version) {
    const auto is_version_row = [&] {
        return rows[0] == "camkit" && (rows[1] == "camera" || rows[1] == "path") &&
               detail::parse_number(rows[2]);
    };
    Rows ahead = rows;
    rows.next();
    for (int titles = 0; !is_version_row(); ++titles) {
        if (titles == detail::max_title_rows || !rows.next()) {
            ahead.next();
            rows = ahead;
            return rows.fail("this is not a camkit " + kind + " file, which starts with 'camkit " + kind +
                             " " + std::to_string(newest_text_version) + "'");
        }
    }
    if (rows[1] != kind) return rows.fail("this file contains a " + std::string(rows[1]) + ", not a " + kind);
    const double given = detail::parse_number(rows[2]).value_or(0);
    if (given < 1 || given > newest_text_version || given != std::floor(given)) {
        return rows.fail("format version " + detail::number_text(given) +
                         (given > newest_text_version ? " is newer than" : " is not one of") +
                         " versions 1 to " + std::to_string(newest_text_version) +
                         ", which this camkit reads");
    }
    version = static_cast<std::size_t>(given);
    return rows.numbers(3, nullptr, 0, "camkit, kind, version");
}

// Moves to the next row of the body. The row "end" shows that the file was not cut short.
bool next_before_end(Rows& rows) {
    if (!rows.next()) return rows.fail("the text stops before 'end'; the file may have been cut short");
    return rows[0] != "end";
}

void check_end(Rows& rows) {
    rows.numbers(1, nullptr, 0, "end");
    if (rows.next()) rows.fail(detail::quoted_field(rows[0]) + " comes after 'end'");
}

}  // namespace

std::string to_text(const Camera& camera) {
    std::string text = number_row("camkit camera", {newest_text_version}) +
                       vector_row("position", camera.precise_position()) +
                       vector_row("forward", camera.precise_forward()) +
                       vector_row("right", camera.precise_right());
    for (const std::string& row : setting_rows(camera)) text += row;
    return text + "end\n";
}

std::string to_text(const Path& path) {
    std::string text =
        number_row("camkit path", {newest_text_version}) + "# key: time, position, forward, right\n";
    SettingRows written;
    for (std::size_t i = 0; i < path.size(); ++i) {
        const Camera camera = path.key(i);
        const Camera before = path.key(i > 0 ? i - 1 : 0);
        if (i == 0 || !detail::have_same_setup(camera, before) ||
            camera.focus_distance() != before.focus_distance()) {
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
    return std::move(text) + "end\n";
}

std::optional<Camera> camera_from_text(std::string_view text, std::string* error) {
    Rows rows(text);
    std::size_t version = 0;
    if (!read_version_row(rows, "camera", version)) return rows.finish(Camera(), error);
    CameraReader reader(rows, version, false);
    while (next_before_end(rows)) reader.read_field();
    if (!rows.failed() && reader.complete()) check_end(rows);
    return rows.finish(reader.camera(), error);
}

std::optional<Path> path_from_text(std::string_view text, std::string* error) {
    Rows rows(text);
    std::size_t version = 0;
    Path path;
    if (read_version_row(rows, "path", version) && rows.count_keyframes("key")) {
        CameraReader reader(rows, version, true);
        while (next_before_end(rows)) rows[0] == "key" ? reader.read_keyframe(path) : reader.read_field();
        check_end(rows);
    }
    return rows.finish(std::move(path), error);
}

CAMKIT_NAMESPACE_END
