// Reads a text file row by row, however an editor or a spreadsheet saved it, and reports where it is wrong.
#pragma once

#include <camera/path/path.hpp>

#include <string>
#include <string_view>

CAMKIT_DETAIL_BEGIN

// Titles, a header row and a row of units may come before the data.
constexpr int max_title_rows = 5;

inline bool starts_with(std::string_view text, std::string_view prefix) {
    return text.substr(0, prefix.size()) == prefix;
}

inline bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

inline bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

// Returns no value unless the whole field is a finite number. The decimal mark may be a point or a comma.
std::optional<double> parse_number(std::string_view field);

// Returns the shortest text that reads back as the same double.
std::string number_text(double value);

// Appends the numbers to the last line of `text`, separated by spaces.
void append_numbers(std::string& text, std::initializer_list<double> values);

// Removes the first line from `text`, and returns that line without its LF, CR or CRLF.
std::string_view take_line(std::string_view& text);

// Returns the line from its first field on. The result is empty for a blank line or a comment.
std::string_view from_first_field(std::string_view line);

// Returns a field for an error message: in quotes, shortened, and with only printable characters.
std::string quoted_field(std::string_view field);

// In a table that is divided by commas, semicolons or tabs, a cell of text may contain spaces.
enum class Cells { one_word, may_be_text };

// Steps through the rows of a file, skips blank lines and comments, and keeps the first error.
class Rows {
public:
    explicit Rows(std::string_view text, Cells cells = Cells::one_word);

    // Moves to the next row. Returns false at the end of the text, and after an error.
    bool next();

    // The number of fields up to any comment, without the empty fields at the end of the row.
    std::size_t size() const { return count_; }
    // Whether the row has `count` fields. Empty fields at its end may count or not.
    bool has_fields(std::size_t count) const { return count_ <= count && count <= count_ + empty_at_end_; }
    // The result is empty between two commas, past the last field, and past the first 1,000 fields.
    std::string_view operator[](std::size_t i) const {
        return i < fields_.size() ? fields_[i] : std::string_view();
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
    // Reads a row that has `words` words and then exactly `count` numbers. `what` describes the row.
    bool numbers(std::size_t words, double* values, std::size_t count, const char* what);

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
    void split(std::string_view line);
    bool split_as(std::string_view line, bool has_decimal_commas);
    void join_text_cells(std::string_view line);

    std::string_view skipped_, line_, rest_;
    Cells cells_;
    std::vector<std::string_view> fields_;
    std::size_t count_ = 0, empty_at_end_ = 0;
    std::size_t line_number_ = 0;
    std::size_t keyframe_count_ = 0;
    bool has_line_end_ = false;
    bool has_decimal_points_ = false;
    bool has_decimal_commas_ = false;
    std::string error_;
};

CAMKIT_DETAIL_END
