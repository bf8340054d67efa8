// What the user should know of a file. It goes to the terminal, and is kept for the window.
#pragma once

#include <string>
#include <vector>

namespace walkthrough {

void warn(std::string message);
const std::vector<std::string>& warnings();

}  // namespace walkthrough
