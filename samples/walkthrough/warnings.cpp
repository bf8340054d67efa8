#include "warnings.hpp"

#include <algorithm>
#include <cstdio>

namespace walkthrough {
namespace {

std::vector<std::string> all_warnings;

}  // namespace

void warn(std::string message) {
    // Names come from files, and a terminal would obey their control characters.
    std::replace_if(
        message.begin(), message.end(), [](char c) { return static_cast<unsigned char>(c) < ' '; }, '?');
    std::fprintf(stderr, "walkthrough: warning: %s\n", message.c_str());
    all_warnings.push_back(std::move(message));
}

const std::vector<std::string>& warnings() {
    return all_warnings;
}

}  // namespace walkthrough
