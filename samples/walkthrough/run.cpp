// Sets the walkthrough up from its options, then runs the window or renders a flight.
#include "../common/trace.hpp"
#include "../common/ui.hpp"
#include "options.hpp"
#include "pilot.hpp"

#include <algorithm>
#include <filesystem>

namespace walkthrough {
namespace {

constexpr const char* title = "camkit walkthrough";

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

void apply_options(Pilot& pilot, const Options& options) {
    pilot.mode =
        static_cast<Mode>(std::find(mode_names.begin(), mode_names.end(), options.mode) - mode_names.begin());
    pilot.shows_panel = !options.no_panel;
    pilot.camera.set_backend(options.backend == "matrix" ? camkit::matrix_backend()
                                                         : camkit::quaternion_backend());
    pilot.camera.lens().set_viewport(options.size[0], options.size[1]);
    if (!options.model.empty()) pilot.camera = pilot.framing_the_scene();
    if (pilot.mode == Mode::walk) pilot.stand_on_floor(1);

    if (!options.view.empty()) {
        pilot.flights.viewpoint = load_viewpoint(options.view);
        pilot.camera.take_view(*pilot.flights.viewpoint);
    }
    if (!options.play.empty()) {
        pilot.flights.flight = load_flight(options.play, pilot.camera);
        pilot.camera.take_view(pilot.flights.flight.key(0));
        if (options.screenshot.empty()) pilot.flights.play();
    }
    if (!options.record.empty()) pilot.flights.start_recording(options.record);
}

std::string frame_name(int frame) {
    return "frame-" + std::to_string(1000000 + frame).substr(1) + ".png";
}

// How many pictures the flight makes. Throws if the folder holds others that they would be mixed with.
int prepare_frames(const camkit::Path& flight, const Options& options) {
    const double steps = (flight.end_time() - flight.start_time()) * options.frames_per_second;
    if (steps > 999998) {
        throw std::runtime_error("that would be over a million pictures; are the flight's times in seconds?");
    }
    const int count = static_cast<int>(std::ceil(steps - 1e-4)) + 1;  // the last one is at the flight's end

    std::filesystem::create_directories(options.frames);
    samples::check_can_save_png(options.frames + "/" + frame_name(0));
    std::vector<std::filesystem::path> old_files(std::filesystem::directory_iterator(options.frames), {});
    for (const std::filesystem::path& old : old_files) {
        const std::string name = old.filename().string();
        const int number = name.size() == frame_name(0).size() ? std::atoi(name.c_str() + 6) : -1;
        if (number < 0 || number > 999999 || name != frame_name(number)) continue;
        if (number >= count) {
            throw std::runtime_error("the folder " + options.frames + " holds " + name +
                                     " of a longer flight; empty it, or choose another");
        }
        samples::check_can_save_png(old.string());
    }
    return count;
}

void render_frames(const Scene& scene, Pilot& pilot, const Options& options) {
    const camkit::Path& flight = pilot.flights.flight;
    const int count = prepare_frames(flight, options);
    samples::Window window(title, false, {options.size[0], options.size[1]});
    const Renderer renderer(scene);
    samples::Trace trace(options.trace);
    for (int frame = 0; frame < count; ++frame) {
        if (!window.next_frame()) {
            throw std::runtime_error("interrupted after " + std::to_string(frame) + " pictures");
        }
        pilot.camera.take_view(
            flight.sample(flight.start_time() + static_cast<double>(frame) / options.frames_per_second));
        pilot.fit_clip_planes();
        trace(pilot.camera);
        samples::save_png(window.capture([&](const glm::ivec2&) { renderer.draw(pilot.camera); }),
                          options.frames + "/" + frame_name(frame));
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

    if (!options.frames.empty()) return render_frames(scene, pilot, options);

    samples::Window window(title, options);
    const Renderer renderer(scene);
    camkit::GlfwInput input(window.handle());
    samples::Ui ui(window, &input);
    samples::Trace trace(options.trace);
    samples::Ui::Sample sample;
    sample.on_key = [&](int key) { pilot.press(key); };
    sample.on_button = [&](const samples::ButtonEvent& event) { pilot.follow_button(event); };
    sample.update = [&] {
        pilot.update(input, glfwGetTime());
        if (pilot.shows_panel) show_panel(pilot);
        trace(pilot.camera);
    };
    sample.draw = [&](const glm::ivec2&) { renderer.draw(pilot.camera); };
    ui.run(sample, options.screenshot);
    pilot.flights.finish();
}

}  // namespace walkthrough
