// The walkthrough's tree on a million triangles: rough ground, 100 m square, with 400 round pillars on it.
#include "../../samples/walkthrough/walker.hpp"

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <random>

namespace {

template <typename Work>
double milliseconds_for(Work work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

samples::Geometry ground_and_pillars() {
    constexpr unsigned side = 501;
    samples::Geometry all;
    for (unsigned i = 0; i < side * side; ++i) {
        const glm::vec2 place = glm::vec2(glm::uvec2(i % side, i / side)) * 0.2F;
        all.vertices.push_back({{place.x, 0.1F * std::sin(place.x * 3) * std::sin(place.y * 2), place.y}});
        if (i % side > 0 && i >= side) {
            all.indices.insert(all.indices.end(), {i, i - 1, i - side, i - 1, i - side - 1, i - side});
        }
    }
    std::vector<glm::vec2> profile;
    for (int ring = 0; ring <= 25; ++ring) profile.emplace_back(0.8, 0.12 * ring);
    const samples::Geometry pillar = samples::lathe(profile, 25);
    for (unsigned i = 0; i < 400; ++i) {
        all.add(pillar, samples::placed(glm::vec3(glm::uvec3(i % 20, 0, i / 20)) * 5.0F, glm::vec3(1.0F)),
                glm::vec3(1.0F));
    }
    return all;
}

void report(const char* name, std::vector<double>& times) {
    std::sort(times.begin(), times.end());
    std::printf("%s: median %.4f ms, 99.9%% under %.4f ms\n", name, times[times.size() / 2],
                times[times.size() * 999 / 1000]);
}

}  // namespace

int main() {
    walkthrough::Scene scene;
    const std::size_t count = (scene.parts.emplace_back().geometry = ground_and_pillars()).indices.size() / 3;
    std::printf("the tree of %zu triangles: %.0f ms\n", count,
                milliseconds_for([&] { scene.index_parts(); }));

    std::mt19937 random(1);
    std::uniform_real_distribution<double> place(5, 95);
    walkthrough::Walker walker(scene);
    walker.eye_height = 1.7;
    std::vector<double> steps;
    std::vector<double> picks;
    for (int walk = 0; walk < 100; ++walk) {
        glm::dvec3 eye(place(random), 1.7, place(random));
        const glm::dvec3 stride =
            glm::normalize(glm::dvec3(place(random), 1.7, place(random)) - eye) * (1.4 / 60);
        walker.take_over(eye);
        for (int frame = 0; frame < 300; ++frame) {
            steps.push_back(
                milliseconds_for([&] { eye = walker.settle(walker.slide(eye, eye + stride), 1.0 / 60); }));
            const camkit::Ray ray{eye, glm::normalize(glm::dvec3(place(random), 0, place(random)) - eye)};
            picks.push_back(milliseconds_for([&] { scene.point_hit(ray); }));
        }
    }
    report("a step", steps);
    report("a pick", picks);
}
