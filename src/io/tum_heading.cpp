#include "tum_heading.hpp"

#include "column_names.hpp"

#include <algorithm>
#include <map>

CAMKIT_DETAIL_BEGIN
namespace {

// Also "nan" and "inf", which are not read as numbers but are data all the same.
bool is_value(std::string_view field) {
    std::string word;
    for (const char c : field.substr(0, 10)) word += to_lower(c);
    word = word.substr(0, word.find('('));  // Visual Studio prints -nan(ind)
    word.erase(0, word.find_first_not_of("+-"));
    return parse_number(field) || word == "nan" || word == "inf" || word == "infinity";
}

// A table that was never given names is saved with the heading 0 to 7, which stands for TUM's.
std::vector<std::string> names_in(std::string_view line, Separator separator) {
    const std::vector<std::string> names = column_names_in(line, separator);
    const bool is_numbered = names == std::vector<std::string>{"0", "1", "2", "3", "4", "5", "6", "7"};
    return is_numbered ? column_names_in(tum_columns, Separator::spaces) : names;
}

// What one line's names stand for. The numbers are places among the names.
struct Heading {
    using Vector = std::array<std::size_t, 4>;  // x, y, z and w

    Heading(std::string_view line, Separator separator);

    bool names_a_quaternion() const { return !rotations.empty() || has_numbered_parts; }
    // Why the names do not give one time, one position and one quaternion; empty if they do.
    std::string doubt() const;
    // In TUM's order. There must be no doubt.
    std::array<std::size_t, 8> places() const {
        const Vector& p = positions[0];
        const Vector& q = rotations[0];
        return {times[0], p[0], p[1], p[2], q[0], q[1], q[2], q[3]};
    }

