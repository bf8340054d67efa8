#include "renderer.hpp"

#include <algorithm>

namespace walkthrough {
namespace {

// How much of the world a pixel covers there.
double pixel_at(const camkit::Camera& eye, const glm::dvec3& point) {
    return eye.lens().view_size(glm::distance(point, eye.precise_position())).y / eye.lens().viewport().y;
}

}  // namespace

Renderer::Renderer(const Scene& scene) : stage_(scene.floor) {
    std::vector<GLuint> textures;
    textures.reserve(scene.textures.size());
    for (const Texture& texture : scene.textures) {
        textures.push_back(samples::make_texture(texture.image, texture.wrap));
    }
    meshes_.reserve(scene.parts.size());  // the props point into it
    for (const Part& part : scene.parts) {
        const samples::Mesh& mesh = meshes_.emplace_back(
            part.geometry, part.texture < 0 ? 0 : textures[static_cast<std::size_t>(part.texture)]);
        const bool casts_shadow =
            !part.surface.blends && part.surface.light != Light::glow && !mesh.is_cloud();
        props_.push_back(
            {&mesh, glm::mat4(1.0F), nullptr, glm::vec3(1.0F), casts_shadow, part.surface, scene.origin});
        // Triangles are not sorted by depth, so what is solid in a blended part is drawn first, as solid.
        if (part.surface.blends && part.surface.light != Light::glow) {
            props_.push_back(props_.back());
            props_.back().surface = {part.surface.light, 0.98F, false};
        }
    }
    std::stable_sort(props_.begin(), props_.end(), [](const samples::Prop& a, const samples::Prop& b) {
        return std::pair(a.surface.blends, a.surface.light) < std::pair(b.surface.blends, b.surface.light);
    });
}

void Renderer::draw(const Pilot& pilot, bool with_flight) {
    Props props;
    if (with_flight) add_flight(pilot.camera, pilot.flights, props);
    props.insert(props.end(), props_.begin(), props_.end());
    stage_.set_floor(pilot.scene().floor);
    stage_.draw(pilot.camera, props, !pilot.camera.lens().has_automatic_planes());
}

void Renderer::draw_overview(const Pilot& pilot, const glm::ivec2& pixels) const {
    const glm::dvec2 viewport = pilot.camera.lens().viewport();
    const glm::dvec2 size = viewport * 0.36;
    camkit::Camera eye = pilot.scene().first_view();
    eye.lens().set_viewport(size.x, size.y);
    eye = pilot.scene().framed_by(eye);
    Props props;
    add_route(eye, pilot.flights.flight(), props);
    add_frustum(eye, pilot.camera, samples::colors::red, props);

    const glm::dvec2 corner(viewport.x - size.x - 10, viewport.y - size.y - 10);  // the top right
    const glm::ivec4 place = glm::dvec4(corner, size) * (pixels.x / viewport.x);
    glEnable(GL_SCISSOR_TEST);
    glScissor(place.x - 2, place.y - 2, place.z + 4, place.w + 4);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);  // which leaves a dark border
    glDisable(GL_SCISSOR_TEST);
    glViewport(place.x, place.y, place.z, place.w);
    stage_.draw(eye, props);
}

// It keeps its width on the screen.
void Renderer::add_line(const camkit::Camera& eye, const glm::dvec3& from, const glm::dvec3& to,
                        const glm::vec3& color, Props& props) const {
    // A piece right at the eye would fill the picture.
    const double length = glm::distance(from, to);
    const double distance =
        std::min(glm::distance(from, eye.precise_position()), glm::distance(to, eye.precise_position()));
    if (length < pixel_at(eye, from) / 100 || distance < length) return;
    const glm::mat4 transform =
        samples::stretched({0, 0, 0}, to - from, static_cast<float>(1.2 * pixel_at(eye, from)));
    props.push_back({&rod_, transform, nullptr, color * 1.5F, false, {}, from});
}

void Renderer::add_frustum(const camkit::Camera& eye, camkit::Camera shown, const glm::vec3& color,
                           Props& props) const {
    if (glm::distance(shown.precise_position(), eye.precise_position()) < 1e-3 * shown.focus_distance()) {
        return;
    }
    shown.set_lens(camkit::Lens());
    const auto corners = camkit::frustum_corners(shown, 0, 26 * pixel_at(eye, shown.precise_position()));
    for (const auto& [corner, neighbor] : {std::pair(4U, 5U), {5U, 7U}, {7U, 6U}, {6U, 4U}}) {
        add_line(eye, corners[0], corners[corner], color, props);
        add_line(eye, corners[corner], corners[neighbor], color, props);
    }
}

void Renderer::add_route(const camkit::Camera& eye, const camkit::Path& flight, Props& props) const {
    constexpr int pieces = 400;
    glm::dvec3 before = flight.key(0).precise_position();
    for (int piece = 1; piece <= pieces && flight.size() > 1; ++piece) {
        const glm::dvec3 next =
            flight
                .sample(glm::mix(flight.start_time(), flight.end_time(), static_cast<double>(piece) / pieces))
                .precise_position();
        add_line(eye, std::exchange(before, next), next, samples::colors::orange, props);
    }
}

// The route as a line, and each key as a small frustum.
void Renderer::add_flight(const camkit::Camera& eye, const Flights& flights, Props& props) const {
    const camkit::Path& flight = flights.flight();
    add_route(eye, flight, props);

    // A recording has a key for every frame, so only some are shown.
    const std::vector<Key>& keys = flights.keys().list;
    const std::size_t count = keys.empty() ? flight.size() : keys.size();
    for (std::size_t i = 0; i < count; i += 1 + count / (keys.empty() ? 16 : 100)) {
        add_frustum(eye, keys.empty() ? flight.key(i) : keys[i].camera, samples::colors::yellow, props);
    }
}

}  // namespace walkthrough
