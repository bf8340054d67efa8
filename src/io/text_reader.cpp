#include <camera/path/text.hpp>

#include "../camera/ranges.hpp"
#include "rows.hpp"
#include "text_format.hpp"

#include <set>

CAMKIT_NAMESPACE_BEGIN
namespace {

using detail::newest_text_version;
using detail::Rows;

// Collects the values of rows. complete() builds the camera from those values.
class CameraReader {
public:
    CameraReader(Rows& rows, int version, bool is_in_path)
        : rows_(rows), version_(version), is_in_path_(is_in_path) {
        // Versions 1 and 2 lack these two rows. Their clip planes and viewport count as set by the app.
        values_.lens.has_automatic_planes = false;
        values_.lens.viewport_set_by = detail::ViewportSource::app;
    }

    bool read_row() {
        const std::string_view name = rows_[0];
        if (!given_since_keyframe_.insert(name).second) {
            return rows_.fail(detail::quoted_field(name) + " is given twice");
        }
        const auto read_if_named = [&](const char* row, const char* description, auto&&... fields) {
            if (row != name) return;
            ever_given_.insert(name);
            const std::size_t size = name == "scene" && rows_[1] != "none" ? 7 : 1 + sizeof...(fields);
            std::size_t index = 0;
            if (rows_.require_size(size, std::string(name) + ", " + description)) {
                (read_field(++index, fields), ...);
            }
        };
        for_each_row(values_, version_, is_in_path_, read_if_named);
        if (ever_given_.count(name) == 0) return rows_.fail("unknown row " + detail::quoted_field(name));
        return check_ranges();
    }

    bool read_keyframe(Path& path) {
        if (!rows_.require_size(11, "key, time, position, forward, right")) return false;
        double time = 0;
        read_field(1, time);
        values_.position = vector_at(2);
        values_.forward = vector_at(5);
        values_.right = vector_at(8);
        return check_ranges() && complete() && rows_.add_keyframe(path, time, camera_);
    }

    // Runs the checks that need several rows, and applies the rows to the camera.
    bool complete() {
        if ((!given_since_keyframe_.empty() || ever_given_.empty()) && !apply_setup()) return false;
        camera_.set_position(values_.position);
        const auto forward = detail::to_unit(values_.forward);
        const auto right = detail::to_unit(values_.right);
        return require(forward && right && std::abs(glm::dot(*forward, *right)) < 0.02 &&
                           detail::Access::set_axes(camera_, values_.forward, values_.right),
                       "forward and right", "perpendicular and not zero");
    }

    const Camera& camera() const { return camera_; }

private:
    void read_field(std::size_t index, double& number) { rows_.number(index, number); }

    template <typename Choice>
    void read_field(std::size_t index, const detail::Word<Choice>& word) {
        std::string list;
        for (std::size_t i = 0; i < word.words.size() && !word.words[i].empty(); ++i) {
            word.choice = static_cast<Choice>(i);
            if (rows_[index] == word.words[i]) return;
            list.append(i > 0 ? ", " : "").append(word.words[i]);
        }
        rows_.fail(detail::quoted_field(rows_[index]) + " must be one of " + list);
    }

    void read_field(std::size_t index, std::optional<Box>& box) {
        box.reset();
        if (rows_[index] != "none") box = Box{glm::vec3(vector_at(index)), glm::vec3(vector_at(index + 3))};
    }

    glm::dvec3 vector_at(std::size_t index) {
        glm::dvec3 vector(0.0);
        for (glm::length_t axis = 0; axis < 3; ++axis) read_field(index++, vector[axis]);
        return vector;
    }

    Angle fov() const {
        return values_.fov_is_in_radians ? Angle::radians(values_.fov) : Angle::degrees(values_.fov);
    }

    // All values were in range before the current row, so an error here belongs to that row.
    bool check_ranges() {
        using namespace detail;
        const LensState& lens = values_.lens;
        return !rows_.failed() &&
               require(is_within(values_.position, max_length), "the position", "within 1e18") &&
               require(to_unit(values_.world_up).has_value(), "world up", "other than zero") &&
               require(is_length(values_.focus_distance), "the focus distance", length_rule) &&
               require(is_fov(fov()), "the field of view", fov_rule) &&
               require(is_length(lens.height), "the height", length_rule) &&
               require(is_far_plane(lens.far_plane, lens.near_plane), "the far plane", far_plane_rule) &&
               require(is_viewport_side(lens.viewport.x) && is_viewport_side(lens.viewport.y), "each side",
                       viewport_rule) &&
               require(is_shift(lens.shift), "the shift", shift_rule) &&
               require(is_pixel_aspect(lens.pixel_aspect), "the pixel aspect", pixel_aspect_rule) &&
               require(!values_.scene || is_scene(*values_.scene), "the scene", scene_rule);
    }

