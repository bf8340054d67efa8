#include "cut_row.hpp"

#include <algorithm>

CAMKIT_DETAIL_BEGIN
namespace {

// With those of an exponent, since a cut takes them first.
std::size_t decimals_of(std::string_view number) {
    std::size_t point = 0;
    while (point < number.size() && number[point] != '.' && number[point] != ',') ++point;
    return point == number.size() ? 0 : number.size() - point - 1;
}

}  // namespace

void CutRowTest::learn_from(const Rows& rows, double quaternion_length) {
    const std::string_view last = rows[rows.size() - 1];
    worst_length_error_ = std::max<double>(worst_length_error_, std::abs(quaternion_length - 1));
    fewest_decimals_ = std::min<std::size_t>(fewest_decimals_, decimals_of(last));
    keeps_trailing_zeros_ = keeps_trailing_zeros_ || (fewest_decimals_ > 0 && last.back() == '0');
}

bool CutRowTest::looks_cut(const Rows& rows, const Columns& columns) const {
    if (rows.has_line_end() || rows.size() > columns.count) return false;
    const std::size_t last = rows.size() - 1;
    for (const std::size_t column : columns.of) {
        if (column < last && !parse_number(rows[column])) return false;  // damaged, and not only cut
    }
    const std::string_view field = rows[last];
    const bool starts_like_a_number = parse_number(std::string(field) + "0").has_value();
    if (!rows.has_fields(columns.count)) return starts_like_a_number;
    if (std::count(columns.of.begin(), columns.of.end(), last) == 0) return false;
    if (!parse_number(field)) return starts_like_a_number;

    const bool is_shorter_than_all = keeps_trailing_zeros_ && decimals_of(field) < fewest_decimals_;
    if (std::count(columns.of.begin() + 4, columns.of.end(), last) == 0) return is_shorter_than_all;

    // A quaternion that has lost digits is further from unit length than its rounding explains.
    glm::dvec4 quaternion(0.0);
    std::size_t decimals = 0;
    for (std::size_t i = 0; i < 4; ++i) {
        quaternion[static_cast<glm::length_t>(i)] = parse_number(rows[columns.of[4 + i]]).value_or(0);
        decimals = std::max<std::size_t>(decimals, decimals_of(rows[columns.of[4 + i]]));
    }
    const double error = std::abs(glm::length(quaternion) - 1);
    const double rounding = std::max<double>(std::pow(0.1, decimals), 3 * worst_length_error_);
    const bool is_short = decimals_of(field) < decimals && error > rounding;
    const bool is_unusable = error > 0.1 && parse_number(field) != 0.0;
    return error > 1e-9 && (is_shorter_than_all || is_short || is_unusable || field == "0.");
}

CAMKIT_DETAIL_END
