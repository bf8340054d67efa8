#include "numbers.hpp"

#include <camera/detail/finite.hpp>

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdlib>

CAMKIT_DETAIL_BEGIN
namespace {

// These two functions remove the matching characters from the front of `text`, and return them.
std::string_view take_one_of(std::string_view& text, char one, char other) {
    const std::string_view taken =
        text.substr(0, !text.empty() && (text[0] == one || text[0] == other) ? 1 : 0);
    text.remove_prefix(taken.size());
    return taken;
}
std::string_view take_digits(std::string_view& text) {
    std::size_t count = 0;
    while (count < text.size() && is_digit(text[count])) ++count;
    const std::string_view taken = text.substr(0, count);
    text.remove_prefix(count);
    return taken;
}

}  // namespace

// strtod is the only exact parser that every platform has, but its decimal mark depends on the locale. So the
// number is rewritten without a decimal mark: 1.5 becomes 15e-1.
std::optional<double> parse_number(std::string_view field) {
    constexpr std::size_t longest_number = 2000;  // Any double has fewer digits than this.
    if (field.size() > longest_number) return std::nullopt;
    const std::string_view sign = take_one_of(field, '+', '-');
    const std::string_view whole = take_digits(field);
    take_one_of(field, '.', ',');
    const std::string_view fraction = take_digits(field);
    long long exponent = 0;
    if (!take_one_of(field, 'e', 'E').empty()) {
        const bool is_negative = take_one_of(field, '+', '-') == "-";
        if (field.empty()) return std::nullopt;
        for (const char digit : take_digits(field)) {
            exponent = std::min<long long>(exponent * 10 + (digit - '0'), 999999999);
        }
        if (is_negative) exponent = -exponent;
    }
    if (!field.empty() || (whole.empty() && fraction.empty())) return std::nullopt;

    std::array<char, longest_number + 16> text;
    char* end = text.data();
    for (const std::string_view part : {sign, whole, fraction}) {
        end = std::copy(part.begin(), part.end(), end);
    }
    *end++ = 'e';
    *std::to_chars(end, &text.back(), exponent - static_cast<long long>(fraction.size())).ptr = '\0';
    const double value = std::strtod(text.data(), nullptr);
    return is_finite(value) ? std::optional(value) : std::nullopt;
}

std::string number_text(double value) {
    std::string text;
    append_numbers(text, {value});
    return text;
}

void append_numbers(std::string& text, std::initializer_list<double> values) {
    for (const double value : values) {
        if (!text.empty() && text.back() != '\n') text += ' ';
        std::array<char, 32> digits{};
        text.append(
            digits.data(),
            std::to_chars(digits.data(), digits.data() + digits.size(), value == 0 ? 0.0 : value).ptr);
    }
}

CAMKIT_DETAIL_END