    std::vector<std::string> names;
    std::vector<Meaning> meanings;
    std::vector<std::size_t> times;
    std::vector<Vector> positions, rotations;
    std::string repeated;
    bool has_numbered_parts = false;
};

Heading::Heading(std::string_view line, Separator separator) : names(names_in(line, separator)) {
    using Kind = Meaning::Kind;
    std::vector<std::size_t> stamps;
    std::map<std::pair<Kind, std::string>, std::array<std::optional<std::size_t>, 4>> vectors;
    for (std::size_t i = 0; i < names.size(); ++i) {
        const Meaning& meaning = meanings.emplace_back(meaning_of(names[i]));
        if (meaning.kind == Kind::time) times.push_back(i);
        if (meaning.kind == Kind::stamp) stamps.push_back(i);
        has_numbered_parts = has_numbered_parts || meaning.kind == Kind::numbered;
        if (meaning.vector.empty()) continue;
        std::optional<std::size_t>& place = vectors[{meaning.kind, meaning.vector}][meaning.axis];
        if (place) repeated = names[i];
        place = i;
    }
    if (times.empty()) times = stamps;
    for (const auto& [name, parts] : vectors) {
        const auto& [x, y, z, w] = parts;
        if (!x || !y || !z) continue;
        if (w && name.first != Kind::position) rotations.push_back({*x, *y, *z, *w});
        if (!w && name.first != Kind::rotation) positions.push_back({*x, *y, *z, 0});
    }
}

std::string Heading::doubt() const {
    if (!repeated.empty()) return "has the name " + quoted_field(repeated) + " twice";
    if (has_numbered_parts) return "numbers the quaternion's parts, and so does not say which is w";
    for (const auto& [count, what] : {std::pair<std::size_t, std::string>(rotations.size(), "quaternion"),
                                      {positions.size(), "position"},
                                      {times.size(), "time"}}) {
        if (count > 1) return "names more than one " + what;
        if (count == 0) return "names no " + what + " in words that are known";
    }
    return "";
}

// The columns of a heading with no doubt, whose name `first_name` is over the row's field `first_field`.
Columns columns_of(const Heading& heading, std::size_t first_name, std::size_t first_field,
                   std::size_t count) {
    Columns columns;
    columns.count = count;
    columns.of = heading.places();
    for (std::size_t& column : columns.of) column = column - first_name + first_field;

    const std::size_t time = heading.times[0];
    columns.ticks_per_second = heading.meanings[time].ticks_per_second;
    const std::size_t next = std::min<std::size_t>(time + 1, heading.names.size() - 1);
    if (columns.ticks_per_second == 1 && heading.meanings[next].kind == Meaning::Kind::nanoseconds) {
        columns.nanoseconds = columns.of[0] + 1;
    }
    const bool is_from_rostopic = heading.names[time] == "time" && starts_with(heading.names[next], "field");
    if (is_from_rostopic) columns.ticks_per_second = 1e9;
    return columns;
}

// For a heading with more or fewer names than the row has fields.
std::optional<Columns> only_way_to_fit(const Heading& heading, const Rows& rows,
                                       bool starts_with_empty_cell) {
    if (!heading.doubt().empty()) return std::nullopt;
    const std::array<std::size_t, 8> places = heading.places();
    const auto [first, last] = std::minmax_element(places.begin(), places.end());
    const bool is_sentence_with_the_eight_names = *last - *first == 7 && rows.has_fields(8);
    if (is_sentence_with_the_eight_names) return columns_of(heading, *first, 0, 8);

    // A column with no name is the row's number, if it cannot be the last one.
    double squared_length = 0;
    for (const std::size_t part : heading.rotations[0]) {
        squared_length += std::pow(parse_number(rows[part]).value_or(0), 2);
    }
    const bool may_be_last = !starts_with_empty_cell && std::abs(std::sqrt(squared_length) - 1) <= 0.1;
    const bool is_whole_number =
        rows[0].find_first_not_of("0123456789") == std::string_view::npos &&
        !starts_with(rows.line(), '"' + std::string(rows[0]) + ',');  // as "1,500" is not
    if (!rows.has_fields(heading.names.size() + 1) || may_be_last || !is_whole_number) return std::nullopt;
    return columns_of(heading, 0, 1, heading.names.size() + 1);
}

// A comment may have a word for each column by chance. Names of a position and a rotation are not chance.
bool has_two_of_each_axis(const std::vector<std::string>& names) {
    const auto count = [&](const char* axis) {
        return std::count_if(names.begin(), names.end(),
                             [&](const std::string& name) { return holds(name, axis); });
    };
    return count("x") >= 2 && count("y") >= 2 && count("z") >= 2;
}

// Whether one of `firsts` is followed within three words, and with no number between, by one that
// `is_second`.
template <typename IsSecond>
bool says(std::string_view line, std::initializer_list<std::string_view> firsts, const IsSecond& is_second) {
    int reach = 0;
    for (const std::string& word : column_names_in(line, Separator::spaces_and_brackets)) {
        if (reach-- > 0 && is_second(word)) return true;
        if (is_digit(word[0])) reach = 0;
        if (std::find(firsts.begin(), firsts.end(), word) != firsts.end()) reach = 3;
    }
    return false;
}

bool says_that_w_is_first(std::string_view line) {
    return says(line, {"scalar", "w", "qw", "real"},
                [](const std::string& word) { return word == "first"; }) ||
           says(line, {"quaternion", "quaternions", "order"},
                [](const std::string& word) { return word == "scalarfirst" || word == "wfirst"; });
}

bool says_that_time_is_not_seconds(std::string_view line) {
    return says(line, {"time", "times", "timestamp", "timestamps", "stamp", "stamps"},
                [](const std::string& word) { return ticks_per_second_of(word).value_or(1) != 1; });
}

// What a line says of the columns: which they are, why they are in doubt, or nothing.
struct Verdict {
    std::optional<Columns> columns;
    std::string doubt;
    bool is_remark = false;  // its doubt gives way to any heading
};

// As in "# format: timestamp tx ty tz".
std::string_view without_label(std::string_view line) {
    const std::size_t colon = line.find(':');
    if (colon == std::string_view::npos) return line;
    const auto words = column_names_in(line.substr(0, colon), Separator::spaces);
    const bool is_label =
        words.size() == 1 && (words[0] == "format" || words[0] == "columns" || words[0] == "fields");
    return is_label ? line.substr(colon + 1) : line;
}

Verdict verdict_on(std::string_view line, const Rows& rows) {
    const bool is_comment = from_first_field(line).empty();
    line = without_label(line);
    const Heading by_cells(line, Separator::nothing_else);
    const Heading by_words(line, Separator::spaces);
    for (const Heading* heading : {&by_cells, &by_words}) {
        if (!rows.has_fields(heading->names.size())) continue;
        if (heading->doubt().empty()) return {columns_of(*heading, 0, 0, heading->names.size()), ""};
        const bool is_heading =
            heading->names_a_quaternion() || (!heading->times.empty() && !heading->positions.empty());
        if (is_heading || !is_comment || heading == &by_cells || has_two_of_each_axis(heading->names)) {
            return {std::nullopt, "the heading " + heading->doubt(), !is_heading && heading->times.empty()};
        }
    }

    const Heading heading = by_cells.names_a_quaternion()   ? by_cells
                            : by_words.names_a_quaternion() ? by_words
                                                            : Heading(line, Separator::spaces_and_brackets);
    const std::size_t first = line.find_first_not_of("#% \"");
    const bool starts_with_empty_cell =
        first != std::string_view::npos && holds(",;\t", line.substr(first, 1));
    if (auto columns = only_way_to_fit(heading, rows, starts_with_empty_cell)) return {columns, ""};
    if (says_that_w_is_first(line)) return {std::nullopt, "this names a quaternion with w not last", true};
    if (!heading.names_a_quaternion()) return {};
    if (!heading.doubt().empty() && (!heading.positions.empty() || !is_comment)) {
        return {std::nullopt, "the heading " + heading.doubt(), is_comment};
    }
    if (!heading.positions.empty()) {
        return {std::nullopt,
                "the heading names " + std::to_string(heading.names.size()) + " columns, but line " +
                    std::to_string(rows.line_number()) + " has " + rows.fields_found(),
                is_comment};
    }
    const bool has_w_last =
        heading.rotations.empty() || std::is_sorted(heading.rotations[0].begin(), heading.rotations[0].end());
    return {std::nullopt, has_w_last ? "" : "this names a quaternion with w not last", true};
}

// A row of units is not read. Passed over, it would turn milliseconds into seconds.
bool gives_another_unit(std::string_view line, const Columns& columns) {
    const bool has_cells = line.find_first_of(",;") != std::string_view::npos;
    const auto names =
        column_names_in(line, has_cells ? Separator::nothing_else : Separator::spaces_and_brackets);
    const auto is_other_unit = [&](const std::string& name) {
        return ticks_per_second_of(name).value_or(1) != 1 ||
               (!from_first_field(line).empty() && (name == "min" || name == "h"));
    };
    return !columns.ticks_per_second && std::any_of(names.begin(), names.end(), is_other_unit);
}

}  // namespace

