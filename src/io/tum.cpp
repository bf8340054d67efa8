#include <camera/path/tum.hpp>

#include "../camera/report.hpp"
#include "../path/spline.hpp"
#include "tum_header.hpp"

CAMKIT_NAMESPACE_BEGIN
namespace {

using detail::contains;
using detail::header_advice;
using detail::max_quaternion_error;
using detail::parse_number;
using detail::tum_columns;

constexpr const char* time_unit_advice =
    "give its unit in a header row, such as: timestamp[ms] tx ty tz qx qy qz qw (or s, us, ns)";
constexpr const char* colmap_message =
    "this is COLMAP's images.txt, whose poses are world-to-camera and have no times; convert it to "
    "TUM rows of camera-to-world poses (a program can use the recipe from_colmap, and to_tum)";

// Some other formats hold poses too, and reordering their columns would give wrong results. These two
// functions return an error message for such a format, or an empty string.
std::string other_format_of_text(std::string_view text) {
    const std::string_view top = text.substr(0, 4000);
    const std::size_t first = top.find_first_not_of(" \t\r\n\xEF\xBB\xBF");
    if (first != std::string_view::npos && contains("{[", top.substr(first, 1)) && contains(top, "\":")) {
        if (!contains(text, "\"transform_matrix\"")) {
            return std::string("this is JSON; convert it to rows of ") + tum_columns;
        }
        return "this is NeRF's transforms.json, which has no times; convert it to TUM rows (a program can "
               "use the recipe from_nerf, and to_tum)";
    }
    if (contains(top, "IMAGE_ID") && contains(top, "CAMERA_ID")) return colmap_message;
    if (contains(top, "POINT3D_ID") && contains(top, "TRACK")) {
        return "this is COLMAP's points3D.txt, which holds points and no poses; to see them, export the "
               "model as PLY";
    }
    return detail::starts_with(top, "camkit path") ? "this is a camkit path; read it with path_from_text"
                                                   : "";
}

std::string other_format_of_row(const detail::Rows& rows) {
    std::vector<double> v;
    while (const auto value = parse_number(rows[v.size()])) v.push_back(*value);
    const bool is_all_numbers = v.size() == rows.size();
    if (is_all_numbers && v.size() == 7 && rows.fields_found() == "7") {
        return std::string("expected 8 fields (") + tum_columns + "), found 7; the time seems to be missing";
    }
    if (is_all_numbers && v.size() == 16) {
        return std::string("rows of 16 numbers are 4x4 matrices; convert them to rows of ") + tum_columns;
    }
    if (is_all_numbers && v.size() == 12 &&
        detail::is_rotation(glm::dmat3(v[0], v[1], v[2], v[4], v[5], v[6], v[8], v[9], v[10]))) {
        return "these are KITTI poses, which are matrices with no times; convert them and their times.txt to "
               "TUM, as the script kitti_poses_and_timestamps_to_trajectory.py of the tool evo does";
    }
    const bool is_colmap = v.size() == 9 && !is_all_numbers &&
                           std::abs(glm::length(glm::dvec4(v[1], v[2], v[3], v[4])) - 1) < 0.01;
    return is_colmap ? colmap_message : "";
}

// Counts the characters after the decimal mark, including any exponent.
std::size_t decimals_of(std::string_view number) {
    const std::size_t mark = number.find_first_of(".,");
    return mark == std::string_view::npos ? 0 : number.size() - mark - 1;
}

class TumReader {
public:
    TumReader(std::string_view text, const glm::dvec3& world_up)
        : text_(text), rows_(text, detail::Cells::may_be_text) {
        camera_.set_world_up(world_up);
    }

    std::optional<Path> read(std::string* error) {
        if (fail_unless_empty(other_format_of_text(text_)) && next_pose_row() &&
            (columns_.header_line > 0 || fail_unless_empty(other_format_of_row(rows_))) &&
            rows_.count_keyframes("")) {
            while (read_pose() && next_pose_row()) continue;
        }
        if (path_.size() == 0) rows_.fail(std::string("there are no poses; expected rows of ") + tum_columns);
        if (!rows_.failed()) check_times();
        if (!rows_.failed()) report_omitted_rows();
        return rows_.finish(std::move(path_), error);
    }

private:
    bool fail_unless_empty(const std::string& message) { return message.empty() || rows_.fail(message); }

