#include "renderer.hpp"

#include <algorithm>

namespace walkthrough {

Renderer::Renderer(const Scene& scene) : stage_(scene.floor) {
    std::vector<GLuint> textures;
    textures.reserve(scene.textures.size());
    for (const Texture& texture : scene.textures)
        textures.push_back(samples::make_texture(texture.image, texture.wrap));
    meshes_.reserve(scene.parts.size());  // the props point into it
    for (const Part& part : scene.parts) {
        const samples::Mesh& mesh = meshes_.emplace_back(
            part.geometry, part.texture < 0 ? 0 : textures[static_cast<std::size_t>(part.texture)]);
        props_.push_back({&mesh, glm::mat4(1.0F), nullptr, glm::vec3(1.0F),
                          part.opacity == 1 && !mesh.is_cloud(), part.opacity});
    }
    std::stable_partition(props_.begin(), props_.end(),
                          [](const samples::Prop& prop) { return prop.opacity == 1; });
}

void Renderer::draw(const Pilot& pilot, bool with_flight) const {
    std::vector<samples::Prop> props;
    if (with_flight) add_flight(pilot, props);
    props.insert(props.end(), props_.begin(), props_.end());
    stage_.draw(pilot.camera, props, pilot.keeps_clip_planes());
}

// The route as a line, and each key as a small frustum. Both keep their size on the screen.
void Renderer::add_flight(const Pilot& pilot, std::vector<samples::Prop>& props) const {
    const camkit::Camera& camera = pilot.camera;
    const auto distance_to = [&](const glm::dvec3& point) {
        return glm::distance(point, camera.precise_position());
    };
    const auto pixel_at = [&](const glm::dvec3& point) {
        return camera.lens().view_size(distance_to(point)).y / camera.lens().viewport().y;
    };
    const auto add_line = [&](const glm::dvec3& from, const glm::dvec3& to, const glm::vec3& color) {
        // A piece right at the eye would fill the picture.
        const double length = glm::distance(from, to);
        if (length < pixel_at(from) / 100 || std::min(distance_to(from), distance_to(to)) < length) return;
        props.push_back({&rod_, samples::stretched(from, to, static_cast<float>(1.2 * pixel_at(from))),
                         nullptr, color * 1.5F, false});
    };

    const camkit::Path& flight = pilot.flights.flight();
    constexpr int pieces = 400;
    glm::dvec3 before = flight.key(0).precise_position();
    for (int piece = 1; piece <= pieces && flight.size() > 1; ++piece) {
        const glm::dvec3 next =
            flight
                .sample(glm::mix(flight.start_time(), flight.end_time(), static_cast<double>(piece) / pieces))
                .precise_position();
        add_line(std::exchange(before, next), next, samples::colors::orange);
    }

    // A recording has a key for every frame, so only some are shown.
    const std::vector<Key>& keys = pilot.flights.keys().list;
    const std::size_t count = keys.empty() ? flight.size() : keys.size();
    for (std::size_t i = 0; i < count; i += 1 + count / (keys.empty() ? 16 : 100)) {
        camkit::Camera key = keys.empty() ? flight.key(i) : keys[i].camera;
        if (distance_to(key.precise_position()) < 1e-3 * key.focus_distance()) continue;
        key.set_lens(camkit::Lens());
        const auto corners = camkit::frustum_corners(key, 0, 26 * pixel_at(key.precise_position()));
        for (const auto& [corner, neighbour] : {std::pair(4U, 5U), {5U, 7U}, {7U, 6U}, {6U, 4U}}) {
            add_line(corners[0], corners[corner], samples::colors::yellow);
            add_line(corners[corner], corners[neighbour], samples::colors::yellow);
        }
    }
}

}  // namespace walkthrough