    // Applies every row except the pose.
    bool apply_setup() {
        given_since_keyframe_.clear();
        for_each_row(values_, version_, is_in_path_, [&](const char* row, const auto&... /*unused*/) {
            if (ever_given_.count(row) > 0) return;
            rows_.fail(detail::quoted_field(row) + " is missing above this line");
        });
        detail::LensState lens = values_.lens;
        lens.fov = fov();
        // Someone who edits clip_planes wants those values, even if planes_follow_focus is still "yes".
        const detail::LensState unset;
        const bool is_edited = lens.near_plane != unset.near_plane || lens.far_plane != unset.far_plane;
        if (is_edited) lens.has_automatic_planes = false;
        detail::Access::set_lens_state(camera_, lens);
        camera_.set_world_up(values_.world_up);
        camera_.set_focus_distance(values_.focus_distance);
        camera_.set_scene(values_.scene);
        return !rows_.failed() && require(detail::is_near_plane(lens.near_plane, lens.projection),
                                          "the near plane", detail::near_plane_rule);
    }

    bool require(bool is_valid, const char* what, const char* rule) {
        return is_valid || rows_.fail(std::string(what) + " must be " + rule);
    }

    Rows& rows_;
    int version_;
    bool is_in_path_;
    detail::CameraValues values_;
    Camera camera_;
    std::set<std::string_view> ever_given_, given_since_keyframe_;
};

// Reads "camkit KIND VERSION", after any title.
bool read_version_row(Rows& rows, const std::string& kind, int& version) {
    const auto is_version_row = [&] {
        return rows[0] == "camkit" && (rows[1] == "camera" || rows[1] == "path") &&
               detail::parse_number(rows[2]);
    };
    rows.next();
    const std::size_t first_line = rows.line_number();
    for (int titles = 0; !is_version_row(); ++titles) {
        if (titles < detail::max_title_rows && rows.next()) continue;
        return rows.fail_at(first_line, "this is not a camkit " + kind + " file, which starts with 'camkit " +
                                            kind + " " + std::to_string(newest_text_version) + "'");
    }
    if (rows[1] != kind) return rows.fail("this file contains a " + std::string(rows[1]) + ", not a " + kind);
    const double given = detail::parse_number(rows[2]).value_or(0);
    if (given < 1 || given > newest_text_version || given != std::floor(given)) {
        return rows.fail("format version " + detail::number_text(given) +
                         (given > newest_text_version ? " is newer than" : " is not one of") +
                         " versions 1 to " + std::to_string(newest_text_version) +
                         ", which this camkit reads");
    }
    version = static_cast<int>(given);
    return rows.require_size(3, "camkit, kind, version");
}

// Moves to the next row of the body. The row "end" shows that the file was not cut short.
bool next_before_end(Rows& rows) {
    if (!rows.next()) return rows.fail("the text stops before 'end'; the file may have been cut short");
    return rows[0] != "end";
}

void check_end(Rows& rows) {
    rows.require_size(1, "end");
    if (rows.next()) rows.fail(detail::quoted_field(rows[0]) + " comes after 'end'");
}

}  // namespace

std::optional<Camera> camera_from_text(std::string_view text, std::string* error) {
    Rows rows(text);
    int version = 0;
    if (!read_version_row(rows, "camera", version)) return rows.finish(Camera(), error);
    CameraReader reader(rows, version, false);
    while (next_before_end(rows)) reader.read_row();
    if (!rows.failed() && reader.complete()) check_end(rows);
    return rows.finish(reader.camera(), error);
}

std::optional<Path> path_from_text(std::string_view text, std::string* error) {
    Rows rows(text);
    int version = 0;
    Path path;
    if (read_version_row(rows, "path", version) && rows.count_keyframes("key")) {
        CameraReader reader(rows, version, true);
        while (next_before_end(rows)) rows[0] == "key" ? reader.read_keyframe(path) : reader.read_row();
        check_end(rows);
    }
    return rows.finish(std::move(path), error);
}

CAMKIT_NAMESPACE_END
