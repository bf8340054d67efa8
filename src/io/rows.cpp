#include "rows.hpp"

#include "../camera/ranges.hpp"
#include "../path/spline.hpp"

#include <algorithm>

CAMKIT_DETAIL_BEGIN
namespace {

bool is_delimiter(char c) {
    return c == ',' || c == ';';
}
// Spreadsheets put quotes around cells.
bool is_padding(char c) {
    return c == ' ' || c == '\t' || c == '"';
}

bool is_between_digits(std::string_view line, std::size_t at) {
    return at > 0 && at + 1 < line.size() && is_digit(line[at - 1]) && is_digit(line[at + 1]);
}

// A spreadsheet writes errors such as #N/A in place of a number. Treating them as comments would hide rows.
bool starts_comment(std::string_view text) {
    constexpr std::string_view cell_errors[] = {"#N/A",  "#VALUE!", "#REF!", "#DIV/0!",
                                                "#NUM!", "#NAME?",  "#NULL!"};
    if (starts_with(text, "%") || starts_with(text, "```")) return true;
    return starts_with(text, "#") &&
           std::none_of(std::begin(cell_errors), std::end(cell_errors),
                        [&](std::string_view error) { return starts_with(text, error); });
}

}  // namespace

std::string_view take_line(std::string_view& text) {
    const auto end = std::find_if(text.begin(), text.end(), [](char c) { return c == '\n' || c == '\r'; });
    const std::string_view line = text.substr(0, static_cast<std::size_t>(end - text.begin()));
    text.remove_prefix(line.size());
    if (!text.empty()) text.remove_prefix(starts_with(text, "\r\n") ? 2 : 1);
    return line;
}

std::string_view from_first_field(std::string_view line) {
    while (!line.empty() && (is_padding(line.front()) || is_delimiter(line.front()))) line.remove_prefix(1);
    return starts_comment(line) ? std::string_view() : line;
}

void Rows::split(std::string_view line) {
    line = from_first_field(line);
    // "1,5;2,5" is two numbers with decimal commas, unless the row also has a decimal point.
    if (split_as(line, false) && !contains(line.substr(0, line.find('#')), ".")) split_as(line, true);
    const auto is_word = [](std::string_view field) {
        return !field.empty() && static_cast<unsigned char>(field[0]) > '9';
    };
    if (cells_ == Cells::may_be_text && std::any_of(fields_.begin(), fields_.end(), is_word)) {
        join_text_cells(line);
    }
}

// Joins the words of each text cell, such as Main hall, into one field.
void Rows::join_text_cells(std::string_view line) {
    const auto divides_a_pose = [&](char c) { return std::count(line.begin(), line.end(), c) >= 7; };
    const char divider = divides_a_pose(';') ? ';' : divides_a_pose('\t') ? '\t' : ',';
    if (!divides_a_pose(divider) || count_ > fields_.size()) return;

    const auto place_of = [&](std::string_view field) {
        return static_cast<std::size_t>(field.data() - line.data());
    };
    // `line` starts after any opening quote, so an odd number of quotes means that it starts inside quotes.
    bool is_in_quotes = std::count(line.begin(), line.end(), '"') % 2 == 1;
    std::size_t scanned = 0;
    std::size_t kept = 0;
    for (std::size_t i = 1; i < fields_.size(); ++i) {
        std::string_view& cell = fields_[kept];
        const std::string_view next = fields_[i];
        bool joins = !cell.empty() && !next.empty();
        for (; !next.empty() && scanned < place_of(next); ++scanned) {
            is_in_quotes = is_in_quotes != (line[scanned] == '"');
            joins = joins && (line[scanned] != divider || is_in_quotes);
        }
        // A whole row may be in quotes, so a divider next to a number always divides.
        const bool is_past_divider =
            joins && contains(line.substr(place_of(cell), place_of(next) - place_of(cell)), {&divider, 1});
        if (joins && (is_past_divider ? !parse_number(cell) && !parse_number(next)
                                      : !parse_number(cell) || !parse_number(next))) {
            cell = line.substr(place_of(cell), place_of(next) + next.size() - place_of(cell));
        } else {
            fields_[++kept] = next;
        }
    }
    fields_.resize(count_ = kept + 1);
}

// Returns whether the line has both a comma between two digits, and a separator that is not a plain comma.
bool Rows::split_as(std::string_view line, bool has_decimal_commas) {
    fields_.clear();
    count_ = empty_at_end_ = 0;
    const auto add = [&](std::string_view field) {
        if (count_++ < 1000) fields_.push_back(field);
    };
    bool has_comma_in_digits = false;
    bool has_other_separator = false;
    const auto ends_field = [&](std::size_t at) {
        if (line[at] == ',') return !has_decimal_commas || !is_between_digits(line, at);
        return is_padding(line[at]) || line[at] == ';' || line[at] == '#';
    };
    for (std::size_t at = 0; at < line.size();) {
        const std::size_t start = at++;
        while (at < line.size() && !ends_field(at)) ++at;
        add(line.substr(start, at - start));

        const std::size_t end = at;
        std::size_t delimiters = 0;
        for (; at < line.size() && (is_padding(line[at]) || is_delimiter(line[at])); ++at) {
            delimiters += is_delimiter(line[at]) ? 1U : 0U;
        }
        if (at == line.size() || starts_comment(line.substr(at))) {
            empty_at_end_ = delimiters;
            break;
        }
        for (; delimiters > 1; --delimiters) add({});
        const std::string_view gap = line.substr(end, at - end);
        has_comma_in_digits |= gap == "," && is_between_digits(line, end);
        has_other_separator = has_other_separator || contains(gap, ";") || contains(gap, "\"") ||
                              (is_digit(line[end - 1]) && !contains(gap, ","));
    }
    return has_comma_in_digits && has_other_separator;
}

