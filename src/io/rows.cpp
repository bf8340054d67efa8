#include "rows.hpp"

#include <algorithm>

CAMKIT_DETAIL_BEGIN

std::string quoted_field(std::string_view field) {
    constexpr std::size_t longest = 40;
    std::string text = "'";
    for (const char c : field.substr(0, longest)) text += c >= ' ' && c <= '~' ? c : '?';
    const bool is_plain = text.compare(1, longest, field.substr(0, longest)) == 0;
    return text + (field.size() > longest ? "...'" : "'") +
           (is_plain ? "" : " (each ? is a byte that is not plain ASCII)");
}

Rows::Rows(std::string_view text) : rest_(text) {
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
        fields_ = Fields(line_);
        if (size() > 0) return true;
    }
    fields_ = Fields();
    return false;
}

bool Rows::numbers(std::size_t words, double* values, std::size_t count, const char* what) {
    if (fields_.may_have_decimal_commas()) {
        return fail("the numbers seem to have decimal commas; write 1.5, not 1,5");
    }
    if (fields_.first_empty() != 0) {
        return fail("field " + std::to_string(fields_.first_empty()) + " is empty");
    }
    if (size() != words + count) {
        return fail("expected " + std::to_string(words + count) + " fields (" + what + "), found " +
                    std::to_string(size()));
    }
    for (std::size_t i = 0; i < count; ++i) {
        const auto value = parse_number(fields_[words + i]);
        if (!value) {
            return fail("field " + std::to_string(words + i + 1) + ", " + quoted_field(fields_[words + i]) +
                        ", is not a finite number");
        }
        values[i] = *value;
    }
    return true;
}

bool Rows::fail_at(std::size_t line_number, const std::string& cause) {
    if (!failed()) error_ = "line " + std::to_string(std::max<std::size_t>(line_number, 1)) + ": " + cause;
    return false;
}

CAMKIT_DETAIL_END
