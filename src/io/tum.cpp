#include <camera/path/tum.hpp>

#include "../camera/report.hpp"
#include "cut_row.hpp"
#include "keys.hpp"
#include "other_formats.hpp"

CAMKIT_NAMESPACE_BEGIN
namespace {

using detail::tum_columns;

constexpr const char* unit_advice =
    "give its unit in a heading, as in: timestamp[ms] tx ty tz qx qy qz qw (or s, us, ns)";

class TumReader {
public:
    TumReader(std::string_view text, const glm::dvec3& world_up)
        : text_(text), rows_(text, detail::Cells::may_hold_text) {
        camera_.set_world_up(world_up);
    }

    std::optional<Path> read(std::string* error) {
        if (detail::refuse_other_format_by_text(rows_, text_) && next_pose() && start()) {
            while (read_pose() && next_pose()) continue;
        }
        if (path_.size() == 0) rows_.fail(std::string("there are no poses; expected rows of ") + tum_columns);
        if (!rows_.failed()) check_times();
        if (!rows_.failed()) report_what_was_left_out();
        return rows_.finish(std::move(path_), error);
    }

private:
    // Moves on to a row with a pose, and obeys any heading on the way.
    bool next_pose() {
        if (!rows_.next()) return false;
        const char* const first_line = rows_.skipped().data();
        for (int titles = 0; titles < detail::most_title_rows && is_title(); ++titles) {
            if (!rows_.next()) return false;
        }
        const std::string_view above(first_line, static_cast<std::size_t>(rows_.line().data() - first_line));
        return above.empty() || detail::read_headings(rows_, above, columns_);
    }

    // Among the poses, only a heading may come again, as it does in files that were joined.
    bool is_title() {
        if (path_.size() > 0) return rows_.line() == last_title_;
        if (detail::is_pose_row(rows_)) return false;
        last_title_ = rows_.line();
        return true;
    }

    bool start() {
        return (columns_.heading_line > 0 || detail::refuse_other_format_by_row(rows_)) &&
               detail::count_keys(rows_, "", count_);
    }

    bool read_pose() {
        if (path_.size() > 0 && cut_row_test_.looks_cut(rows_, columns_)) {
            cut_line_ = rows_.line_number();
            return false;
        }
        double v[8];
        if (!read_fields(v) || !make_seconds(v[0])) return false;
        const glm::dvec3 position(v[1], v[2], v[3]);
        if (!detail::is_within(position, detail::max_length)) {
            return rows_.fail("the position is beyond 1e18");
        }

        const glm::dquat q(v[7], glm::dvec3(v[4], v[5], v[6]));
        const double length = glm::length(q);
        if (!detail::is_between(length, 0.9, 1.1)) {
            return rows_.fail("the quaternion has length " + detail::number_text(length) +
                              "; it must be within 0.1 of 1");
        }
        cut_row_test_.learn_from(rows_, length);
        glm::dmat4 pose = glm::mat4_cast(detail::divided(q, length));
        pose[3] = glm::dvec4(position, 1);
        camera_.set_pose(pose, CameraAxes::opencv);

        if (path_.size() == 0 || v[0] != path_.end_time()) {
            if (path_.size() > 0) shortest_step_ = std::min<double>(shortest_step_, v[0] - path_.end_time());
            return detail::add_key(rows_, path_, count_, v[0], camera_);
        }
        if (same_times_++ == 0) first_same_time_line_ = rows_.line_number();
        if (camera_ != path_.key(path_.size()) && repeats_++ == 0) first_repeat_line_ = rows_.line_number();
        return true;
    }

