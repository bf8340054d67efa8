// Building a path from a file's rows.
#pragma once

#include "../camera/ranges.hpp"
#include "../path/spline.hpp"
#include "rows.hpp"

CAMKIT_DETAIL_BEGIN

// Counts the rows that start with `prefix`, from the present one on. Fails if there are too many.
inline bool count_keys(Rows& rows, std::string_view prefix, std::size_t& count) {
    constexpr std::size_t most_keys = 10000000;
    count = starts_with(rows[0], prefix) ? 1 : 0;
    std::size_t line_number = rows.line_number();
    for (std::string_view rest = rows.rest(); !rest.empty() && count <= most_keys; ++line_number) {
        const std::string_view row = from_first_field(take_line(rest));
        if (!row.empty() && starts_with(row, prefix)) ++count;
    }
    if (count > most_keys) {
        return rows.fail_at(line_number, "more than " + std::to_string(most_keys) +
                                             " poses, which is the limit; split the file");
    }
    return true;
}

// Adds one of `count` keys if its time comes after the last, and fails otherwise.
inline bool add_key(Rows& rows, Path& path, std::size_t count, double time, const Camera& camera) {
    if (!is_within(time, latest_key_time)) {
        return rows.fail("the time " + number_text(time) + " is beyond 1e18; it must be in seconds");
    }
    if (path.size() > 0 && time - path.end_time() < shortest_key_interval) {
        return rows.fail("the time " + number_text(time) + " is not after the one before, " +
                         number_text(path.end_time()));
    }
    // Headroom is made for at most eight times the rows that have proved good, since the rest may not be.
    while (count / 8 > path.size()) count /= 8;
    path.reserve(count);
    return path.add(time, camera);
}

CAMKIT_DETAIL_END
