#include <camera/path/tum.hpp>

#include "../camera/report.hpp"
#include "keys.hpp"
#include "tum_heading.hpp"

CAMKIT_NAMESPACE_BEGIN
namespace {

constexpr const char* tum_columns = "timestamp tx ty tz qx qy qz qw";

// Also "nan" and "inf", which are not read as numbers but are data all the same.
bool is_value(std::string_view field) {
    std::string word;
    for (const char c : field.substr(0, 10)) word += detail::to_lower(c);
    word = word.substr(0, word.find('('));  // Visual Studio prints -nan(ind)
    word.erase(0, word.find_first_not_of("+-"));
    return detail::parse_number(field) || word == "nan" || word == "inf" || word == "infinity";
}

// A title starts with a word and is mostly words, and not one word over and over, such as "null". A pose with
// damaged fields is no title, and gets an error.
bool is_title(const detail::Rows& rows) {
    std::size_t values = 0;
    std::size_t like_the_second = 0;
    for (std::size_t i = 0; i < 8; ++i) {
        values += is_value(rows[i]) ? 1U : 0U;
        like_the_second += i < rows.size() && rows[i] == rows[1] ? 1U : 0U;
    }
    const bool is_dashes = rows[1].find_first_not_of("-=") == std::string_view::npos;  // a rule, or no units
    return !is_value(rows[0]) && values < 4 && (like_the_second < 7 || is_dashes);
}

// Follows the comments and titles. The last heading above a pose is the one that counts.
class Headings {
public:
    // Looks at the lines since the row before, and at the row itself if it is a title.
    void look_at(const detail::Rows& rows, bool is_title_row) {
        std::size_t lines_above = 0;
        for (std::string_view text = rows.skipped(); !text.empty(); detail::take_line(text)) ++lines_above;
        for (std::string_view text = rows.skipped(); !text.empty();) {
            note(detail::take_line(text), rows.line_number() - lines_above--);
        }
        if (is_title_row) note(rows.line(), rows.line_number());
    }

    bool allow_a_pose(detail::Rows& rows) const {
        return order_ != detail::ColumnOrder::other ||
               rows.fail_at(line_number_,
                            std::string("the columns are named in another order; they must be ") +
                                tum_columns + ", with w last");
    }

    void report_doubt() const {
        if (order_ != detail::ColumnOrder::other_in_remark) return;
        detail::refuse("path_from_tum",
                       "the remark on line %s names another order; the poses were read as %s",
                       std::to_string(line_number_).c_str(), tum_columns);
    }

private:
    void note(std::string_view line, std::size_t line_number) {
        const detail::ColumnOrder order = detail::column_order_in(line);
        const bool is_heading = order == detail::ColumnOrder::tum || order == detail::ColumnOrder::other;
        if (is_heading || order_ == detail::ColumnOrder::not_named) {
            order_ = order;
            line_number_ = line_number;
        }
    }

    detail::ColumnOrder order_ = detail::ColumnOrder::not_named;
    std::size_t line_number_ = 0;
};

// Moves to the first pose.
bool skip_titles(detail::Rows& rows, Headings& headings) {
    for (int titles = 0; rows.next(); ++titles) {
        if (titles == detail::most_title_rows || !is_title(rows)) return true;
        headings.look_at(rows, true);
    }
    return rows.fail(std::string("there are no poses; expected rows of ") + tum_columns);
}

// `worst` is the most by which a quaternion so far has missed unit length.
bool read_tum_pose(detail::Rows& rows, double& time, Camera& camera, double& worst) {
    double v[8];
    if (!rows.numbers(0, v, 8, tum_columns)) return false;
    time = v[0];
    const glm::dvec3 position(v[1], v[2], v[3]);
    if (!detail::is_within(position, detail::max_length)) return rows.fail("the position is beyond 1e18");

    const glm::dquat q(v[7], glm::dvec3(v[4], v[5], v[6]));
    const double length = glm::length(q);
    if (!detail::is_between(length, 0.9, 1.1)) {
        return rows.fail("the quaternion has length " + detail::number_text(length) +
                         "; it must be within 0.1 of 1");
    }
    if (!rows.has_line_end() && std::abs(length - 1) > std::max<double>(3 * worst, 1e-3)) {
        detail::refuse("path_from_tum",
                       "the quaternion on line %s has length %g; the file may have been cut short there",
                       std::to_string(rows.line_number()).c_str(), length);
    }
    worst = std::max<double>(worst, std::abs(length - 1));
    glm::dmat4 pose = glm::mat4_cast(detail::divided(q, length));
    pose[3] = glm::dvec4(position, 1);
    return camera.set_pose(pose, CameraAxes::opencv);
}

void read_tum_poses(detail::Rows& rows, Camera camera, Path& path) {
    Headings headings;
    std::size_t count = 0;
    if (!skip_titles(rows, headings) || !detail::count_keys(rows, "", count)) return;

    double worst_length = 0;
    std::size_t left_out = 0;
    std::size_t first_left_out = 0;
    do {
        double time = 0;
        headings.look_at(rows, false);
        if (!headings.allow_a_pose(rows) || !read_tum_pose(rows, time, camera, worst_length)) return;
        if (path.size() == 0 || time != path.end_time()) {
            detail::add_key(rows, path, count, time, camera);
        } else if (camera != path.key(path.size()) && left_out++ == 0) {
            first_left_out = rows.line_number();
        }
    } while (rows.next());
    if (rows.failed()) return;

    headings.report_doubt();
    if (left_out > 0) {
        detail::refuse("path_from_tum", "left out %s pose(s) that repeat a timestamp, the first on line %s",
                       std::to_string(left_out).c_str(), std::to_string(first_left_out).c_str());
    }
}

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
    Camera camera;
    camera.set_world_up(*up);
    detail::Rows rows(text);
    Path path;
    read_tum_poses(rows, camera, path);
    return rows.finish(std::move(path), error);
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
