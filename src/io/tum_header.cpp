// A line above the data is a header row, or else prose. In prose, only a few whole phrases have a meaning.
#include "tum_header.hpp"

#include <map>

CAMKIT_DETAIL_BEGIN
namespace {

// One line, read as a header row. All the numbers are indices into `names`.
struct Header {
    Header(std::string_view line, Separator separator) : names(column_names(line, separator)) {
        std::vector<std::size_t> ros_stamps;
        std::map<std::pair<Kind, std::string>, std::array<std::optional<std::size_t>, 4>> vectors;
        for (std::size_t i = 0; i < names.size(); ++i) {
            const Meaning& meaning = meanings.emplace_back(meaning_of(names[i]));
            if (meaning.kind == Kind::time) times.push_back(i);
            if (meaning.kind == Kind::ros_stamp) ros_stamps.push_back(i);
            if (meaning.kind == Kind::numbered_part) has_numbered_parts = true;
            if (meaning.vector.empty()) continue;
            std::optional<std::size_t>& part = vectors[{meaning.kind, meaning.vector}][meaning.axis];
            if (part) repeated = names[i];
            part = i;
        }
        if (times.empty()) times = ros_stamps;
        for (const auto& [name, parts] : vectors) {
            const auto& [x, y, z, w] = parts;
            if (!x || !y || !z) continue;
            if (w && name.first != Kind::position) rotations.push_back({*x, *y, *z, *w});
            if (!w && name.first != Kind::rotation) positions.push_back({*x, *y, *z, 0});
        }
    }

    bool has_quaternion() const { return !rotations.empty() || has_numbered_parts; }

    // The result is empty if the names give exactly one time, one position and one quaternion.
    std::string problem() const {
        if (!repeated.empty()) return "has the name " + quoted_field(repeated) + " twice";
        if (has_numbered_parts) return "numbers the quaternion's parts, and so does not say which is w";
        for (const auto& [count, what] : {std::pair<std::size_t, std::string>(rotations.size(), "quaternion"),
                                          {positions.size(), "position"},
                                          {times.size(), "time"}}) {
            if (count > 1) return "names more than one " + what;
            if (count == 0) return "names no " + what + " that camkit recognizes";
        }
        return "";
    }

    // The header row must have no problem.
    Columns columns() const {
        const auto& p = positions[0];
        const auto& q = rotations[0];
        const std::size_t time = times[0];
        Columns result{names.size(),
                       {time, p[0], p[1], p[2], q[0], q[1], q[2], q[3]},
                       {},
                       meanings[time].ticks_per_second};
        const std::size_t next = std::min<std::size_t>(time + 1, names.size() - 1);
        if (result.ticks_per_second == 1 && meanings[next].kind == Kind::nanoseconds) {
            result.nanoseconds = next;
        }
        const bool is_from_rostopic = names[time] == "time" && starts_with(names[next], "field");
        if (is_from_rostopic) result.ticks_per_second = 1e9;
        return result;
    }