std::string quoted_field(std::string_view field) {
    constexpr std::size_t longest = 40;
    std::string text = "'";
    for (const char c : field.substr(0, longest)) text += c >= ' ' && c <= '~' ? c : '?';
    const bool is_plain = text.compare(1, longest, field.substr(0, longest)) == 0;
    return text + (field.size() > longest ? "...'" : "'") +
           (is_plain ? "" : " (each ? is a byte that is not plain ASCII)");
}

Rows::Rows(std::string_view text, Cells cells) : rest_(text), cells_(cells) {
    if (starts_with(text, "\xEF\xBB\xBF")) rest_.remove_prefix(3);
    if (text.substr(0, 64).find('\0') != std::string_view::npos) {
        fail("the text is UTF-16 or binary; save it as UTF-8");
    }
}

bool Rows::next() {
    const std::string_view start = rest_;
    while (!failed() && !rest_.empty()) {
        skipped_ = start.substr(0, start.size() - rest_.size());
        line_ = take_line(rest_);
        has_line_end_ = skipped_.size() + line_.size() < start.size();
        ++line_number_;
        split(line_);
        if (size() > 0) return true;
    }
    split({});
    return false;
}

std::string Rows::fields_found() const {
    std::string found = std::to_string(size());
    if (contains(",;", line_.substr(0, 1))) return found + "; the first is empty";
    const bool has_other_separator = contains(line_, "\"") || contains(line_, ";") || contains(line_, "\t");
    for (std::size_t at = 1; has_other_separator && at + 4 < line_.size(); ++at) {
        const bool is_group =
            contains(",.", line_.substr(at, 1)) && contains(",.", line_.substr(at + 4, 1)) &&
            line_.substr(at + 1, 3).find_first_not_of("0123456789") == std::string_view::npos;
        if (is_group) return found + "; write the numbers without thousands separators";
    }
    for (std::size_t i = 1; i < size() && i < 100 && parse_number((*this)[0]); ++i) {
        if (!parse_number((*this)[i])) return found + "; " + quoted_field((*this)[i]) + " is not a number";
    }
    return found;
}

bool Rows::number(std::size_t index, double& value) {
    const std::string_view field = (*this)[index];
    const auto fail_here = [&](const std::string& cause) {
        return fail("field " + std::to_string(index + 1) + cause);
    };
    if (field.empty()) return fail_here(" is empty");
    const auto parsed = parse_number(field);
    if (!parsed) return fail_here(", " + quoted_field(field) + ", is not a finite number");

    // In a file that also has 0.5, the comma in 1,500 may be a thousands separator.
    has_decimal_points_ = has_decimal_points_ || contains(field, ".");
    has_decimal_commas_ = has_decimal_commas_ || contains(field, ",");
    if (has_decimal_points_ && has_decimal_commas_) {
        return fail_here(", " + quoted_field(field) +
                         ", is ambiguous, since the file has numbers with points and numbers with commas");
    }
    value = *parsed;
    return true;
}

bool Rows::numbers(std::size_t words, double* values, std::size_t count, const char* what) {
    if (size() != words + count) {
        return fail("expected " + std::to_string(words + count) + " fields (" + what + "), found " +
                    fields_found());
    }
    for (std::size_t i = 0; i < count; ++i) {
        if (!number(words + i, values[i])) return false;
    }
    return true;
}

bool Rows::count_keyframes(std::string_view prefix) {
    constexpr std::size_t limit = 10000000;
    keyframe_count_ = starts_with((*this)[0], prefix) ? 1 : 0;
    std::size_t line_number = line_number_;
    for (std::string_view rest = rest_; !rest.empty() && keyframe_count_ <= limit; ++line_number) {
        const std::string_view row = from_first_field(take_line(rest));
        if (!row.empty() && starts_with(row, prefix)) ++keyframe_count_;
    }
    return keyframe_count_ <= limit ||
           fail_at(line_number, "more than 10000000 poses, which is the limit; split the file");
}

bool Rows::add_keyframe(Path& path, double time, const Camera& camera) {
    if (!is_within(time, latest_key_time)) {
        return fail("the time " + number_text(time) + " is beyond 1e18; it must be in seconds");
    }
    if (path.size() > 0 && time - path.end_time() < shortest_key_interval) {
        return fail("the time " + number_text(time) + " is not after the previous time, " +
                    number_text(path.end_time()));
    }
    // The remaining rows may be garbage, so memory is reserved for at most 8 times the rows read so far.
    std::size_t capacity = keyframe_count_;
    while (capacity / 8 > path.size()) capacity /= 8;
    path.reserve(capacity);
    return path.add(time, camera);
}

bool Rows::fail_at(std::size_t line_number, const std::string& cause) {
    if (!failed()) error_ = "line " + std::to_string(std::max<std::size_t>(line_number, 1)) + ": " + cause;
    return false;
}

CAMKIT_DETAIL_END