// A title is mostly words, and not one word over and over, such as "null".
bool is_pose_row(const Rows& rows) {
    if (parse_number(rows[0])) return rows[7] != "7" || Heading(rows.line(), Separator::spaces).times.empty();
    std::size_t values = 0;
    std::size_t like_the_second = 0;
    for (std::size_t i = 0; i < rows.size() && i < 100; ++i) {
        values += is_value(rows[i]) ? 1U : 0U;
        like_the_second += rows[i] == rows[1] ? 1U : 0U;
    }
    const bool is_dashes = rows[1].find_first_not_of("-=") == std::string_view::npos;  // a rule, or no units
    return is_value(rows[0]) || values >= 4 || (like_the_second >= 7 && !is_dashes);
}

bool read_headings(Rows& rows, std::string_view lines, Columns& columns) {
    std::size_t line_number = rows.line_number();
    for (std::string_view text = lines; !text.empty(); take_line(text)) --line_number;

    std::string doubt;
    std::size_t doubt_line = 0;
    for (; !lines.empty(); ++line_number) {
        const std::string_view line = take_line(lines);
        if (line.empty()) continue;
        Verdict verdict = verdict_on(line, rows);
        const bool is_below_heading = columns.heading_line > 0 && line_number == columns.heading_line + 1;
        if (!verdict.columns && is_below_heading && gives_another_unit(line, columns)) {
            verdict = {std::nullopt, "this gives a unit of time apart from the time's name"};
        }
        if (!verdict.columns && says_that_time_is_not_seconds(line)) columns.unit_remark_line = line_number;
        if (verdict.columns) {
            verdict.columns->unit_remark_line = columns.unit_remark_line;
            columns = *verdict.columns;
            columns.heading_line = line_number;
            doubt.clear();
        } else if (!verdict.doubt.empty() && !(verdict.is_remark && columns.heading_line > 0)) {
            doubt = verdict.doubt;
            doubt_line = line_number;
        }
    }
    return doubt.empty() || rows.fail_at(doubt_line, doubt + "; " + heading_advice);
}

CAMKIT_DETAIL_END
