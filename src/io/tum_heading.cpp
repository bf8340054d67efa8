#include "tum_heading.hpp"

#include "column_names.hpp"

#include <algorithm>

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

// A table that was never given names is saved with the heading 0 to 7.
bool is_numbered_heading(const std::vector<std::string>& names) {
    return names == std::vector<std::string>{"0", "1", "2", "3", "4", "5", "6", "7"};
}

bool names_a_position(const std::string& name) {
    const std::string first = words_in(name)[0];
    return first == "x" || first == "p" || first == "t" || first == "px" || first == "tx" ||
           holds(name, "position") || holds(name, "trans") || starts_with(name, "pos_") ||
           starts_with(name, "posx") || holds(name, "loc");
}

// What one line says of the columns.
struct Heading {
    explicit Heading(std::string_view line);

    bool is_tum_order() const {
        return rotations.empty() || (rotations[0].x < rotations[0].y && rotations[0].y < rotations[0].z &&
                                     rotations[0].z < rotations[0].w);
    }
    // In TUM's order, counted among the names.
    std::vector<std::size_t> named_columns() const;

    std::vector<std::string> names;
    std::optional<std::size_t> time;
    std::vector<NamedVector> positions, rotations;
    bool starts_with_empty_cell;
};

Heading::Heading(std::string_view line) : names(column_names_in(line)) {
    const std::size_t first = line.find_first_not_of("#% \"");
    starts_with_empty_cell = first != std::string_view::npos && holds(",;\t", line.substr(first, 1));
    if (is_numbered_heading(names)) names = column_names_in(tum_columns);

    for (const NamedVector& vector : vectors_in(names)) (vector.w ? rotations : positions).push_back(vector);
    // Beside a velocity, say, the position is known by its name.
    std::vector<NamedVector> by_name;
    std::copy_if(positions.begin(), positions.end(), std::back_inserter(by_name),
                 [&](const NamedVector& vector) { return names_a_position(names[vector.x]); });
    if (by_name.size() == 1) positions = by_name;

    for (std::size_t i = names.size(); i-- > 0;) {
        const std::vector<std::size_t> taken = named_columns();
        if (names_a_time(names[i]) && std::count(taken.begin(), taken.end(), i) == 0) time = i;
    }
}

std::vector<std::size_t> Heading::named_columns() const {
    std::vector<std::size_t> columns;
    if (time) columns.push_back(*time);
    for (const NamedVector& p : positions) columns.insert(columns.end(), {p.x, p.y, p.z});
    for (const NamedVector& q : rotations) columns.insert(columns.end(), {q.x, q.y, q.z, q.w.value_or(0)});
    return columns;
}

bool is_unit_quaternion(const Rows& rows, const NamedVector& q, std::size_t first_name) {
    double squared = 0;
    for (const std::size_t name : {q.x, q.y, q.z, q.w.value_or(0)}) {
        squared += std::pow(parse_number(rows[name - first_name]).value_or(0), 2);
    }
    return std::abs(squared - 1) < 0.2;
}

// How the names lie over the row's fields: `count` columns, of which `first_column` has the name
// `first_name`.
struct Fit {
    std::size_t first_name, first_column, count;
};

std::optional<Fit> fit_to_row(const Heading& heading, const Rows& rows) {
    const std::vector<std::size_t> named = heading.named_columns();
    const auto [low, high] = std::minmax_element(named.begin(), named.end());
    // Either every word is a name, or the line is a sentence with the names in it.
    const Fit fits[] = {{0, 0, heading.names.size()}, {*low, 0, *high - *low + 1}};
    for (const Fit& fit : fits) {
        if (rows.has_fields(fit.count)) return fit;
    }
    // A column with no name comes first if it is the time, or if it can only be the row's number.
    for (const Fit& fit : fits) {
        const bool may_be_last = !heading.starts_with_empty_cell && !heading.rotations.empty() &&
                                 is_unit_quaternion(rows, heading.rotations[0], fit.first_name);
        const bool is_row_number = rows[0].find_first_not_of("0123456789") == std::string_view::npos;
        const bool is_first = heading.time ? is_row_number && !may_be_last : fit.count == 7;
        if (is_first && rows.has_fields(fit.count + 1)) return Fit{fit.first_name, 1, fit.count + 1};
    }
    return std::nullopt;
}

