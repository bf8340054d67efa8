#include "keys_file.hpp"

#include <camera/path/text.hpp>

#include <algorithm>
#include <sstream>
#include <utility>

namespace walkthrough {
namespace {

constexpr std::string_view keys_mark = "# keys of a flight";

bool row_starts_with(const std::string& line, std::string_view word) {
    return line.compare(std::min(line.find_first_not_of(" \t,;\"\xEF\xBB\xBF"), line.size()), word.size(),
                        word) == 0;
}

// Empty if the line has none, or only one that text_of() writes anyway.
std::string comment_of(const std::string& line) {
    const std::string comment = line.substr(std::min(line.find_first_of("#%"), line.size()));
    return comment == keys_mark || comment == "# key: time, position, forward, right" ? "" : comment;
}

}  // namespace

bool is_marked_as_keys(std::string_view text) {
    return text.find(keys_mark) != std::string_view::npos;
}

Keys keys_with_comments(const camkit::Path& path, const std::string& text) {
    Keys keys(path);
    std::string with_line_feeds = text;
    std::replace(with_line_feeds.begin(), with_line_feeds.end(), '\r', '\n');
    std::istringstream lines(with_line_feeds);
    std::string line;
    const auto is_heading = [&] {
        return row_starts_with(line, "camkit") && line.find("path") != std::string::npos;
    };
    while (std::getline(lines, line) && !is_heading()) keys.titles += line.empty() ? "" : line + "\n";

    // A comment above the first setting is about the file. Any other stays with the next key.
    std::string comments;
    auto key = keys.list.begin();
    do {
        if (row_starts_with(line, "world_up") && key == keys.list.begin()) {
            keys.comments_at_top = std::exchange(comments, "");
        }
        if (row_starts_with(line, "key") && key != keys.list.end()) {
            key->comments_above = std::exchange(comments, "");
            key++->comment_beside = comment_of(line);
        } else if (!comment_of(line).empty()) {
            comments += comment_of(line) + "\n";
        }
    } while (std::getline(lines, line));
    keys.comments_at_end = comments;
    return keys;
}

std::string text_of(const Keys& keys) {
    std::istringstream lines(camkit::to_text(keys.timed()));
    std::string line;
    std::getline(lines, line);
    std::string text = keys.titles + line + "\n" + std::string(keys_mark) + "\n" + keys.comments_at_top;
    for (auto key = keys.list.begin(); std::getline(lines, line);) {
        if (row_starts_with(line, "key")) {
            line =
                key->comments_above + line + (key->comment_beside.empty() ? "" : " " + key->comment_beside);
            ++key;
        }
        text += (line == "end" ? keys.comments_at_end : "") + line + "\n";
    }
    return text;
}

}  // namespace walkthrough