    bool read_fields(double* values) {
        if (!rows_.has_fields(columns_.count)) {
            const std::string source = columns_.heading_line == 0
                                           ? tum_columns
                                           : "as named on line " + std::to_string(columns_.heading_line);
            const bool needs_heading = columns_.heading_line == 0 && path_.size() == 0 && rows_.size() > 8;
            return rows_.fail(
                "expected " + std::to_string(columns_.count) + " fields (" + source + "), found " +
                rows_.fields_found() +
                (needs_heading ? std::string("; add a heading: ") + detail::heading_advice : ""));
        }
        for (const std::size_t column : columns_.of) {
            if (!rows_.number(column, *values++)) return false;
        }
        return true;
    }

    bool make_seconds(double& time) {
        if (!columns_.ticks_per_second && !find_unit_of(time)) return false;
        double nanoseconds = 0;
        if (columns_.nanoseconds && !rows_.number(*columns_.nanoseconds, nanoseconds)) return false;
        time = time / columns_.ticks_per_second.value_or(1) + nanoseconds / 1e9;
        return true;
    }

    // With no unit in a heading, the first time decides. to_tum() writes seconds, however many.
    bool find_unit_of(double first_time) {
        constexpr double latest_date = 1e11;  // as a Unix time, about the year 5000
        const bool is_nanoseconds = std::abs(first_time) > detail::latest_key_time;
        if (!is_nanoseconds && columns_.unit_remark_line > 0) {
            return rows_.fail_at(columns_.unit_remark_line,
                                 std::string("this gives a unit of time apart from the time's name; ") +
                                     detail::heading_advice);
        }
        if (!is_nanoseconds && !holds_to_tums_heading()) guessed_seconds_line_ = rows_.line_number();
        if (guessed_seconds_line_ > 0 && std::abs(first_time) > latest_date) {
            return rows_.fail("the time " + detail::number_text(first_time) +
                              " is too large to be seconds; " + unit_advice);
        }
        columns_.ticks_per_second = is_nanoseconds ? 1e9 : 1;
        return true;
    }

    bool holds_to_tums_heading() const {
        const std::size_t past_byte_order_mark = detail::starts_with(text_, "\xEF\xBB\xBF") ? 3 : 0;
        return detail::starts_with(text_.substr(past_byte_order_mark), std::string("# ") + tum_columns);
    }

    // Times that no recording has mean that a column was misunderstood.
    void check_times() {
        constexpr double longest_step = 1000;  // seconds
        if (same_times_ > path_.size()) {
            rows_.fail_at(first_same_time_line_, std::to_string(same_times_) + " of " +
                                                     std::to_string(same_times_ + path_.size()) +
                                                     " rows repeat a time; if its fraction is in another "
                                                     "column, name the two: sec nsec, or join them");
        } else if (guessed_seconds_line_ > 0 && path_.size() > 1 && shortest_step_ > longest_step) {
            rows_.fail_at(guessed_seconds_line_, "the times are at least " +
                                                     detail::number_text(shortest_step_) +
                                                     " apart, which is too much for seconds; " + unit_advice);
        }
    }

    void report_what_was_left_out() const {
        if (repeats_ > 0) {
            detail::refuse("path_from_tum",
                           "left out %s pose(s) that repeat a timestamp, the first on line %s",
                           std::to_string(repeats_).c_str(), std::to_string(first_repeat_line_).c_str());
        }
        if (cut_line_ > 0) {
            detail::refuse("path_from_tum", "left out line %s, the last, which looks cut off",
                           std::to_string(cut_line_).c_str());
        }
    }

    std::string_view text_;
    detail::Rows rows_;
    detail::Columns columns_;
    detail::CutRowTest cut_row_test_;
    std::string_view last_title_;
    Camera camera_;
    Path path_;
    std::size_t count_ = 0;
    std::size_t repeats_ = 0;
    std::size_t first_repeat_line_ = 0;
    std::size_t cut_line_ = 0;
    std::size_t same_times_ = 0;  // also with the same pose, unlike repeats_
    std::size_t first_same_time_line_ = 0;
    std::size_t guessed_seconds_line_ = 0;  // the first pose's, if nothing says what the unit of time is
    double shortest_step_ = DBL_MAX;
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