// Maps the names to the row's columns. Returns what is wrong with them, if anything.
std::string map_columns(const Heading& heading, const Fit& fit, Columns& columns) {
    if (heading.rotations.empty()) return "names no quaternion; its columns must be named qx, qy, qz and qw";
    if (heading.rotations.size() > 1) return "names more than one quaternion; keep the names of one";
    if (heading.positions.size() > 1) return "names more than one position; keep the names of one";
    const auto column_of = [&](std::size_t name) { return name - fit.first_name + fit.first_column; };

    // What has no name that is known, as in "north east down", takes the columns that are left, in order.
    std::vector<std::size_t> named = heading.named_columns();
    std::transform(named.begin(), named.end(), named.begin(), column_of);
    std::vector<std::size_t> left;
    for (std::size_t column = heading.time ? fit.first_column : 0; column < fit.count; ++column) {
        if (std::count(named.begin(), named.end(), column) == 0) left.push_back(column);
    }
    if (named.size() < 8 && named.size() + left.size() != 8) {
        return heading.time ? "names no position; its columns must be named tx, ty and tz"
                            : "names no time; its column must be named timestamp";
    }
    if (named.size() < 8) named.insert(named.begin() + (heading.time ? 1 : 0), left.begin(), left.end());
    columns = {};
    columns.count = fit.count;
    std::copy_n(named.begin(), 8, columns.of.begin());
    if (!heading.time) return "";

    const std::string& name = heading.names[*heading.time];
    columns.ticks_per_second = ticks_per_second_in(name);
    const std::size_t bracket = name.find_first_of("([");
    if (!columns.ticks_per_second && bracket != std::string::npos &&
        !words_in(name.substr(bracket)).empty()) {
        return "gives the time as " + quoted_field(name) + "; its unit must be s, ms, us or ns";
    }
    const std::size_t next = *heading.time + 1;
    if (columns.ticks_per_second == 1 && holds(name, "sec") && next < heading.names.size() &&
        ticks_per_second_in(heading.names[next]) == 1e9 && holds(heading.names[next], "sec")) {
        columns.nanoseconds = column_of(next);
    }
    return "";
}

}  // namespace

// A title is mostly words, and not one word over and over, such as "null".
bool is_pose_row(const Rows& rows) {
    if (parse_number(rows[0])) return rows[7] != "7" || !is_numbered_heading(column_names_in(rows.line()));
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
    std::optional<Heading> obeyed;
    for (; !lines.empty(); ++line_number) {
        const Heading heading(take_line(lines));
        const bool is_complete = !heading.positions.empty() && !heading.rotations.empty();
        const bool may_be_heading =
            !heading.rotations.empty() || (heading.time && !heading.positions.empty());
        const auto fit = may_be_heading ? fit_to_row(heading, rows) : std::nullopt;
        if (fit && (is_complete || heading.time)) {
            doubt = map_columns(heading, *fit, columns);
            if (!doubt.empty()) doubt.insert(0, "the heading ");
            columns.heading_line = doubt_line = line_number;
            obeyed = heading;
        } else if (is_complete && !obeyed) {
            doubt = "the heading names " + std::to_string(heading.names.size()) + " columns, but line " +
                    std::to_string(rows.line_number()) + " has " + rows.fields_found();
            doubt_line = line_number;
        } else if (!heading.is_tum_order() && columns.heading_line == 0) {
            doubt =
                "this names a quaternion with w not last, so the columns are in doubt; add a heading "
                "that names each column, in the order that the file has";
            doubt_line = line_number;
        } else if (obeyed && obeyed->time && !columns.ticks_per_second &&
                   line_number == columns.heading_line + 1 && *obeyed->time < heading.names.size() &&
                   words_in(heading.names[*obeyed->time]).size() == 1 && heading.names.size() >= 4) {
            columns.ticks_per_second = ticks_per_second_in(heading.names[*obeyed->time]);  // a row of units
        }
    }
    return doubt.empty() || rows.fail_at(doubt_line, doubt);
}

CAMKIT_DETAIL_END
