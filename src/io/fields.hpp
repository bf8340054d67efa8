// Cutting text into lines and fields, however an editor or a spreadsheet saved it.
#pragma once

#include <camera/detail/abi.hpp>

#include <string_view>
#include <vector>

CAMKIT_DETAIL_BEGIN

inline bool starts_with(std::string_view text, std::string_view prefix) {
    return text.substr(0, prefix.size()) == prefix;
}

inline bool holds(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

// Takes a line off the front of `text`, and returns it without its LF, CR or CRLF.
std::string_view take_line(std::string_view& text);

// The line from its first field on; empty if it is blank or a comment.
std::string_view from_first_field(std::string_view line);

// In a table that commas, semicolons or tabs divide, a cell of text may hold spaces, and in quotes also
// commas.
enum class Cells { hold_one_word, may_hold_text };

// The fields of a line, up to any comment. One that was left out between two commas is empty.
class Fields {
public:
    void split(std::string_view line, Cells cells = Cells::hold_one_word);

    // Up to the last one that holds something.
    std::size_t size() const { return count_; }
    // With the empty ones after that.
    std::size_t size_with_empty() const { return count_ + empty_at_end_; }
    // Empty past the end, and past the thousandth.
    std::string_view operator[](std::size_t index) const {
        return index < fields_.size() ? fields_[index] : std::string_view();
    }

private:
    bool split_as(std::string_view line, bool has_decimal_commas);
    void join_text_cells(std::string_view line);
    void add(std::string_view field);

    std::vector<std::string_view> fields_;
    std::size_t count_ = 0;
    std::size_t empty_at_end_ = 0;
};

CAMKIT_DETAIL_END
