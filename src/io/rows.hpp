// Reading a file row by row, and saying where it is wrong.
#pragma once

#include "fields.hpp"
#include "numbers.hpp"

CAMKIT_DETAIL_BEGIN

// Titles, a row of column names and a row of units may come before the data.
constexpr int most_title_rows = 5;

// A field in quotes, cut short and made printable, for a message.
std::string quoted_field(std::string_view field);

// Steps through the rows that hold something. It keeps the first error, with its line number.
class Rows {
public:
    explicit Rows(std::string_view text, Cells cells = Cells::hold_one_word);

    // Moves to the next row. False at the end, and after an error.
    bool next();

    std::size_t size() const { return fields_.size(); }
    // Whether the row has that many fields, if empty ones at its end count as they are needed.
    bool has_fields(std::size_t count) const { return size() <= count && count <= fields_.size_with_empty(); }
    std::string_view operator[](std::size_t index) const { return fields_[index]; }
    std::size_t line_number() const { return line_number_; }
    std::string_view line() const { return line_; }
    bool has_line_end() const { return has_line_end_; }
    // The blank and comment lines since the row before, and all the text after this row.
    std::string_view skipped() const { return skipped_; }
    std::string_view rest() const { return rest_; }

    // For a row with too many fields or too few: how many it has, and what may have caused that.
    std::string fields_found() const;
    // Reads one field, which must be a finite number.
    bool number(std::size_t index, double& value);
    // Reads a row that is `words` words and then exactly `count` finite numbers; `what` names them.
    bool numbers(std::size_t words, double* values, std::size_t count, const char* what);

    // Records the cause against a line. Returns false, so that a reader can `return rows.fail(...)`.
    bool fail_at(std::size_t line_number, const std::string& cause);
    bool fail(const std::string& cause) { return fail_at(line_number_, cause); }
    bool failed() const { return !error_.empty(); }

    // The result if nothing failed; otherwise none. Either way `*error` is set.
    template <typename Result>
    std::optional<Result> finish(Result result, std::string* error) const {
        if (error != nullptr) *error = error_;
        if (failed()) return std::nullopt;
        return result;
    }

private:
    std::string_view skipped_;
    std::string_view line_;
    std::string_view rest_;
    Cells cells_;
    Fields fields_;
    std::size_t line_number_ = 0;
    bool has_line_end_ = false;
    bool has_decimal_points_ = false;
    bool has_decimal_commas_ = false;
    std::string error_;
};

CAMKIT_DETAIL_END
