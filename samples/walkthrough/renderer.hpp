// The scene on the GPU, and the flight that is drawn in it.
#pragma once

#include "pilot.hpp"

namespace walkthrough {

class Renderer {
public:
    explicit Renderer(const Scene& scene);

    void draw(const Pilot& pilot, bool with_flight);
    // A small picture of the whole flight, and of the camera on it, at the right of one of `pixels`.
    void draw_overview(const Pilot& pilot, const glm::ivec2& pixels) const;

private:
    using Props = std::vector<samples::Prop>;

    void add_line(const camkit::Camera& eye, const glm::dvec3& from, const glm::dvec3& to,
                  const glm::vec3& color, Props& props) const;
    void add_frustum(const camkit::Camera& eye, camkit::Camera shown, const glm::vec3& color,
                     Props& props) const;
    void add_route(const camkit::Camera& eye, const camkit::Path& flight, Props& props) const;
    void add_flight(const camkit::Camera& eye, const Flights& flights, Props& props) const;

    samples::Stage stage_;
    samples::Mesh rod_{samples::cube()};
    std::vector<samples::Mesh> meshes_;
    std::vector<samples::Prop> props_;
};

}  // namespace walkthrough
