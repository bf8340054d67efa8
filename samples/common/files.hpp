// Whole files in and out. Failures throw, with the file's name and the cause.
// Names are UTF-8, and become paths through u8path, since MinGW's GCC 12 otherwise takes them for Latin-1.
#pragma once

#include <filesystem>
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

// The same, but it writes nothing and gives false if the file holds something other than `expected`, as it
// does after another program has changed it. One that is absent or empty has nothing to lose.
bool save_file_if_unchanged(const std::string& path, std::string_view expected, std::string_view bytes);

// Saves as the first of stem-1, stem-2 and so on that is free, and returns that name.
std::string save_new_file(const std::string& stem, const std::string& extension, std::string_view bytes);

bool holds_anything(const std::string& path);

// Throws now what save_file would throw later.
void check_can_save(const std::string& path);

}  // namespace samples
