#include "fields.hpp"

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

// Returns whether the line has both a comma between two digits, and a separator that is not a plain comma.
bool split_as(std::string_view line, bool has_decimal_commas, Fields& fields) {
    fields.first.clear();
    fields.count = fields.empty_at_end = 0;
    const auto add = [&](std::string_view field) {
        if (fields.count++ < 1000) fields.first.push_back(field);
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
            fields.empty_at_end = delimiters;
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

// Joins the words of each text cell, such as Main hall, into one field.
void join_text_cells(std::string_view line, Fields& fields) {
    const auto divides_a_pose = [&](char c) { return std::count(line.begin(), line.end(), c) >= 7; };
    const char divider = divides_a_pose(';') ? ';' : divides_a_pose('\t') ? '\t' : ',';
    if (!divides_a_pose(divider) || fields.count > fields.first.size()) return;

    const auto place_of = [&](std::string_view field) {
        return static_cast<std::size_t>(field.data() - line.data());
    };
    // `line` starts after any opening quote, so an odd number of quotes means that it starts inside quotes.
    bool is_in_quotes = std::count(line.begin(), line.end(), '"') % 2 == 1;
    std::size_t scanned = 0;
    std::size_t kept = 0;
    for (std::size_t i = 1; i < fields.first.size(); ++i) {
        std::string_view& cell = fields.first[kept];
        const std::string_view next = fields.first[i];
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
            fields.first[++kept] = next;
        }
    }
    fields.first.resize(fields.count = kept + 1);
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

void split_fields(std::string_view line, Cells cells, Fields& fields) {
    line = from_first_field(line);
    // "1,5;2,5" is two numbers with decimal commas, unless the row also has a decimal point.
    if (split_as(line, false, fields) && !contains(line.substr(0, line.find('#')), ".")) {
        split_as(line, true, fields);
    }
    const auto is_word = [](std::string_view field) {
        return !field.empty() && static_cast<unsigned char>(field[0]) > '9';
    };
    if (cells == Cells::may_be_text && std::any_of(fields.first.begin(), fields.first.end(), is_word)) {
        join_text_cells(line, fields);
    }
}

CAMKIT_DETAIL_END
