#include "column_names.hpp"

CAMKIT_DETAIL_BEGIN
namespace {

bool ends_with(std::string_view text, std::string_view end) {
    return text.size() >= end.size() && text.substr(text.size() - end.size()) == end;
}

char to_lower(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

std::optional<Meaning> as_time(std::string_view name) {
    if (is_one_of(name, {"sec", "secs", "seconds"})) return Meaning{Kind::time, 1};
    for (const std::string_view word : {"t", "ts", "time", "timestamp", "stamp"}) {
        if (!starts_with(name, word)) continue;
        const std::string_view unit = name.substr(word.size());
        const bool has_no_unit = is_one_of(unit, {"", "unix", "utc", "epoch", "double", "float"});
        if (has_no_unit || ticks_per_second_of(unit)) return Meaning{Kind::time, ticks_per_second_of(unit)};
    }
    const std::size_t stamp = name.rfind("headerstamp");
    const bool is_stamp = stamp != std::string_view::npos;
    const std::string_view part = is_stamp ? name.substr(stamp + 11) : name;
    if (is_one_of(part, {"nsec", "nsecs", "nanosec"})) return Meaning{Kind::nanoseconds};
    if (!is_stamp || !is_one_of(part, {"", "sec", "secs"})) return std::nullopt;
    return Meaning{Kind::ros_stamp, ticks_per_second_of(part)};
}

Kind kind_of_vector(std::string_view stem) {
    const Words positions = {"t", "p", "pos", "position", "translation", "location", "prsr"};
    const Words rotations = {"q", "quat", "quaternion", "rot", "rotation", "orientation", "qrs"};
    if (ends_with(stem, "poseposition") || ends_with(stem, "transformtranslation")) return Kind::position;
    if (ends_with(stem, "poseorientation") || ends_with(stem, "transformrotation")) return Kind::rotation;
    for (const std::string_view prefix : {"", "field", "pose", "cam", "camera"}) {
        if (!starts_with(stem, prefix)) continue;
        const std::string_view word = stem.substr(prefix.size());
        if (word.empty()) return Kind::bare_axis;
        if (is_one_of(word, positions)) return Kind::position;
        if (is_one_of(word, rotations)) return Kind::rotation;
    }
    return Kind::unknown;
}

}  // namespace

Names split_names(std::string_view line, Separator separator) {
    constexpr std::size_t longest_header = 16000;
    line = line.substr(0, longest_header);
    line.remove_prefix(std::min<std::size_t>(line.find_first_not_of("#% \t\",;"), line.size()));
    line = line.substr(0, line.find("# "));

    Names names(1);
    int open_brackets = 0;
    const auto end_name = [&](bool may_be_empty) {
        if (may_be_empty || !names.back().empty()) names.emplace_back();
    };
    for (std::size_t at = 0; at < line.size(); ++at) {
        const std::string_view c = line.substr(at, 1);
        if (separator == Separator::spaces_and_brackets) {
            if (contains(",;\t ()[]:=", c)) end_name(false);
        } else if (contains("([", c)) {
            ++open_brackets;
        } else if (contains(")]", c)) {
            open_brackets = std::max<int>(open_brackets - 1, 0);
        } else if (open_brackets == 0 && contains(",;\t", c)) {
            end_name(separator == Separator::nothing_else && c != "\t");
        } else if (open_brackets == 0 && separator == Separator::spaces && c == " ") {
            // A bracket belongs to the name before it, as in "x [m]".
            if (!contains("([ ", line.substr(at + 1, 1))) end_name(false);
        }
        const char lower = to_lower(c[0]);
        if (is_one_of(line.substr(at, 2), {"\xC2\xB5", "\xCE\xBC"})) {  // The micro sign, and the Greek mu.
            names.back() += 'u';
            ++at;
        } else if (is_digit(lower) || (lower >= 'a' && lower <= 'z') ||
                   static_cast<unsigned char>(lower) > 127) {
            names.back() += lower;
        }
    }
    while (!names.empty() && names.back().empty()) names.pop_back();
    return names;
}

Names column_names(std::string_view line, Separator separator) {
    Names names;
    for (const std::string& name : split_names(line, separator)) {
        const auto endings = {"wxyz", "xyzw", "xyz", ""};
        const std::string axes = *std::find_if(endings.begin(), endings.end(),
                                               [&](const char* ending) { return ends_with(name, ending); });
        const std::string stem =
            name == axes && axes.size() == 4 ? "q" : name.substr(0, name.size() - axes.size());
        if (axes.empty()) names.push_back(name);
        for (const char axis : axes) names.push_back(stem + axis);
    }
    // pandas saves a table that has no column names with the header row 0 to 7.
    const bool is_numbered = names == Names{"0", "1", "2", "3", "4", "5", "6", "7"};
    return is_numbered ? split_names(tum_columns, Separator::spaces) : names;
}

std::optional<double> ticks_per_second_of(std::string_view unit) {
    if (is_one_of(unit, {"s", "sec", "secs", "seconds", "sns", "secnsec", "secnanosec"})) return 1;
    if (is_one_of(unit, {"ms", "msec", "milliseconds"})) return 1e3;
    if (is_one_of(unit, {"us", "usec", "microseconds"})) return 1e6;
    if (is_one_of(unit, {"ns", "nsec", "nanoseconds"})) return 1e9;
    return std::nullopt;
}

Meaning meaning_of(std::string_view name) {
    if (auto time = as_time(name)) return *time;
    for (const std::string_view unit : length_units) {
        if (!ends_with(name, unit) || name == unit) continue;
        const std::string stem(name.substr(0, name.size() - unit.size() - 1));
        const char last = name[stem.size()];
        const Kind kind = kind_of_vector(stem);
        for (const std::string_view axes : {"xyzw", "ijkr", "1230"}) {
            const std::size_t axis = axes.find(last);
            if (kind != Kind::unknown && axis != std::string_view::npos && (axes == "xyzw" || stem == "q")) {
                return {kind, std::nullopt, stem + axes[0], axis};
            }
        }
        if (kind == Kind::rotation && is_digit(last)) return {Kind::numbered_part};
    }
    return {};
}

CAMKIT_DETAIL_END
