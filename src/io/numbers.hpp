// Converts between numbers and text exactly, and in the same way in every locale.
#pragma once

#include <camera/detail/namespace.hpp>

#include <optional>
#include <string>
#include <string_view>

CAMKIT_DETAIL_BEGIN

inline bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

// Returns no value unless the whole field is a finite number. The decimal mark may be a point or a comma.
std::optional<double> parse_number(std::string_view field);

// Returns the shortest text that reads back as the same double.
std::string number_text(double value);

// Appends the numbers to the last line of `text`, separated by spaces.
void append_numbers(std::string& text, std::initializer_list<double> values);

CAMKIT_DETAIL_END
