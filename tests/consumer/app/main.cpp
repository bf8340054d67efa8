#define CAMKIT_IMPLEMENTATION
#include "fly.hpp"

#include <cstdio>

int main() {
    camkit::Camera camera({0, 1.7, 5}, {0, 1.7, 0});
    fly_ahead(camera);
    std::printf("z = %g\n", camera.precise_position().z);
}
