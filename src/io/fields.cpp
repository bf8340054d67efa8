#include "fields.hpp"

#include "numbers.hpp"

#include <algorithm>

CAMKIT_DETAIL_BEGIN
namespace {

bool is_delimiter(char c) {
    return c == ',' || c == ';';
}
// Spreadsheets put quotes around cells; no field of ours has a use for them.
bool is_padding(char c) {
    return c == ' ' || c == '\t' || c == '"';
}

// A spreadsheet writes these in place of a number. Taken for a comment, one would hide its row.
bool starts_comment(std::string_view text) {
    constexpr std::string_view cell_errors[] = {"#N/A",  "#VALUE!", "#REF!", "#DIV/0!",
                                                "#NUM!", "#NAME?",  "#NULL!"};
    return starts_with(text, "#") &&
           std::none_of(std::begin(cell_errors), std::end(cell_errors),
                        [&](std::string_view error) { return starts_with(text, error); });
}

// Searching for one byte is many times as fast as for either of two. It goes 256 bytes at a time, so that a
// file with only one kind of line end is not searched to its end for the other.
std::size_t line_length(std::string_view text) {
    constexpr std::size_t stretch = 256;
    for (std::size_t at = 0; at < text.size(); at += stretch) {
        const std::string_view part = text.substr(at, stretch);
        const std::size_t feed = part.find('\n');
        const std::size_t end = std::min<std::size_t>(feed, part.substr(0, feed).find('\r'));
        if (end != std::string_view::npos) return at + end;
    }
    return text.size();
}

}  // namespace

std::string_view take_line(std::string_view& text) {
    const std::string_view line = text.substr(0, line_length(text));
    text.remove_prefix(line.size());
    if (!text.empty()) text.remove_prefix(starts_with(text, "\r\n") ? 2 : 1);
    return line;
}

std::string_view from_first_field(std::string_view line) {
    while (!line.empty() && (is_padding(line.front()) || is_delimiter(line.front()))) line.remove_prefix(1);
    return starts_comment(line) ? std::string_view() : line;
}

Fields::Fields(std::string_view line) {
    bool digit_comma_digit = false;
    bool gap_without_comma = false;
    for (std::size_t at = 0;;) {
        const std::size_t gap_start = at;
        std::size_t delimiters = 0;
        for (; at < line.size() && (is_padding(line[at]) || is_delimiter(line[at])); ++at) {
            delimiters += is_delimiter(line[at]) ? 1U : 0U;
        }
        if (at == line.size() || starts_comment(line.substr(at))) break;

        const std::string_view gap = line.substr(gap_start, at - gap_start);
        if (first_empty_ == 0 && delimiters > (count_ == 0 ? 0U : 1U)) first_empty_ = count_ + 1;
        if (count_ > 0) {
            digit_comma_digit |= gap == "," && is_digit(line[gap_start - 1]) && is_digit(line[at]);
            gap_without_comma |= is_digit(line[gap_start - 1]) && gap.find(',') == std::string_view::npos;
        }

        const std::size_t start = at++;
        while (at < line.size() && !is_padding(line[at]) && !is_delimiter(line[at]) && line[at] != '#') ++at;
        if (count_ < fields_.size()) fields_[count_] = line.substr(start, at - start);
        ++count_;
    }
    // "1,5 2,5" could be two numbers or four. A point anywhere in the row settles it.
    may_have_decimal_commas_ =
        digit_comma_digit && gap_without_comma && line.find('.') == std::string_view::npos;
}

CAMKIT_DETAIL_END
