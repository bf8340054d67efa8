// usage: pixel WINDOW X Y
// Prints the colour of a pixel of an X window, as RRGGBB.
#include "../support/desktop.hpp"

#include <cstdio>
#include <cstdlib>

int main(int argc, char** argv) {
    if (argc != 4) return 2;
    const camkit::test::Desktop desktop;
    const glm::ivec3 color = desktop.pixel(std::stoul(argv[1]), std::stoi(argv[2]), std::stoi(argv[3]));
    std::printf("%02x%02x%02x\n", color.r, color.g, color.b);
    std::exit(0);  // the desktop's destructor would let go of what the script is holding
}