    // Moves to the next row that holds a pose, and applies any header row above it.
    bool next_pose_row() {
        if (!rows_.next()) return false;
        const char* const first_line = rows_.skipped().data();
        for (int titles = 0; titles < detail::max_title_rows && is_title(); ++titles) {
            if (!rows_.next()) return false;
        }
        const std::string_view above(first_line, static_cast<std::size_t>(rows_.line().data() - first_line));
        return above.empty() || detail::read_header(rows_, above, columns_);
    }

    // After the first pose, the only title allowed is a copy of the header row, as in concatenated files.
    bool is_title() {
        if (path_.size() > 0) return rows_.line() == last_title_;
        if (detail::is_pose_row(rows_)) return false;
        last_title_ = rows_.line();
        return true;
    }

    bool read_pose() {
        if (path_.size() > 0 && is_cut_off()) {
            cut_line_ = rows_.line_number();
            return false;
        }
        double v[8];
        if (!read_fields(v) || !convert_to_seconds(v[0])) return false;
        const glm::dvec3 position(v[1], v[2], v[3]);
        if (!detail::is_within(position, detail::max_length)) {
            return rows_.fail("the position is beyond 1e18");
        }

        const glm::dquat q(v[7], glm::dvec3(v[4], v[5], v[6]));
        const double length = glm::length(q);
        if (!detail::is_between(length, 1 - max_quaternion_error, 1 + max_quaternion_error)) {
            return rows_.fail("the quaternion has length " + detail::number_text(length) +
                              "; it must be within 0.1 of 1");
        }
        glm::dmat4 pose = glm::mat4_cast(detail::divided(q, length));
        pose[3] = glm::dvec4(position, 1);
        camera_.set_pose(pose, CameraAxes::opencv);

        const std::string_view last_field = rows_[rows_.size() - 1];
        fewest_decimals_ = std::min<std::size_t>(fewest_decimals_, decimals_of(last_field));
        if (fewest_decimals_ > 0 && last_field.back() == '0') has_trailing_zeros_ = true;

        if (path_.size() == 0 || v[0] != path_.end_time()) {
            if (path_.size() > 0) shortest_step_ = std::min<double>(shortest_step_, v[0] - path_.end_time());
            return rows_.add_keyframe(path_, v[0], camera_);
        }
        if (camera_ != path_.key(path_.size()) && conflicts_++ == 0) {
            first_conflict_line_ = rows_.line_number();
        }
        return true;
    }

    // The format has no end marker, so a file that was cut inside its last number would give a wrong pose.
    bool is_cut_off() const {
        if (rows_.has_line_end() || rows_.size() > columns_.count) return false;
        const std::size_t last = rows_.size() - 1;
        const auto& index = columns_.index;
        const auto is_damaged = [&](std::size_t column) {
            return column < last && !parse_number(rows_[column]);
        };
        if (std::any_of(index.begin(), index.end(), is_damaged)) return false;
        const std::string field(rows_[last]);
        const bool is_used = std::count(index.begin(), index.end(), last) > 0;
        if (!rows_.has_fields(columns_.count) || (is_used && !parse_number(field))) {
            return parse_number(field + "0").has_value();
        }

        const bool is_shorter = decimals_of(field) < fewest_decimals_;
        if (std::count(index.begin() + 4, index.end(), last) == 0) {
            return is_used && is_shorter && has_trailing_zeros_;
        }
        // A cut exponent, as in 1.234e-0, makes the number far too large but not always shorter.
        const double error = std::abs(columns_.quaternion_length(rows_) - 1);
        return error > max_quaternion_error || (error > 1e-9 && (is_shorter || field.back() == '.'));
    }

    bool read_fields(double* values) {
        if (!rows_.has_fields(columns_.count)) {
            const bool has_header = columns_.header_line > 0;
            const bool needs_header = !has_header && path_.size() == 0 && rows_.size() > 8;
            return rows_.fail(
                "expected " + std::to_string(columns_.count) + " fields (" +
                (has_header ? "as named on line " + std::to_string(columns_.header_line) : tum_columns) +
                "), found " + rows_.fields_found() + (needs_header ? std::string("; ") + header_advice : ""));
        }
        for (const std::size_t column : columns_.index) {
            if (!rows_.number(column, *values++)) return false;
        }
        return true;
    }

