#include "rows.hpp"

#include "../numeric.hpp"
#include "spline.hpp"

#include <charconv>

CAMKIT_NAMESPACE_BEGIN
namespace detail {
namespace {

bool is_blank(char c) {
    return c == ' ' || c == '\t';
}
bool is_delimiter(char c) {
    return c == ',' || c == ';';
}
bool is_digit(char c) {
    return c >= '0' && c <= '9';
}
// Spreadsheets put quotes around cells; no field of ours has a use for them.
bool is_padding(char c) {
    return is_blank(c) || c == '"';
}

bool starts_with(std::string_view text, std::string_view prefix) {
    return text.substr(0, prefix.size()) == prefix;
}

// A spreadsheet writes these in place of a number. Taken for a comment, one would hide its row.
bool starts_comment(std::string_view text) {
    constexpr std::string_view cell_errors[] = {"#N/A",  "#VALUE!", "#REF!", "#DIV/0!",
                                                "#NUM!", "#NAME?",  "#NULL!"};
    return starts_with(text, "#") &&
           std::none_of(std::begin(cell_errors), std::end(cell_errors),
                        [&](std::string_view error) { return starts_with(text, error); });
}

// Searching for one byte is many times as fast as for either of two. It goes a stretch at a time, so that a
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

std::string_view from_first_field(std::string_view line) {
    while (!line.empty() && (is_padding(line.front()) || is_delimiter(line.front()))) line.remove_prefix(1);
    return line;
}

}  // namespace

std::optional<double> parse_number(std::string_view field) {
    if (field.size() > 1 && field[0] == '+' && field[1] != '-') field.remove_prefix(1);
    double value = 0;
    const auto [end, problem] = std::from_chars(field.data(), field.data() + field.size(), value);
    if (problem != std::errc() || end != field.data() + field.size() || !is_finite(value)) {
        return std::nullopt;
    }
    return value;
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

std::string shown(std::string_view field) {
    constexpr std::size_t longest = 40;
    std::string text = "'";
    for (const char c : field.substr(0, longest)) text += c >= ' ' && c <= '~' ? c : '?';
    const bool is_plain = text.compare(1, longest, field.substr(0, longest)) == 0;
    return text + (field.size() > longest ? "...'" : "'") +
           (is_plain ? "" : " (each ? is a byte that is not plain ASCII)");
}

Rows::Rows(std::string_view text) : rest_(text) {
    if (starts_with(text, "\xEF\xBB\xBF")) rest_.remove_prefix(3);
    if (text.substr(0, 64).find('\0') != std::string_view::npos) {
        fail("the text is UTF-16 or binary; save it as UTF-8");
    }
}

std::string_view Rows::take_line() {
    const std::size_t length = line_length(rest_);
    const std::string_view line = rest_.substr(0, length);
    rest_.remove_prefix(length);
    if (!rest_.empty()) rest_.remove_prefix(starts_with(rest_, "\r\n") ? 2 : 1);
    ++line_number_;
    return line;
}

void Rows::split(std::string_view line) {
    count_ = 0;
    empty_field_ = 0;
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
        if (empty_field_ == 0 && delimiters > (count_ == 0 ? 0U : 1U)) empty_field_ = count_ + 1;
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

bool Rows::next() {
    comment_ = {};
    while (!failed() && !rest_.empty()) {
        const std::string_view line = take_line();
        split(line);
        if (count_ > 0) return true;
        if (starts_with(from_first_field(line), "#")) comment_ = from_first_field(line).substr(1);
    }
    count_ = 0;
    return false;
}

bool Rows::numbers(std::size_t skipped, double* values, std::size_t count, const char* what) {
    if (may_have_decimal_commas_) return fail("the numbers seem to have decimal commas; write 1.5, not 1,5");
    if (empty_field_ != 0) return fail("field " + std::to_string(empty_field_) + " is empty");
    if (count_ != skipped + count) {
        return fail("expected " + std::to_string(skipped + count) + " fields (" + what + "), found " +
                    std::to_string(count_));
    }
    for (std::size_t i = 0; i < count; ++i) {
        const auto value = parse_number(fields_[skipped + i]);
        if (!value) {
            return fail("field " + std::to_string(skipped + i + 1) + ", " + shown(fields_[skipped + i]) +
                        ", is not a finite number");
        }
        values[i] = *value;
    }
    return true;
}

std::optional<std::size_t> Rows::count_keys(std::string_view prefix) {
    Rows ahead = *this;
    std::size_t count = starts_with((*this)[0], prefix) ? 1 : 0;
    while (!ahead.rest_.empty() && count <= most_keys) {
        const std::string_view row = from_first_field(ahead.take_line());
        if (!row.empty() && !starts_comment(row) && starts_with(row, prefix)) ++count;
    }
    if (count <= most_keys) return count;
    line_number_ = ahead.line_number_;
    fail("more than " + std::to_string(most_keys) + " poses, which is the limit; split the file");
    return std::nullopt;
}

bool Rows::add_key(Path& path, double time, const Camera& camera) {
    if (!is_within(time, latest_key_time)) {
        return fail("the time " + number_text(time) + " is beyond 1e18; it must be in seconds");
    }
    if (path.size() > 0 && time - path.end_time() < shortest_key_interval) {
        return fail("the time " + number_text(time) + " is not after the one before, " +
                    number_text(path.end_time()));
    }
    return path.add(time, camera);
}

bool Rows::fail(const std::string& cause) {
    if (!failed()) error_ = "line " + std::to_string(std::max<std::size_t>(line_number_, 1)) + ": " + cause;
    return false;
}

}  // namespace detail
CAMKIT_NAMESPACE_END
