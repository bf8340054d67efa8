// The scene on the GPU, and the flight that is drawn in it.
#pragma once

#include "pilot.hpp"

namespace walkthrough {

class Renderer {
public:
    explicit Renderer(const Scene& scene);

    void draw(const Pilot& pilot, bool with_flight) const;

private:
    void add_flight(const Pilot& pilot, std::vector<samples::Prop>& props) const;

    samples::Stage stage_;
    samples::Mesh rod_{samples::cube()};
    std::vector<samples::Mesh> meshes_;
    std::vector<samples::Prop> props_;
};

}  // namespace walkthrough
