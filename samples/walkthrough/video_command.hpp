// The ffmpeg command that the user is given to paste.
#pragma once

#include "options.hpp"

namespace walkthrough {

enum class Shell { posix, power_shell };
#ifdef _WIN32
constexpr Shell native_shell = Shell::power_shell;
#else
constexpr Shell native_shell = Shell::posix;
#endif

// A file's name, written so that neither the shell nor the program takes it for anything else.
std::string as_argument(const std::string& name, Shell shell = native_shell);

std::string video_command(const std::string& folder, const std::string& video, const Options& options,
                          Shell shell = native_shell);

}  // namespace walkthrough
