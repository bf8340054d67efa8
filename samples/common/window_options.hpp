#pragma once

#include <array>
#include <string>

namespace samples {

// The flags that the larger samples share.
struct WindowOptions {
    std::string screenshot;  // empty if the flag was not given
    std::array<int, 2> size{1280, 720};
    bool trace = false;
};

}  // namespace samples
