// Cutting text into lines and fields, however an editor or a spreadsheet saved it.
#pragma once

#include <camera/detail/abi.hpp>

#include <array>
#include <string_view>

CAMKIT_DETAIL_BEGIN

inline bool starts_with(std::string_view text, std::string_view prefix) {
    return text.substr(0, prefix.size()) == prefix;
}

// Takes a line off the front of `text`, and returns it without its LF, CR or CRLF.
std::string_view take_line(std::string_view& text);

// The line from its first field on; empty if it is blank or a comment.
std::string_view from_first_field(std::string_view line);

// The fields of a line, up to any comment.
class Fields {
public:
    explicit Fields(std::string_view line = {});

    std::size_t size() const { return count_; }
    // Empty past the end, and past the twelfth.
    std::string_view operator[](std::size_t index) const {
        return index < fields_.size() ? fields_[index] : std::string_view();
    }
    // The number, from 1, of the first field that was left empty between two commas; 0 if there is none.
    std::size_t first_empty() const { return first_empty_; }
    bool may_have_decimal_commas() const { return may_have_decimal_commas_; }

private:
    std::array<std::string_view, 12> fields_;
    std::size_t count_ = 0;
    std::size_t first_empty_ = 0;
    bool may_have_decimal_commas_ = false;
};

CAMKIT_DETAIL_END
