// Which column of a trajectory holds what. A heading says so, and with none the file is TUM.
#pragma once

#include "rows.hpp"

#include <array>

CAMKIT_DETAIL_BEGIN

constexpr const char* tum_columns = "timestamp tx ty tz qx qy qz qw";
constexpr const char* heading_advice =
    "give each column a name, in the file's order, as in: timestamp[s] tx ty tz qx qy qz qw (or ms, us, ns)";

struct Columns {
    std::size_t count = 8;
    std::array<std::size_t, 8> of{0, 1, 2, 3, 4, 5, 6, 7};  // in TUM's order
    std::optional<std::size_t> nanoseconds;                 // a second column of the time, as ROS writes it
    std::optional<double> ticks_per_second;
    std::size_t heading_line = 0;      // 0 if there is no heading
    std::size_t unit_remark_line = 0;  // of a remark such as "times in milliseconds"
};

// Whether the row is a pose, if perhaps a damaged one, and not a title or a heading.
bool is_pose_row(const Rows& rows);

// Obeys the last heading in `lines`, which are the titles and comments just above the present row. Fails if
// they leave the columns in doubt.
bool read_headings(Rows& rows, std::string_view lines, Columns& columns);

CAMKIT_DETAIL_END
