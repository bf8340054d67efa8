// Sets the walkthrough up from its options, then runs the window or renders a flight.
#include "../common/ui.hpp"
#include "options.hpp"
#include "pilot.hpp"

#include <algorithm>
#include <filesystem>

namespace walkthrough {
namespace {

// The scene on the GPU.
class Renderer {
public:
    explicit Renderer(const Scene& scene) : stage_(scene.floor) {
        std::vector<GLuint> textures(scene.textures.size());
        std::transform(scene.textures.begin(), scene.textures.end(), textures.begin(), samples::make_texture);
        for (const Part& part : scene.parts) {
            meshes_.emplace_back(part.geometry,
                                 part.texture < 0 ? 0 : textures[static_cast<std::size_t>(part.texture)]);
        }
        for (const samples::Mesh& mesh : meshes_) props_.push_back({&mesh});
    }

    void draw(const camkit::Camera& camera) const { stage_.draw(camera, props_); }

private:
    samples::Stage stage_;
    std::vector<samples::Mesh> meshes_;
    std::vector<samples::Prop> props_;
};

// Prints the camera whenever it differs from the one printed last.
class Trace {
public:
    explicit Trace(bool enabled) : enabled_(enabled) {}

    void operator()(const camkit::Camera& camera) {
        if (!enabled_ || last_ == camera) return;
        last_ = camera;
        const glm::dvec3 p = camera.precise_position();
        const glm::dvec3 f = camera.precise_forward();
        std::printf("camera %.6f %.6f %.6f %.6f %.6f %.6f\n", p.x, p.y, p.z, f.x, f.y, f.z);
        std::fflush(stdout);
    }

private:
    bool enabled_;
    std::optional<camkit::Camera> last_;
};

void apply_options(Pilot& pilot, const Options& options) {
    pilot.mode = static_cast<std::size_t>(std::find(mode_names.begin(), mode_names.end(), options.mode) -
                                          mode_names.begin());
    pilot.shows_panel = !options.no_panel;
    pilot.camera.set_backend(options.backend == "matrix" ? camkit::matrix_backend()
                                                         : camkit::quaternion_backend());
    pilot.camera.lens().set_viewport(options.size[0], options.size[1]);
    if (!options.model.empty()) pilot.frame_scene();

    if (!options.view.empty()) {
        pilot.flights.viewpoint = load_viewpoint(options.view);
        adopt(pilot.camera, *pilot.flights.viewpoint);
    }
    if (!options.play.empty()) {
        pilot.flights.flight = load_flight(options.play, pilot.camera);
        adopt(pilot.camera, pilot.flights.flight.key(0));
        if (options.screenshot.empty()) pilot.flights.play();
    }
    if (!options.record.empty()) pilot.flights.start_recording(options.record);
}

void render_frames(samples::Window& window, const Renderer& renderer, Pilot& pilot, const Options& options) {
    const camkit::Path& flight = pilot.flights.flight;
    const double steps = (flight.end_time() - flight.start_time()) * options.frames_per_second;
    if (steps > 999998) {
        throw std::runtime_error("that would be over a million pictures; are the flight's times in seconds?");
    }
    const int count = static_cast<int>(std::ceil(steps - 1e-4)) + 1;  // the last one is at the flight's end

    std::filesystem::create_directories(options.frames);
    Trace trace(options.trace);
    for (int frame = 0; frame < count; ++frame) {
        if (!window.next_frame()) {
            throw std::runtime_error("interrupted after " + std::to_string(frame) + " pictures");
        }
        adopt(pilot.camera,
              flight.sample(flight.start_time() + static_cast<double>(frame) / options.frames_per_second));
        trace(pilot.camera);
        const std::string number = std::to_string(1000000 + frame).substr(1);
        samples::save_png(window.capture([&](const glm::ivec2&) { renderer.draw(pilot.camera); }),
                          options.frames + "/frame-" + number + ".png");
        std::fprintf(stderr, "\rframe %d of %d%s", frame + 1, count, frame + 1 == count ? "\n" : "");
    }
}

}  // namespace

void run(const Options& options) {
    const bool z_is_up = options.up == "z" || options.up == "Z";
    const glm::dmat3 axes = z_is_up ? glm::dmat3(0, 1, 0, 0, 0, 1, 1, 0, 0) : glm::dmat3(1.0);
    const Scene scene = options.model.empty() ? built_in_scene(axes) : load_model(options.model, axes);
    Pilot pilot(scene);
    apply_options(pilot, options);

    samples::Window window("camkit walkthrough", options.screenshot.empty() && options.frames.empty(),
                           {options.size[0], options.size[1]});
    const Renderer renderer(scene);
    if (!options.frames.empty()) return render_frames(window, renderer, pilot, options);

    camkit::GlfwInput input(window.handle());
    samples::Ui ui(window, &input);
    Trace trace(options.trace);
    samples::Ui::Sample sample;
    sample.on_key = [&](int key) { pilot.press(key); };
    sample.update = [&] {
        pilot.update(input, glfwGetTime());
        if (pilot.shows_panel) show_panel(pilot);
        trace(pilot.camera);
    };
    sample.draw = [&](const glm::ivec2&) { renderer.draw(pilot.camera); };
    ui.run(sample, options.screenshot);
    pilot.flights.stop_recording();
}

}  // namespace walkthrough
