#include "column_names.hpp"

#include "fields.hpp"
#include "numbers.hpp"

#include <algorithm>

CAMKIT_DETAIL_BEGIN
namespace {

// These keep the time linear for any file.
constexpr std::size_t longest_heading = 8000;
constexpr std::size_t most_names = 200;

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::find(words.begin(), words.end(), word) != words.end();
}

std::vector<std::string> cells_in(std::string_view line, const char* separators) {
    std::vector<std::string> cells;
    while (!line.empty() && cells.size() < most_names) {
        const std::size_t end = std::min<std::size_t>(line.find_first_of(separators), line.size());
        std::string cell;
        for (const char c : line.substr(0, end)) {
            const bool is_micro_sign = c == '\xB5' || c == '\xBC';  // its last byte, in UTF-8 or Latin-1
            if (c != '"' && (c != ' ' || !cell.empty())) cell += is_micro_sign ? 'u' : to_lower(c);
        }
        cell.erase(cell.find_last_not_of(" .") + 1);
        if (!cell.empty()) cells.push_back(cell);
        line.remove_prefix(std::min<std::size_t>(end + 1, line.size()));
    }
    return cells;
}

// The word without the "time" that it starts with, so that "timestampns" gives "ns".
std::string_view after_time(std::string_view word) {
    for (const std::string_view prefix : {"timestamps", "timestamp", "times", "time", "stamp"}) {
        if (starts_with(word, prefix) && !starts_with(word.substr(prefix.size()), "ec")) {
            return word.substr(prefix.size());
        }
    }
    return word;
}

std::optional<double> ticks_per_second_of(std::string_view unit) {
    if (is_one_of(unit, {"s", "sec", "secs", "second", "seconds"})) return 1;
    if (is_one_of(unit, {"ms", "msec", "msecs"}) || starts_with(unit, "milli")) return 1e3;
    if (is_one_of(unit, {"us", "usec", "usecs"}) || starts_with(unit, "micro")) return 1e6;
    if (is_one_of(unit, {"ns", "nsec", "nsecs"}) || starts_with(unit, "nano")) return 1e9;
    if (is_one_of(unit, {"min", "minutes"})) return 1.0 / 60;
    if (is_one_of(unit, {"h", "hours"})) return 1.0 / 3600;
    return std::nullopt;
}

// The ways to letter a quaternion: x, y and z, and then what may stand for w.
struct Lettering {
    std::string_view axes, scalars;
};
constexpr Lettering letterings[] = {{"xyz", "wrs0"}, {"ijk", "wrs0"}, {"123", "04"}};

// The vector whose x is the letter `at` of the name `x`, if the other names are there too.
std::optional<NamedVector> vector_from(const std::vector<std::string>& names, std::size_t x, std::size_t at,
                                       const Lettering& lettering) {
    // Of names that come twice, as in "x y z x y z w", the one within reach belongs to this vector.
    const bool is_repeated = std::count(names.begin(), names.end(), names[x]) > 1;
    const auto find = [&](char letter, std::size_t first, std::size_t last) -> std::optional<std::size_t> {
        std::string name = names[x];
        name[at] = letter;
        for (std::size_t i = 0; i < names.size(); ++i) {
            if (names[i] == name && (!is_repeated || (i + 1 >= x + first && i + 1 <= x + last))) return i;
        }
        return std::nullopt;
    };
    const auto y = find(lettering.axes[1], 2, 3);
    const auto z = y ? find(lettering.axes[2], 2, 3) : std::nullopt;
    if (!z) return std::nullopt;

    // In "x y z r g b", r is red. Any letter but w counts only in the name of a rotation.
    const bool is_rotation =
        holds(names[x], "q") || holds(names[x], "rot") || holds(names[x], "ori") || lettering.axes == "ijk";
    NamedVector vector{x, *y, *z, std::nullopt};
    for (const char scalar : lettering.scalars) {
        if (!vector.w && (scalar == 'w' || is_rotation)) vector.w = find(scalar, 0, 4);
    }
    return vector.w || lettering.axes == "xyz" ? std::optional(vector) : std::nullopt;
}

}  // namespace

std::vector<std::string> column_names_in(std::string_view line) {
    line = line.substr(0, longest_heading);
    line.remove_prefix(std::min<std::size_t>(line.find_first_not_of("#% \t\""), line.size()));
    line = line.substr(0, line.find('#'));
    // Where commas part the names, a name may hold spaces.
    std::vector<std::string> cells = cells_in(line, ",;\t");
    if (cells.size() < 7) cells = cells_in(line, ",;\t ");

    std::vector<std::string> names;
    for (std::string& cell : cells) {
        const bool is_closed = cell.find_first_of(")]") != std::string::npos;
        const std::size_t opening = cell.find_first_of("([");
        if (is_closed && opening == 0 && !names.empty()) {
            names.back() += cell;  // a unit
            continue;
        }
        // The brackets of "position(x y z)" are no part of a name.
        if (opening != std::string::npos && !is_closed) cell.erase(0, opening + 1);
        if (opening == std::string::npos && is_closed) cell.erase(cell.find_first_of(")]"));
        if (is_one_of(cell, {"xyz", "xyzw", "wxyz"})) {
            for (const char letter : cell) names.emplace_back(1, letter);
        } else {
            names.push_back(cell);
        }
    }
    return names;
}

std::vector<std::string> words_in(std::string_view name) {
    std::vector<std::string> words(1);
    for (const char c : name) {
        if (c >= 'a' && c <= 'z') {
            words.back() += c;
        } else if (!words.back().empty()) {
            words.emplace_back();
        }
    }
    if (words.back().empty()) words.pop_back();
    return words;
}

bool names_a_time(std::string_view name) {
    const std::vector<std::string> words = words_in(name);
    if (words.empty()) return false;
    if (words[0].size() > 1 && ticks_per_second_of(words[0])) return true;  // "seconds"
    if (is_one_of(words[0], {"t", "ts"})) {
        return words.size() == 1 || ticks_per_second_in(name) || holds(name, "[");
    }
    return holds(name, "time") || holds(name, "stamp");
}

std::optional<double> ticks_per_second_in(std::string_view name) {
    std::optional<double> ticks;
    for (const std::string& word : words_in(name)) {
        if (const auto known = ticks_per_second_of(after_time(word))) ticks = known;
    }
    return ticks;
}

std::vector<NamedVector> vectors_in(const std::vector<std::string>& names) {
    std::vector<NamedVector> vectors;
    for (std::size_t x = 0; x < names.size(); ++x) {
        std::optional<NamedVector> found;
        for (const Lettering& lettering : letterings) {
            for (std::size_t at = 0; at < names[x].size() && at < 100 && !found; ++at) {
                if (names[x][at] == lettering.axes[0]) found = vector_from(names, x, at, lettering);
            }
        }
        if (!found) continue;
        // In "x y z w x y z" the position comes first, so the w is the second vector's.
        if (!vectors.empty() && vectors.back().w == found->w) vectors.back().w.reset();
        vectors.push_back(*found);
    }
    return vectors;
}

CAMKIT_DETAIL_END