    bool convert_to_seconds(double& time) {
        if (!columns_.ticks_per_second && !infer_unit(std::abs(time))) return false;
        double nanoseconds = 0;
        if (columns_.nanoseconds && !rows_.number(*columns_.nanoseconds, nanoseconds)) return false;
        time = time / columns_.ticks_per_second.value_or(1) + nanoseconds / 1e9;
        return true;
    }

    // If no header row names the unit of time, the size of the first time decides.
    bool infer_unit(double first_time) {
        const bool is_nanoseconds = first_time > detail::latest_key_time;
        columns_.ticks_per_second = is_nanoseconds ? 1e9 : 1;
        if (is_nanoseconds) return true;
        if (columns_.unit_phrase_line > 0) {
            return rows_.fail_at(
                columns_.unit_phrase_line,
                std::string("this line gives a unit of time, which must be in the time column's name; ") +
                    header_advice);
        }
        // to_tum() always writes seconds. Up to three bytes of a byte-order mark may come before its header
        // row.
        const bool is_from_to_tum = text_.substr(0, 64).find(std::string("# ") + tum_columns) <= 3;
        const bool is_unix_time = detail::is_between(first_time, 1e9, 4e9);
        if (is_from_to_tum || is_unix_time) return true;
        assumed_seconds_line_ = rows_.line_number();
        return first_time <= 1e11 || rows_.fail("the time " + detail::number_text(first_time) +
                                                " is too large to be seconds; " + time_unit_advice);
    }

    // Times that no real recording has mean that a column was misunderstood.
    void check_times() {
        constexpr double longest_step_seconds = 1000;
        if (conflicts_ > path_.size()) {
            rows_.fail_at(
                first_conflict_line_,
                std::to_string(conflicts_) + " of " + std::to_string(conflicts_ + path_.size()) +
                    " rows repeat a time; if the fraction of a second is in another column, name the "
                    "two columns sec and nsec, or join them");
        } else if (assumed_seconds_line_ > 0 && path_.size() > 1 && shortest_step_ > longest_step_seconds) {
            rows_.fail_at(assumed_seconds_line_,
                          "the times are at least " + detail::number_text(shortest_step_) +
                              " apart, which is too much for seconds; " + time_unit_advice);
        }
    }

    void report_omitted_rows() const {
        if (conflicts_ > 0) {
            detail::refuse("path_from_tum",
                           "left out %s pose(s) that repeat a timestamp, the first on line %s",
                           std::to_string(conflicts_).c_str(), std::to_string(first_conflict_line_).c_str());
        }
        if (cut_line_ > 0) {
            detail::refuse("path_from_tum", "left out line %s, the last, which looks cut off",
                           std::to_string(cut_line_).c_str());
        }
    }

    std::string_view text_;
    detail::Rows rows_;
    detail::Columns columns_;
    std::string_view last_title_;
    Camera camera_;
    Path path_;
    std::size_t conflicts_ = 0;  // The number of rows that repeat a time with a different pose.
    std::size_t first_conflict_line_ = 0;
    std::size_t assumed_seconds_line_ = 0;  // The first pose's line if the unit of time is uncertain, or 0.
    double shortest_step_ = DBL_MAX;
    std::size_t fewest_decimals_ = SIZE_MAX;  // This and the next member describe the last field of each row.
    bool has_trailing_zeros_ = false;
    std::size_t cut_line_ = 0;
};

}  // namespace

std::optional<Path> path_from_tum(std::string_view text, std::string* error) {
    return path_from_tum(text, glm::dvec3(0, 1, 0), error);
}

std::optional<Path> path_from_tum(std::string_view text, const glm::dvec3& world_up, std::string* error) {
    const auto up = detail::to_unit(world_up);
    if (!up) {
        if (error != nullptr) *error = "world up must be finite and not zero";
        return std::nullopt;
    }
    return TumReader(text, *up).read(error);
}

std::string to_tum(const Path& path) {
    std::string text = std::string("# ") + tum_columns + "\n";
    for (std::size_t i = 0; i < path.size(); ++i) {
        const Camera camera = path.key(i);
        const glm::dvec3 p = camera.precise_position();
        const glm::dquat q = glm::quat_cast(glm::dmat3(camera.pose(CameraAxes::opencv)));
        detail::append_numbers(text, {path.key_time(i), p.x, p.y, p.z, q.x, q.y, q.z, q.w});
        text += '\n';
    }
    return text;
}

CAMKIT_NAMESPACE_END