    Names names;
    std::vector<Meaning> meanings;
    std::vector<std::size_t> times;
    std::vector<std::array<std::size_t, 4>> positions, rotations;
    std::string repeated;
    bool has_numbered_parts = false;
};

// Fits a header row to a row that has a different number of fields, if there is only one way to do so.
std::optional<Columns> fit_to_row(Columns columns, const Rows& rows, bool starts_with_empty_cell) {
    const auto [lowest, highest] = std::minmax_element(columns.index.begin(), columns.index.end());
    if (const std::size_t first = *lowest; *highest - first == 7 && rows.has_fields(8)) {
        // The eight names are inside a sentence.
        for (std::size_t& column : columns.index) column -= first;
        columns.count = 8;
        columns.nanoseconds.reset();
        return columns;
    }

    // An extra column is a row number at the front, unless the row also makes sense with it at the end.
    const bool may_be_last =
        !starts_with_empty_cell && std::abs(columns.quaternion_length(rows) - 1) <= max_quaternion_error;
    const bool is_whole_number = rows[0].find_first_not_of("0123456789") == std::string_view::npos &&
                                 !starts_with(rows.line(), '"' + std::string(rows[0]) + ',');
    if (!rows.has_fields(++columns.count) || may_be_last || !is_whole_number) return std::nullopt;
    for (std::size_t& column : columns.index) ++column;
    if (columns.nanoseconds) ++*columns.nanoseconds;
    return columns;
}

// A comment can have one word for each column by chance, but is then unlikely to have x, y and z twice.
bool has_two_of_each_axis(const Names& names) {
    const auto count = [&](const char* axis) {
        return std::count_if(names.begin(), names.end(),
                             [&](const std::string& name) { return contains(name, axis); });
    };
    return count("x") >= 2 && count("y") >= 2 && count("z") >= 2;
}

// Returns the words of a line with a space on both sides of each word, so that a search finds whole words.
std::string spaced_words(std::string_view line) {
    std::string text = " ";
    for (const std::string& word : split_names(line, Separator::spaces_and_brackets)) text += word + " ";
    return text;
}

bool has_w_first_phrase(std::string_view line) {
    const std::string text = spaced_words(line);
    const auto phrases = {" wxyz ", " w first ", " wfirst ", " scalar first ", " scalarfirst "};
    return std::any_of(phrases.begin(), phrases.end(),
                       [&](const char* phrase) { return contains(text, phrase); });
}

// Finds "times [is, are] in UNIT", where the unit is not seconds.
bool has_time_unit_phrase(std::string_view line) {
    const Names words = split_names(line, Separator::spaces_and_brackets);
    for (std::size_t i = 1; i + 1 < words.size(); ++i) {
        if (words[i] != "in" || ticks_per_second_of(words[i + 1]).value_or(1) == 1) continue;
        const std::string& subject = words[i > 1 && is_one_of(words[i - 1], {"is", "are"}) ? i - 2 : i - 1];
        if (is_one_of(subject, {"time", "times", "timestamp", "timestamps", "stamp", "stamps"})) return true;
    }
    return false;
}

// A row of units below the header row is not read. Skipping it would turn milliseconds into seconds.
bool is_row_of_other_units(std::string_view line) {
    const Names words = split_names(line, Separator::spaces_and_brackets);
    const auto is_other_time_unit = [](const std::string& word) {
        return ticks_per_second_of(word).value_or(1) != 1 || word == "min" || word == "h";
    };
    const auto is_unit = [&](const std::string& word) {
        return is_other_time_unit(word) || std::count(length_units.begin(), length_units.end(), word) > 0;
    };
    const bool is_prose = from_first_field(line).empty() && !std::all_of(words.begin(), words.end(), is_unit);
    return !is_prose && std::any_of(words.begin(), words.end(), is_other_time_unit);
}

// A line above the data gives the columns, or an error. A line that gives neither is prose.
struct LineMeaning {
    std::optional<Columns> columns;
    std::string error;
    bool yields_to_header = false;  // The error does not count if an earlier line was a good header row.
};

LineMeaning read_line(std::string_view line, const Rows& rows) {
    const bool is_comment = from_first_field(line).empty();
    if (const std::size_t colon = line.find(':');
        colon != std::string_view::npos &&
        is_one_of(spaced_words(line.substr(0, colon)), {" format ", " columns ", " fields "})) {
        line.remove_prefix(colon + 1);
    }
    const Header by_cells(line, Separator::nothing_else);
    const Header by_words(line, Separator::spaces);
    for (const Header* header : {&by_cells, &by_words}) {
        if (!rows.has_fields(header->names.size())) continue;
        if (header->problem().empty()) return {header->columns(), ""};
        const bool has_time = !header->times.empty();
        const bool has_two_parts = header->positions.empty() ? has_time && header->has_quaternion()
                                                             : has_time || header->has_quaternion();
        if (has_two_parts || !is_comment || header == &by_cells || has_two_of_each_axis(header->names)) {
            return {std::nullopt, "the header row " + header->problem(), !has_two_parts && !has_time};
        }
    }

    // The number of names differs from the number of fields.
    const Header header = by_cells.has_quaternion()   ? by_cells
                          : by_words.has_quaternion() ? by_words
                                                      : Header(line, Separator::spaces_and_brackets);
    std::string problem = header.problem();
    if (problem.empty()) {
        const bool starts_with_empty_cell = contains(",;\t", line.substr(line.find_first_not_of("#% \""), 1));
        if (auto columns = fit_to_row(header.columns(), rows, starts_with_empty_cell)) return {columns, ""};
        problem = "names " + std::to_string(header.names.size()) + " columns, but line " +
                  std::to_string(rows.line_number()) + " has " + rows.fields_found();
    }
    if (has_w_first_phrase(line)) {
        return {std::nullopt, "this line says that the quaternion starts with w", true};
    }
    if (!header.has_quaternion() || (is_comment && header.positions.empty())) return {};
    return {std::nullopt, "the header row " + problem, is_comment};
}

// "nan" and "inf" are not accepted as numbers, but they are data and not column names.
bool is_value(std::string_view field) {
    const Names words = split_names(field.substr(0, 10), Separator::spaces_and_brackets);
    return parse_number(field) || (!words.empty() && is_one_of(words[0], {"nan", "inf", "infinity"}));
}

}  // namespace

double Columns::quaternion_length(const Rows& rows) const {
    const auto part = [&](std::size_t i) { return parse_number(rows[index[i]]).value_or(0); };
    return glm::length(glm::dvec4(part(4), part(5), part(6), part(7)));
}

// A title consists mostly of words. One word that is repeated in each column, such as "null", is data.
bool is_pose_row(const Rows& rows) {
    if (parse_number(rows[0])) return rows[7] != "7" || Header(rows.line(), Separator::spaces).times.empty();
    std::size_t values = 0;
    std::size_t repeats = 0;
    for (std::size_t i = 0; i < rows.size() && i < 100; ++i) {
        values += is_value(rows[i]) ? 1U : 0U;
        repeats += rows[i] == rows[1] ? 1U : 0U;
    }
    const bool is_dashes = rows[1].find_first_not_of("-=") == std::string_view::npos;
    return is_value(rows[0]) || values >= 4 || (repeats >= 7 && !is_dashes);
}

bool read_header(Rows& rows, std::string_view lines, Columns& columns) {
    std::size_t line_number = rows.line_number();
    for (std::string_view text = lines; !text.empty(); take_line(text)) --line_number;

    std::string error;
    std::size_t error_line = 0;
    for (; !lines.empty(); ++line_number) {
        const std::string_view line = take_line(lines);
        if (line.empty()) continue;
        LineMeaning meaning = read_line(line, rows);
        if (meaning.columns) {
            meaning.columns->unit_phrase_line = columns.unit_phrase_line;
            columns = *meaning.columns;
            columns.header_line = line_number;
            error.clear();
            continue;
        }
        const bool has_header = columns.header_line > 0;
        if (has_header && line_number == columns.header_line + 1 && !columns.ticks_per_second &&
            is_row_of_other_units(line)) {
            meaning = {std::nullopt,
                       "this line gives a unit of time, which must be in the time column's name"};
        }
        if (has_time_unit_phrase(line)) columns.unit_phrase_line = line_number;
        if (!meaning.error.empty() && !(meaning.yields_to_header && has_header)) {
            error = meaning.error;
            error_line = line_number;
        }
    }
    return error.empty() || rows.fail_at(error_line, error + "; " + header_advice);
}

CAMKIT_DETAIL_END
