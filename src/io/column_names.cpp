#include "column_names.hpp"

#include "fields.hpp"
#include "numbers.hpp"

#include <algorithm>

CAMKIT_DETAIL_BEGIN
namespace {

using Words = std::initializer_list<std::string_view>;

bool is_one_of(std::string_view word, Words words) {
    return std::find(words.begin(), words.end(), word) != words.end();
}

bool ends_with(std::string_view text, std::string_view end) {
    return text.size() >= end.size() && text.substr(text.size() - end.size()) == end;
}

void add_name(std::vector<std::string>& names, const std::string& name) {
    for (const std::string_view axes : {"wxyz", "xyzw", "xyz"}) {
        if (!ends_with(name, axes)) continue;
        const std::string stem =
            name == axes && axes.size() == 4 ? "q" : name.substr(0, name.size() - axes.size());
        for (const char axis : axes) names.push_back(stem + axis);
        return;
    }
    names.push_back(name);
}

std::optional<Meaning> as_time(std::string_view name) {
    using Kind = Meaning::Kind;
    if (is_one_of(name, {"sec", "secs", "seconds"})) return Meaning{Kind::time, "", 0, 1};
    if (is_one_of(name, {"nsec", "nsecs", "nanosec"})) return Meaning{Kind::nanoseconds};
    for (const std::string_view word : {"t", "ts", "time", "timestamp", "stamp"}) {
        if (!starts_with(name, word)) continue;
        const std::string_view unit = name.substr(word.size());
        const bool has_no_unit = is_one_of(unit, {"", "unix", "utc", "epoch", "double", "float"});
        if (has_no_unit || ticks_per_second_of(unit)) {
            return Meaning{Kind::time, "", 0, ticks_per_second_of(unit)};
        }
    }
    const std::size_t stamp = name.rfind("headerstamp");
    if (stamp == std::string_view::npos) return std::nullopt;
    const std::string_view part = name.substr(stamp + 11);
    if (is_one_of(part, {"nsec", "nsecs", "nanosec"})) return Meaning{Kind::nanoseconds};
    if (is_one_of(part, {"", "sec", "secs"})) return Meaning{Kind::stamp, "", 0, ticks_per_second_of(part)};
    return std::nullopt;
}

Meaning::Kind kind_of_vector(std::string_view stem) {
    using Kind = Meaning::Kind;
    if (ends_with(stem, "poseposition") || ends_with(stem, "transformtranslation")) return Kind::position;
    if (ends_with(stem, "poseorientation") || ends_with(stem, "transformrotation")) return Kind::rotation;
    for (const std::string_view lead : {"", "field", "pose", "cam", "camera"}) {
        if (!starts_with(stem, lead)) continue;
        const std::string_view word = stem.substr(lead.size());
        if (word.empty()) return Kind::bare;
        if (is_one_of(word, {"t", "p", "pos", "position", "translation", "location", "prsr"})) {
            return Kind::position;
        }
        if (is_one_of(word, {"q", "quat", "quaternion", "rot", "rotation", "orientation", "qrs"})) {
            return Kind::rotation;
        }
    }
    return Kind::unknown;
}

std::optional<Meaning> as_part_of_vector(std::string_view name) {
    using Kind = Meaning::Kind;
    if (name.empty()) return std::nullopt;
    const std::string stem(name.substr(0, name.size() - 1));
    const Kind kind = kind_of_vector(stem);
    for (const std::string_view axes : {"xyzw", "ijkr", "1230"}) {
        const std::size_t axis = axes.find(name.back());
        if (kind != Kind::unknown && axis != std::string_view::npos && (axes == "xyzw" || stem == "q")) {
            return Meaning{kind, stem + axes[0], axis};
        }
    }
    return kind == Kind::rotation && is_digit(name.back()) ? std::optional(Meaning{Kind::numbered})
                                                           : std::nullopt;
}

}  // namespace

std::vector<std::string> column_names_in(std::string_view line, Separator separator) {
    constexpr std::size_t longest_heading = 16000;  // so that the time stays linear for any file
    line = line.substr(0, longest_heading);
    line.remove_prefix(std::min<std::size_t>(line.find_first_not_of("#% \t\",;"), line.size()));
    line = line.substr(0, line.find("# "));

    std::vector<std::string> names;
    std::string name;
    int open_brackets = 0;
    const auto end_name = [&](bool may_be_empty) {
        if (may_be_empty || !name.empty()) add_name(names, name);
        name.clear();
    };
    for (std::size_t at = 0; at < line.size(); ++at) {
        const std::string_view c = line.substr(at, 1);
        if (separator == Separator::spaces_and_brackets) {
            if (holds(",;\t ()[]:=", c)) end_name(false);
        } else if (holds("([", c)) {
            ++open_brackets;
        } else if (holds(")]", c)) {
            open_brackets = std::max<int>(open_brackets - 1, 0);
        } else if (open_brackets == 0 && holds(",;\t", c)) {
            end_name(separator == Separator::nothing_else && c != "\t");
        } else if (open_brackets == 0 && separator == Separator::spaces && c == " ") {
            if (!holds("([ ", line.substr(at + 1, 1))) {
                end_name(false);  // a bracket goes with the name before it
            }
        }
        if (is_one_of(line.substr(at, 2),
                      {"\xC2\xB5", "\xCE\xBC"})) {  // the micro sign, and the Greek letter
            name += 'u';
            ++at;
        } else if (const char lower = to_lower(c[0]); is_digit(lower) || (lower >= 'a' && lower <= 'z') ||
                                                      static_cast<unsigned char>(lower) > 127) {
            name += lower;
        }
    }
    end_name(false);
    while (!names.empty() && names.back().empty()) names.pop_back();
    return names;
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
    for (const std::string_view unit : {"", "m", "cm", "mm", "km", "ft", "meters", "metres"}) {
        if (!ends_with(name, unit)) continue;
        if (auto part = as_part_of_vector(name.substr(0, name.size() - unit.size()))) return *part;
    }
    return {};
}

CAMKIT_DETAIL_END
