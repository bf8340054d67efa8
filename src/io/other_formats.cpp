#include "other_formats.hpp"

#include "../rotation/numeric.hpp"
#include "tum_heading.hpp"

CAMKIT_DETAIL_BEGIN
namespace {

constexpr const char* colmap_refusal =
    "this is COLMAP's images.txt, whose poses are world-to-camera and have no times; convert it to "
    "TUM rows of camera-to-world poses (a program can use the recipe from_colmap, and to_tum)";

// The first `count` fields as numbers; fewer if one is not.
std::vector<double> leading_numbers(const Rows& rows, std::size_t count) {
    std::vector<double> values;
    while (values.size() < count) {
        const auto value = parse_number(rows[values.size()]);
        if (!value) break;
        values.push_back(*value);
    }
    return values;
}

}  // namespace

bool refuse_other_format_by_text(Rows& rows, std::string_view text) {
    const std::string_view top = text.substr(0, 4000);
    const std::size_t first = top.find_first_not_of(" \t\r\n\xEF\xBB\xBF");
    const bool is_json =
        first != std::string_view::npos && holds("{[", top.substr(first, 1)) && holds(top, "\":");
    if (is_json && holds(text, "\"transform_matrix\"")) {
        return rows.fail(
            "this is NeRF's transforms.json, which has no times; convert it to TUM rows (a program can use "
            "the recipe from_nerf, and to_tum)");
    }
    if (is_json) {
        return rows.fail(std::string("this is JSON; convert it to rows of ") + tum_columns);
    }
    if (holds(top, "IMAGE_ID") && holds(top, "CAMERA_ID")) return rows.fail(colmap_refusal);
    if (holds(top, "POINT3D_ID") && holds(top, "TRACK")) {
        return rows.fail(
            "this is COLMAP's points3D.txt, which holds points and no poses; to see them, export the model "
            "as PLY");
    }
    if (starts_with(top, "camkit path")) {
        return rows.fail("this is a camkit path; read it with path_from_text");
    }
    return true;
}

bool refuse_other_format_by_row(Rows& rows) {
    const std::vector<double> v = leading_numbers(rows, 12);
    if (rows.size() == 12 && v.size() == 12 &&
        is_rotation(glm::dmat3(v[0], v[1], v[2], v[4], v[5], v[6], v[8], v[9], v[10]))) {
        return rows.fail(
            "these are KITTI poses, which are matrices with no times; convert them and their times.txt to "
            "TUM, as the script kitti_poses_and_timestamps_to_trajectory.py of the tool evo does");
    }
    const bool is_colmap = rows.size() >= 10 && v.size() == 9 &&
                           std::abs(glm::length(glm::dvec4(v[1], v[2], v[3], v[4])) - 1) < 0.01;
    return !is_colmap || rows.fail(colmap_refusal);
}

CAMKIT_DETAIL_END
