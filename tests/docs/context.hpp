// What the manual's snippets take for granted, in a real window of 1000 x 600.
#pragma once

#include "../glfw/real_window.hpp"
#include "../support/user.hpp"

#include <cstdio>
#include <map>

namespace camkit::test {

struct Shader {
    std::map<std::string, glm::mat4> matrices;
    void setMat4(const char* name, const glm::mat4& value) { matrices[name] = value; }
};

struct Film {
    int width = 4;
    int height = 3;
    int samples = 0;
    dvec3 sum{0, 0, 0};

    void clear() { *this = {}; }
    void add(int /*x*/, int /*y*/, const dvec3& light) {
        ++samples;
        sum += light;
    }
};

class Reader : public RealWindow {
public:
    static dvec3 radiance(const Ray& ray) { return ray.direction; }
    static double random01() { return 0.5; }
    static std::optional<dvec3> first_hit(const Ray& ray) { return on_plane(ray, {0, 1, 0}, 0); }

    // A drag of the real mouse, with a frame after each of its steps.
    template <typename Frame>
    void drag(Button which, int x, int y, Frame frame) {
        for (int step = 0; step < 3; ++step) {
            step == 1 ? user.move_by(x, y) : user.button(which, step == 0);
            deliver();
            frame();
            deliver();
        }
    }

    Camera camera{{0, 0, 5}, {0, 0, 0}};
    Navigator navigator;
    GlfwInput input{window};
    Shader shader;
    Film film;
    Box scene_box{{-3, -3, -20}, {3, 3, -10}};
};

}  // namespace camkit::test
