// The names in a trajectory's heading, and the closed list of those that mean something.
// docs/formats.md prints that list.
#pragma once

#include <camera/detail/abi.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

CAMKIT_DETAIL_BEGIN

// What stands between two names, besides commas, semicolons and tabs.
enum class Separator { nothing_else, spaces, spaces_and_brackets };

// Each name's letters and digits, in lower case. "position (x y z)" becomes three names.
std::vector<std::string> column_names_in(std::string_view line, Separator separator);

// How many of the unit make a second, if it is on the list.
std::optional<double> ticks_per_second_of(std::string_view unit);

struct Meaning {
    enum class Kind {
        unknown,
        time,
        stamp,        // of a ROS message; it is the time if there is no other
        nanoseconds,  // to add to whole seconds
        position,
        rotation,
        bare,     // x, y, z or w alone
        numbered  // a part of a quaternion, but not known which
    };
    Kind kind = Kind::unknown;
    std::string vector{};                      // what the names of one vector share
    std::size_t axis = 0;                      // 0 to 3, for x, y, z and w
    std::optional<double> ticks_per_second{};  // of a time that names its unit
};

Meaning meaning_of(std::string_view name);

CAMKIT_DETAIL_END
