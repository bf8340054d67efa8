// Whole files in and out. Failures throw, with the file's name and the cause.
// Names are UTF-8, and become paths through u8path, since MinGW's GCC 12 otherwise takes them for Latin-1.
#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

namespace fs = std::filesystem;

namespace samples {

// For comparing names.
std::string lower_case(std::string text);

std::string read_file(const std::string& path);

// Writes beside the file and then renames, so a failed or interrupted save leaves the old file whole.
// An old file's permissions are kept, and one that is not writable is refused.
void save_file(const std::string& path, std::string_view bytes);

// Throws now what save_file would throw later. Also throws if there is an old file that is not empty and is
// not `kind`, such as "a PNG picture", since a slip in a name must not destroy the user's work.
void check_can_save(const std::string& path, const char* kind,
                    const std::function<bool(std::string_view)>& is_kind);

}  // namespace samples
