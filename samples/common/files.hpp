// Whole files in and out. Failures throw, with the file's name and the cause.
#pragma once

#include <string>
#include <string_view>

namespace samples {

std::string read_file(const std::string& path);

// Writes beside the file and then renames, so a failed or interrupted save leaves the old file whole.
void save_file(const std::string& path, std::string_view bytes);

// Throws now what save_file would throw later for a bad folder or name.
void check_can_save(const std::string& path);

}  // namespace samples
