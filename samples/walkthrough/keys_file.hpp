// The keys of a flight as text: an ordinary path, with a comment that marks it, and the user's own comments.
#pragma once

#include "keys.hpp"

#include <string_view>

namespace walkthrough {

bool is_marked_as_keys(std::string_view text);

// `path` is what the text holds.
Keys keys_with_comments(const camkit::Path& path, const std::string& text);
std::string text_of(const Keys& keys);

}  // namespace walkthrough
