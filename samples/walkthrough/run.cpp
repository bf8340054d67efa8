// Sets the walkthrough up from its options, then runs the window or renders a flight.
#include "../common/trace.hpp"
#include "../common/ui.hpp"
#include "frames.hpp"
#include "renderer.hpp"

#include <algorithm>

namespace walkthrough {
namespace {

void apply_options(Pilot& pilot, const Options& options) {
    pilot.mode =
        static_cast<Mode>(std::find(mode_names.begin(), mode_names.end(), options.mode) - mode_names.begin());
    pilot.shows_panel = !options.no_panel;
    pilot.camera.set_backend(options.backend == "matrix" ? camkit::matrix_backend()
                                                         : camkit::quaternion_backend());
    pilot.camera.lens().set_viewport(options.size[0], options.size[1]);
    if (options.eye_height > 0) pilot.walker.eye_height = options.eye_height;
    if (options.eye_height > 0 || !options.model.empty()) pilot.walking_speed = 1.4 / 1.7;
    if (!options.model.empty()) {
        pilot.is_eye_height_a_guess = options.eye_height == 0;
        pilot.camera = pilot.framing_the_scene();
        const glm::dvec3 start = pilot.walker.find_start(pilot.camera.precise_position());
        if (pilot.mode == Mode::walk) {
            pilot.camera.set_position(start);
            pilot.camera.set_angles(pilot.camera.heading(), {});
            pilot.camera.lens().set_vertical_fov(camkit::Angle::degrees(60));  // rooms need a wider lens
        }
    }

    if (!options.keys.empty()) pilot.flights.open_keys(options.keys);
    if (!options.view.empty()) {
        pilot.flights.viewpoint = load_viewpoint(options.view);
        pilot.start_at(*pilot.flights.viewpoint);
    } else if (pilot.flights.flight().size() > 0) {
        pilot.camera.take_view(pilot.flights.flight().key(0));
    }
    if (!options.play.empty()) {
        pilot.flights.open_flight(load_flight(options.play, pilot.camera));
        pilot.camera.take_view(pilot.flights.flight().key(0));
        if (options.screenshot.empty()) pilot.flights.play();
    }
    if (!options.record.empty()) pilot.flights.start_recording(options.record);
}

}  // namespace

void run(const Options& options) {
    if (!options.frames.empty()) check_frames_flag(options);
    const bool z_is_up = options.up == "z" || options.up == "Z";
    const glm::dmat3 axes = z_is_up ? glm::dmat3(0, 1, 0, 0, 0, 1, 1, 0, 0) : glm::dmat3(1.0);
    const Scene scene = options.model.empty() ? built_in_scene(axes) : load_model(options.model, axes);
    Pilot pilot(scene);
    for (const std::string& output : {options.record, options.screenshot}) {
        check_is_no_input(output, options, scene);
    }
    apply_options(pilot, options);

    if (!options.frames.empty()) return render_frames(scene, pilot, options);

    samples::Window window(title, options);
    const Renderer renderer(scene);
    camkit::GlfwInput input(window.handle());
    samples::Ui ui(window, &input);
    samples::Trace trace(options.trace);
    samples::Ui::Sample sample;
    sample.on_key = [&](int key) { pilot.press(key); };
    sample.on_undo = [&](bool redo) { pilot.attempt([&] { pilot.flights.undo(redo); }); };
    sample.on_button = [&](const samples::ButtonEvent& event) { pilot.follow_button(event); };
    sample.update = [&] {
        pilot.walker.passes_walls = glfwGetKey(window.handle(), GLFW_KEY_SPACE) == GLFW_PRESS;
        pilot.update(input, glfwGetTime());
        if (pilot.shows_panel) {
            show_panel(pilot);
            show_keys_panel(pilot);
        }
        trace(pilot.camera);
    };
    sample.draw = [&](const glm::ivec2&) { renderer.draw(pilot, !pilot.flights.is_playing()); };
    ui.run(sample, options.screenshot);
    pilot.flights.finish();
}

}  // namespace walkthrough
