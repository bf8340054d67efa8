#include <camera/path/text.hpp>

#include "../camera/ranges.hpp"
#include "rows.hpp"
#include "text_format.hpp"

#include <bitset>

CAMKIT_NAMESPACE_BEGIN
namespace {

using detail::Rows;

// The rows that describe a camera. A path has keyframes in place of the first three rows.
enum class Field {
    position,
    forward,
    right,
    world_up,
    focus_distance,
    projection,
    fov,
    orthographic_height,
    clip_planes,
    viewport,
    clip_space,
    reversed_z,
    shift,
    pixel_aspect,
    has_automatic_planes,
    viewport_set_by,
    scene,
    clip_space_is_set,
    reversed_z_is_set
};
constexpr std::array<std::string_view, 19> field_words = {
    // This list is in the order of Field.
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
// The number of those rows in each format version.
constexpr std::array<std::size_t, detail::newest_text_version> fields_in_version = {12, 14, 16, 17, 19, 17};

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
            std::find(field_words.begin(), field_words.end(), rows_[0]) - field_words.begin());
        if (index < first_field_ || index >= field_count_) {
            return rows_.fail("unknown row " + detail::quoted_field(rows_[0]));
        }
        if (given_since_key_[index]) return rows_.fail(detail::quoted_field(rows_[0]) + " is given twice");
        ever_given_[index] = true;
        given_since_key_[index] = true;
        return read_value(static_cast<Field>(index));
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
    bool read_value(Field field) {
        glm::dvec3 v(0.0);
        const auto read = [&](std::size_t count, const char* what) {
            double values[3] = {};
            const bool good = rows_.numbers(1, values, count, what);
            v = {values[0], values[1], values[2]};
            return good;
        };
        switch (field) {
            case Field::position:
                return read(3, "position, x, y, z") && place(v);
            case Field::forward:
                return read(3, "forward, x, y, z") && store(forward_, v);
            case Field::right:
                return read(3, "right, x, y, z") && store(right_, v);
            case Field::world_up:
                return read(3, "world_up, x, y, z") &&
                       require(detail::to_unit(v).has_value(), "world up", "other than zero") &&
                       camera_.set_world_up(v);
            case Field::focus_distance:
                return read(1, "focus_distance, distance") &&
                       require(detail::is_length(v.x), "the focus distance", detail::length_rule) &&
                       camera_.set_focus_distance(v.x);
            case Field::orthographic_height:
                return read(1, "orthographic_height, height") &&
                       require(detail::is_length(v.x), "the height", detail::length_rule) &&
                       store(lens_.height, v.x);
            case Field::clip_planes:
                return read(2, "clip_planes, near, far") &&
                       require(detail::is_far_plane(v.y, v.x), "the far plane", detail::far_plane_rule) &&
                       store(lens_.near_plane, v.x) && store(lens_.far_plane, v.y);
            case Field::viewport:
                return read(2, "viewport, width, height") &&
                       require(detail::is_viewport_side(v.x) && detail::is_viewport_side(v.y), "each side",
                               detail::viewport_rule) &&
                       store(lens_.viewport, glm::dvec2(v));
            case Field::shift:
                return read(2, "shift, right, down") &&
                       require(detail::is_shift(glm::dvec2(v)), "the shift", detail::shift_rule) &&
                       store(lens_.shift, glm::dvec2(v));
            case Field::pixel_aspect:
                return read(1, "pixel_aspect, ratio") &&
                       require(detail::is_pixel_aspect(v.x), "the pixel aspect", detail::pixel_aspect_rule) &&
                       store(lens_.pixel_aspect, v.x);
            case Field::fov:
                return read_fov();
            case Field::scene:
                return read_scene();
            case Field::projection:
                lens_.projection = static_cast<Projection>(only_word(detail::projection_words));
                break;
            case Field::clip_space:
                lens_.clip_space = static_cast<ClipSpace>(only_word(detail::clip_space_words));
                break;
            case Field::has_automatic_planes:
                lens_.has_automatic_planes = is_yes();
                break;
            case Field::viewport_set_by:
                lens_.viewport_set_by =
                    static_cast<detail::ViewportSource>(only_word(detail::viewport_source_words));
                break;
            case Field::reversed_z:
                lens_.reversed_z = is_yes();
                break;
            case Field::clip_space_is_set:
            case Field::reversed_z_is_set:
                is_yes();  // These two rows of version 5 are checked, but do not affect the picture.
                break;
        }
        return !rows_.failed();
    }

