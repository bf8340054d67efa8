// Finds the meaning of each column of a trajectory from its header row. The default is TUM's order.
#pragma once

#include "column_names.hpp"
#include "rows.hpp"

CAMKIT_DETAIL_BEGIN

constexpr double max_quaternion_error = 0.1;  // A quaternion's length may differ from 1 by this much.
constexpr const char* header_advice =
    "name the columns in a header row, such as: timestamp[s] tx ty tz qx qy qz qw (or ms, us, ns)";

struct Columns {
    double quaternion_length(const Rows& rows) const;

    std::size_t count = 8;
    std::array<std::size_t, 8> index{0, 1, 2, 3, 4, 5, 6, 7};  // The column of each name in tum_columns.
    std::optional<std::size_t> nanoseconds;  // ROS writes the time in two columns. This is the second.
    std::optional<double> ticks_per_second;
    std::size_t header_line = 0;       // This is 0 if the file has no header row.
    std::size_t unit_phrase_line = 0;  // The line of a phrase such as "times in milliseconds", or 0.
};

// Whether the current row is a pose, perhaps a damaged one, and not a title or a header row.
bool is_pose_row(const Rows& rows);

// `lines` are the titles and comments above the current row. Sets `columns` from the last header row among
// them. Fails if the columns are ambiguous.
bool read_header(Rows& rows, std::string_view lines, Columns& columns);

CAMKIT_DETAIL_END
