// Numbers as text, to the last bit and the same in every locale.
#pragma once

#include <camera/detail/abi.hpp>

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>

CAMKIT_DETAIL_BEGIN

inline bool is_digit(char c) {
    return c >= '0' && c <= '9';
}
inline char to_lower(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

// None unless the whole field is a finite decimal number, with a point or a comma.
std::optional<double> parse_number(std::string_view field);

// The shortest text that reads back as the same double.
std::string number_text(double value);

// Appends the numbers, each after a space unless it starts a line.
void append_numbers(std::string& text, std::initializer_list<double> values);

CAMKIT_DETAIL_END
