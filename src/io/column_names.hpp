// The names in a trajectory's heading, and which of them stand for a time or a vector.
#pragma once

#include <camera/detail/abi.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

CAMKIT_DETAIL_BEGIN

// In lower case, each with its unit. "xyz" and "wxyz" become one name for each letter.
std::vector<std::string> column_names_in(std::string_view line);

// The runs of letters in a name.
std::vector<std::string> words_in(std::string_view name);

bool names_a_time(std::string_view name);

// How many of the name's unit make a second: 1000 for "time_ms". None if it has no unit that is known.
std::optional<double> ticks_per_second_in(std::string_view name);

// Where a vector's x, y and z are among the names, and for a quaternion its w.
struct NamedVector {
    std::size_t x, y, z;
    std::optional<std::size_t> w;
};

// However they are spelt, the names of one vector differ in a single letter or digit.
std::vector<NamedVector> vectors_in(const std::vector<std::string>& names);

CAMKIT_DETAIL_END
