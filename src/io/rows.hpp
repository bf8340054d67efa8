// Reads a text file row by row, and reports where it is wrong.
#pragma once

#include <camera/path/path.hpp>

#include "fields.hpp"

CAMKIT_DETAIL_BEGIN

// Titles, a header row and a row of units may come before the data.
constexpr int max_title_rows = 5;

// Returns a field for an error message: in quotes, shortened, and with only printable characters.
std::string quoted_field(std::string_view field);

// Steps through the rows of a file, skips blank lines and comments, and keeps the first error.
class Rows {
public:
    explicit Rows(std::string_view text, Cells cells = Cells::one_word);

    // Moves to the next row. Returns false at the end of the text, and after an error.
    bool next();

    std::size_t size() const { return fields_.count; }
    // Whether the row has `count` fields. Empty fields at its end may count or not.
    bool has_fields(std::size_t count) const {
        return size() <= count && count <= size() + fields_.empty_at_end;
    }
    // The result is empty between two commas, past the last field, and past the first 1,000 fields.
    std::string_view operator[](std::size_t i) const {
        return i < fields_.first.size() ? fields_.first[i] : std::string_view();
    }
    std::size_t line_number() const { return line_number_; }
    std::string_view line() const { return line_; }
    bool has_line_end() const { return has_line_end_; }
    // The blank lines and comments between the previous row and this row.
    std::string_view skipped() const { return skipped_; }

    // For an error message: the number of fields in this row, and a likely reason why that number is wrong.
    std::string fields_found() const;
    // Reads one field, which must be a finite number.
    bool number(std::size_t index, double& value);
    // Fails unless the row has exactly `count` fields. `what` describes those fields.
    bool require_size(std::size_t count, std::string_view what);

    // Counts this row and the later rows that start with `prefix`. Fails if a path cannot have so many.
    bool count_keyframes(std::string_view prefix);
    // Adds one of the counted keyframes to a path. Fails if the time is not after the path's end.
    bool add_keyframe(Path& path, double time, const Camera& camera);

    // These record an error and return false, so that a reader can write `return rows.fail(...)`.
    bool fail_at(std::size_t line_number, const std::string& cause);
    bool fail(const std::string& cause) { return fail_at(line_number_, cause); }
    bool failed() const { return !error_.empty(); }

    // Sets `*error`, and returns the result if there was no error.
    template <typename Result>
    std::optional<Result> finish(Result result, std::string* error) const {
        if (error != nullptr) *error = error_;
        if (failed()) return std::nullopt;
        return result;
    }

private:
    std::string_view skipped_, line_, rest_;
    Cells cells_;
    Fields fields_;
    std::size_t line_number_ = 0;
    std::size_t keyframe_count_ = 0;
    bool has_line_end_ = false;
    bool has_decimal_points_ = false;
    bool has_decimal_commas_ = false;
    std::string error_;
};

CAMKIT_DETAIL_END
