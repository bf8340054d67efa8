#include "rows.hpp"

#include "../camera/ranges.hpp"
#include "../path/spline.hpp"

CAMKIT_DETAIL_BEGIN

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
        split_fields(line_, cells_, fields_);
        if (size() > 0) return true;
    }
    fields_ = {};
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

bool Rows::require_size(std::size_t count, std::string_view what) {
    return size() == count || fail("expected " + std::to_string(count) + " fields (" + std::string(what) +
                                   "), found " + fields_found());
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
