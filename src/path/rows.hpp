// Text as rows of fields, however it was saved. Both file formats are read and written through this.
#pragma once

#include <camera/path/path.hpp>

#include <array>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>

CAMKIT_NAMESPACE_BEGIN
namespace detail {

constexpr std::size_t most_keys = 10000000;

// A title and a row of column names may come before the data.
constexpr int most_title_rows = 2;

std::optional<double> parse_number(std::string_view field);

// The shortest text that reads back as the same double.
std::string number_text(double value);

// Appends the numbers, each after a space unless it starts a line.
void append_numbers(std::string& text, std::initializer_list<double> values);

// A field in quotes, cut short and made printable, for a message.
std::string shown(std::string_view field);

// Steps through the rows that hold something. It keeps the first error, with its line number.
class Rows {
public:
    explicit Rows(std::string_view text);

    // Moves to the next row. False at the end, and after an error.
    bool next();

    std::size_t size() const { return count_; }
    std::string_view operator[](std::size_t index) const {
        return index < count_ && index < fields_.size() ? fields_[index] : std::string_view();
    }
    std::size_t line_number() const { return line_number_; }
    // The last comment line since the row before, without its '#'.
    std::string_view comment_above() const { return comment_; }

    // Reads a row that is `skipped` words and then exactly `count` finite numbers; `what` names them.
    bool numbers(std::size_t skipped, double* values, std::size_t count, const char* what);

    // Counts the rows that start with `prefix` from here on, quickly, and fails if there are over most_keys.
    std::optional<std::size_t> count_keys(std::string_view prefix);

    // Adds a key to the path if its time comes after the last, and fails otherwise.
    bool add_key(Path& path, double time, const Camera& camera);

    // Records the cause against the present line. Returns false, so that a reader can `return
    // rows.fail(...)`.
    bool fail(const std::string& cause);
    bool failed() const { return !error_.empty(); }

    // The result if nothing failed; otherwise none. Either way `*error` is set.
    template <typename Result>
    std::optional<Result> finish(Result result, std::string* error) const {
        if (error != nullptr) *error = error_;
        if (failed()) return std::nullopt;
        return result;
    }

private:
    std::string_view take_line();
    void split(std::string_view line);

    std::string_view rest_;
    std::string_view comment_;
    std::array<std::string_view, 12> fields_;
    std::size_t count_ = 0;
    std::size_t line_number_ = 0;
    std::size_t empty_field_ = 0;  // the first one's number, from 1; 0 if there is none
    bool may_have_decimal_commas_ = false;
    std::string error_;
};

}  // namespace detail
CAMKIT_NAMESPACE_END
