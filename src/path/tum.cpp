#include <camera/path/tum.hpp>

#include "../access.hpp"
#include "../report.hpp"
#include "rows.hpp"

CAMKIT_NAMESPACE_BEGIN
namespace {

constexpr const char* tum_columns = "timestamp tx ty tz qx qy qz qw";

// A title starts with a word and is mostly words. A pose with a damaged field is not one, and gets an error.
bool is_title(const detail::Rows& rows) {
    std::size_t numbers = 0;
    for (std::size_t i = 0; i < 8; ++i) numbers += detail::parse_number(rows[i]) ? 1U : 0U;
    return !detail::parse_number(rows[0]) && numbers < 4;
}

// Columns in another order would read without complaint, as other poses. Where they are named, look.
bool names_other_columns(const detail::Rows& row) {
    detail::Rows expected(tum_columns);
    expected.next();
    for (std::size_t i = 0; i < 8 && row.size() == 8; ++i) {
        for (std::size_t j = 0; j < 8; ++j) {
            if (i != j && row[i] == expected[j]) return true;
        }
    }
    return false;
}

// Moves to the first pose.
bool skip_titles(detail::Rows& rows) {
    for (int titles = 0; rows.next(); ++titles) {
        detail::Rows comment(rows.comment_above());
        comment.next();
        if (names_other_columns(rows) || names_other_columns(comment)) {
            return rows.fail(std::string("the columns are named in another order; they must be ") +
                             tum_columns);
        }
        if (titles == detail::most_title_rows || !is_title(rows)) return true;
    }
    return rows.fail(std::string("there are no poses; expected rows of ") + tum_columns);
}

bool read_tum_pose(detail::Rows& rows, double& time, Camera& camera) {
    double v[8];
    if (!rows.numbers(0, v, 8, tum_columns)) return false;
    time = v[0];
    if (!detail::Access::set_position(camera, {v[1], v[2], v[3]})) {
        return rows.fail("the position is beyond 1e18");
    }

    const glm::dquat q(v[7], glm::dvec3(v[4], v[5], v[6]));
    const double length = glm::length(q);
    if (!detail::is_between(length, 0.9, 1.1)) {
        return rows.fail("the quaternion has length " + detail::number_text(length) +
                         "; it must be within 0.1 of 1");
    }
    const glm::dmat3 axes = glm::mat3_cast(detail::divided(q, length));
    return detail::Access::set_axes(camera, axes[2], axes[0]);
}

void read_tum_poses(detail::Rows& rows, Camera camera, Path& path) {
    if (!skip_titles(rows)) return;
    const auto count = rows.count_keys("");
    if (!count) return;
    path.reserve(*count);

    std::size_t left_out = 0;
    std::size_t first_left_out = 0;
    do {
        double time = 0;
        if (!read_tum_pose(rows, time, camera)) return;
        if (path.size() == 0 || time != path.end_time()) {
            rows.add_key(path, time, camera);
        } else if (camera != path.key(path.size()) && left_out++ == 0) {
            first_left_out = rows.line_number();
        }
    } while (rows.next());

    if (left_out > 0 && !rows.failed()) {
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
    detail::Access::set_world_up(camera, *up);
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
        const glm::dquat q = glm::quat_cast(
            glm::dmat3(camera.precise_right(), -camera.precise_up(), camera.precise_forward()));
        detail::append_numbers(text, {path.key_time(i), p.x, p.y, p.z, q.x, q.y, q.z, q.w});
        text += '\n';
    }
    return text;
}

CAMKIT_NAMESPACE_END
