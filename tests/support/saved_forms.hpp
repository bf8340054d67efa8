// Text files as editors and spreadsheets save them.
#pragma once

#include "checks.hpp"

#include <fstream>
#include <sstream>
#include <string>
#include <vector>

namespace camkit::test {

inline std::string file_text(const std::string& path) {
    std::ostringstream text;
    text << std::ifstream(path, std::ios::binary).rdbuf();
    return text.str();
}

inline std::string replaced(std::string text, const std::string& from, const std::string& to) {
    for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
    return text;
}

// The message of a reader that must refuse the text.
template <typename Result>
std::string error_of(std::optional<Result> (*read)(std::string_view, std::string*), const std::string& text) {
    std::string error;
    CHECK_FALSE(read(text, &error));
    return error;
}

// Each must read as `clean` does.
inline std::vector<std::string> saved_forms(const std::string& clean) {
    return {replaced(clean, "\n", "\r\n"),
            replaced(clean, "\n", "\r"),
            "\xEF\xBB\xBF" + clean,
            replaced(clean, " ", "\t"),
            replaced(clean, " ", "   "),
            replaced(clean, " ", ","),
            replaced(clean, " ", ", "),
            replaced(replaced(clean, " ", ";"), "\n", ";;\r\n;;;\r\n"),
            '"' + replaced(replaced(clean, " ", "\",\""), "\n", "\"\n\""),
            replaced(replaced(clean, " ", ";"), ".", ","),
            replaced(clean, "#", "%"),
            "\n \n" + replaced(clean, "\n", " \n\n\t"),
            replaced(clean, "\n", " # a remark\n"),
            "Flight 2, east wing\n" + clean,
            "2026-03-01 east wing\n" + clean,
            clean.substr(0, clean.size() - 1)};
}

}  // namespace camkit::test