    bool read_fov() {
        constexpr std::array<std::string_view, 2> units = {"degrees", "radians"};
        double value = 0;
        if (!rows_.numbers(3, &value, 1, "fov, vertical or horizontal, degrees or radians, angle")) {
            return false;
        }
        lens_.fov_is_horizontal = word(1, detail::fov_axis_words) == 1;
        lens_.fov = word(2, units) == 0 ? Angle::degrees(value) : Angle::radians(value);
        return !rows_.failed() && require(detail::is_fov(lens_.fov), "the field of view", detail::fov_rule);
    }

    bool read_scene() {
        if (rows_[1] == "none") return rows_.numbers(2, nullptr, 0, "scene, none") && camera_.set_scene({});
        double v[6];
        if (!rows_.numbers(1, v, 6, "scene, low x, y, z, high x, y, z")) return false;
        const Box scene{glm::vec3(v[0], v[1], v[2]), glm::vec3(v[3], v[4], v[5])};
        return require(detail::is_scene(scene), "the scene", detail::scene_rule) && camera_.set_scene(scene);
    }

    // Returns the index of the field in `words`. An unknown word is an error, and gives 0.
    template <typename Words>
    int word(std::size_t field, const Words& words) {
        const auto found = std::find(words.begin(), words.end(), rows_[field]);
        if (found != words.end()) return static_cast<int>(found - words.begin());
        std::string choices;
        for (const std::string_view choice : words) {
            choices += (choices.empty() ? "" : ", ") + std::string(choice);
        }
        rows_.fail(detail::quoted_field(rows_[field]) + " must be one of " + choices);
        return 0;
    }

    template <typename Words>
    int only_word(const Words& words) {
        return rows_.numbers(2, nullptr, 0, "a name and one word") ? word(1, words) : 0;
    }

    bool is_yes() { return only_word(detail::yes_no_words) == 1; }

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
    std::bitset<field_words.size()> ever_given_;
    std::bitset<field_words.size()> given_since_key_;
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
                             " " + std::to_string(detail::newest_text_version) + "'");
        }
    }
    if (rows[1] != kind) return rows.fail("this file contains a " + std::string(rows[1]) + ", not a " + kind);
    const double given = detail::parse_number(rows[2]).value_or(0);
    if (given < 1 || given > detail::newest_text_version || given != std::floor(given)) {
        return rows.fail("format version " + detail::number_text(given) +
                         (given > detail::newest_text_version ? " is newer than" : " is not one of") +
                         " versions 1 to " + std::to_string(detail::newest_text_version) +
                         ", which this camkit reads");
    }
    version = static_cast<std::size_t>(given);
    return rows.numbers(3, nullptr, 0, "camkit, kind, version");
}

// Calls `read_row` up to the row "end", which shows that the file was not cut short.
template <typename ReadRow>
bool read_body(Rows& rows, ReadRow read_row) {
    while (rows.next()) {
        if (rows[0] == "end") return rows.numbers(1, nullptr, 0, "end");
        if (!read_row()) return false;
    }
    return rows.fail("the text stops before 'end'; the file may have been cut short");
}

void expect_no_more(Rows& rows) {
    if (rows.next()) rows.fail(detail::quoted_field(rows[0]) + " comes after 'end'");
}

}  // namespace

std::optional<Camera> camera_from_text(std::string_view text, std::string* error) {
    Rows rows(text);
    std::size_t version = 0;
    if (!read_version_row(rows, "camera", version)) return rows.finish(Camera(), error);
    CameraReader reader(rows, version, false);
    if (read_body(rows, [&] { return reader.read_field(); }) && reader.complete()) expect_no_more(rows);
    return rows.finish(reader.camera(), error);
}

std::optional<Path> path_from_text(std::string_view text, std::string* error) {
    Rows rows(text);
    std::size_t version = 0;
    Path path;
    if (read_version_row(rows, "path", version) && rows.count_keyframes("key")) {
        CameraReader reader(rows, version, true);
        if (read_body(rows,
                      [&] { return rows[0] == "key" ? reader.read_keyframe(path) : reader.read_field(); })) {
            expect_no_more(rows);
        }
    }
    return rows.finish(std::move(path), error);
}

CAMKIT_NAMESPACE_END
