// The rule: however they are spelt, the names of a vector's columns differ only in one letter, which is x, y,
// z or w. Those letters, in the order of the line, must be x y z and x y z w.
#include "tum_heading.hpp"

#include "fields.hpp"
#include "numbers.hpp"

#include <algorithm>
#include <vector>

CAMKIT_DETAIL_BEGIN
namespace {

constexpr std::size_t longest_heading = 2000;  // bytes; keeps the time linear for any file

struct ColumnName {
    std::string stem;
    char axis;
};

bool is_axis(char c) {
    return c >= 'w' && c <= 'z';
}

// The axis is a word's last letter or else its first. q0 to q3 count as w x y z, and "wxyz" as four names.
void add_names(const std::string& word, std::vector<ColumnName>& names) {
    const std::string head = word.substr(0, word.size() - 1);
    if (word.size() >= 3 && std::all_of(word.begin(), word.end(), is_axis)) {
        for (const char axis : word) names.push_back({"", axis});
    } else if (is_axis(word.back())) {
        names.push_back({head, word.back()});
    } else if (is_axis(word.front())) {
        names.push_back({word.substr(1), word.front()});
    } else if (!is_digit(word.front()) && word.back() >= '0' && word.back() <= '3') {
        names.push_back({head, static_cast<char>('w' + (word.back() - '0'))});
    }
}

std::vector<ColumnName> names_in(std::string_view text) {
    std::vector<ColumnName> names;
    std::string word;
    for (std::size_t i = 0; i <= text.size(); ++i) {
        const char c = i < text.size() ? to_lower(text[i]) : ' ';
        if (is_digit(c) || (c >= 'a' && c <= 'z')) {
            word += c;
        } else if (!word.empty()) {
            add_names(word, names);
            word.clear();
        }
    }
    return names;
}

// The axes of the names whose stem comes with all of x, y and z. A word like "new" is so left out.
std::string vector_axes(const std::vector<ColumnName>& names) {
    std::string axes;
    for (const ColumnName& name : names) {
        const auto has = [&](char axis) {
            return std::any_of(names.begin(), names.end(), [&](const ColumnName& other) {
                return other.axis == axis && other.stem == name.stem;
            });
        };
        if (has('x') && has('y') && has('z')) axes += name.axis;
    }
    return axes;
}

}  // namespace

ColumnOrder column_order_in(std::string_view line) {
    line = line.substr(0, longest_heading);
    line.remove_prefix(std::min<std::size_t>(line.find_first_not_of("#% \t\",;"), line.size()));
    line = line.substr(0, line.find('#'));
    const std::string axes = vector_axes(names_in(line));
    if (axes.find('w') == std::string::npos) return ColumnOrder::not_named;

    const Fields fields(line);
    const bool names_position = axes.size() >= 7;
    // The time must come first, so the first of eight fields must not be one of the seven axes.
    const bool time_is_not_first =
        fields.size() == 8 && names_position &&
        vector_axes(names_in(line.substr(static_cast<std::size_t>(fields[1].data() - line.data())))) != axes;
    if (axes.find(names_position ? "xyzxyzw" : "xyzw") != std::string::npos && !time_is_not_first) {
        return ColumnOrder::tum;
    }

    const std::size_t label = line.find(':');  // as in "format: ..."
    const bool has_eight_names =
        fields.size() == 8 || (label != std::string_view::npos && Fields(line.substr(label + 1)).size() == 8);
    return names_position || has_eight_names ? ColumnOrder::other : ColumnOrder::other_in_remark;
}

CAMKIT_DETAIL_END
