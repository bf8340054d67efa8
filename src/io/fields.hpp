// Splits text into lines, and a line into fields, however an editor or a spreadsheet saved it.
#pragma once

#include "numbers.hpp"

#include <vector>

CAMKIT_DETAIL_BEGIN

inline bool starts_with(std::string_view text, std::string_view prefix) {
    return text.substr(0, prefix.size()) == prefix;
}

inline bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

// Removes the first line from `text`, and returns that line without its LF, CR or CRLF.
std::string_view take_line(std::string_view& text);

// Returns the line from its first field on. The result is empty for a blank line or a comment.
std::string_view from_first_field(std::string_view line);

// In a table that is divided by commas, semicolons or tabs, a cell of text may contain spaces.
enum class Cells { one_word, may_be_text };

struct Fields {
    std::vector<std::string_view> first;  // Only the first 1,000 fields are stored.
    std::size_t count = 0;  // This excludes any comment, and the empty fields at the end of the line.
    std::size_t empty_at_end = 0;
};

// Reuses the memory of `fields`, so that a row does not allocate.
void split_fields(std::string_view line, Cells cells, Fields& fields);

CAMKIT_DETAIL_END
