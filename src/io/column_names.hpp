// Recognizes the names of a trajectory's columns. docs/formats.md prints the lists of names.
#pragma once

#include "fields.hpp"

#include <algorithm>
#include <array>

CAMKIT_DETAIL_BEGIN

constexpr const char* tum_columns = "timestamp tx ty tz qx qy qz qw";
constexpr std::array<std::string_view, 8> length_units = {"",   "m",  "cm",     "mm",
                                                          "km", "ft", "meters", "metres"};

using Names = std::vector<std::string>;
using Words = std::initializer_list<std::string_view>;

inline bool is_one_of(std::string_view word, Words words) {
    return std::find(words.begin(), words.end(), word) != words.end();
}

// What separates two names, besides commas, semicolons and tabs.
enum class Separator { nothing_else, spaces, spaces_and_brackets };

// Splits a line into names. A name keeps only its letters and digits, in lower case.
Names split_names(std::string_view line, Separator separator);
// Returns one name for each column, so "position (x y z)" gives three names.
Names column_names(std::string_view line, Separator separator);

enum class Kind {
    unknown,
    time,
    ros_stamp,    // This column is the time only if the file has no other time.
    nanoseconds,  // These are added to the whole seconds in the previous column.
    position,
    rotation,
    bare_axis,     // The name is x, y, z or w alone.
    numbered_part  // A name such as q4 does not show which part of the quaternion is w.
};

struct Meaning {
    Kind kind = Kind::unknown;
    std::optional<double> ticks_per_second{};
    std::string vector{};  // The text that the names of one vector have in common.
    std::size_t axis = 0;  // 0 to 3 stand for x, y, z and w.
};

Meaning meaning_of(std::string_view name);
std::optional<double> ticks_per_second_of(std::string_view unit);

CAMKIT_DETAIL_END
