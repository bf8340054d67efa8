// Sets the walkthrough up from its options, then runs the window or renders a flight.
#include "../common/trace.hpp"
#include "../common/ui.hpp"
#include "frames.hpp"
#include "model/model.hpp"
#include "panels.hpp"
#include "renderer.hpp"

#include <algorithm>
#include <utility>

namespace walkthrough {
namespace {

// The files that the flags name. They are read first, since they may say which way is up.
struct Inputs {
    std::optional<camkit::Camera> view;
    std::optional<LoadedFlight> flight;
    Flights flights;

    explicit Inputs(const Options& options) {
        if (!options.keys.empty()) flights.open_keys(options.keys);
        if (!options.view.empty()) view = load_viewpoint(options.view);
        if (!options.play.empty()) flight = load_flight(options.play);
    }

    bool has_trajectory() const { return flight && flight->is_trajectory; }
    std::optional<Up> saved_up() const {
        if (view) return Up::nearest_to(view->precise_world_up());
        const camkit::Path& path = flight && !flight->is_trajectory ? flight->path : flights.flight();
        return path.size() > 0 ? std::optional(Up::nearest_to(path.key(0).precise_world_up())) : std::nullopt;
    }
};

Scene make_scene(const Options& options, const Inputs& inputs) {
    const std::optional<Up> known = options.up >= 0 ? Up{options.up} : inputs.saved_up();
    std::optional<Up> up = known;
    Scene scene = !options.model.empty()    ? load_model(options.model, up)
                  : inputs.has_trajectory() ? scene_around(inputs.flight->path)
                                            : built_in_scene(up.value_or(Up()));
    if (!up && scene.is_on_a_map()) up = Up::z();
    const bool goes_by_poses = !up && inputs.has_trajectory();
    const bool is_assumed = !up && !options.model.empty();
    scene.set_up(goes_by_poses ? Up::of(inputs.flight->path) : up.value_or(Up()));
    scene.up_is_a_guess = goes_by_poses || is_assumed || (!known && !(scene.up == Up()));
    return scene;
}

void apply_options(Pilot& pilot, const Options& options, Inputs inputs) {
    pilot.navigator.set_mode(static_cast<Mode>(std::find(mode_names.begin(), mode_names.end(), options.mode) -
                                               mode_names.begin()));
    pilot.shows_panel = !options.no_panel;
    pilot.camera.set_backend(options.backend == "matrix" ? camkit::matrix_backend()
                                                         : camkit::quaternion_backend());
    pilot.camera.lens().set_viewport(options.size[0], options.size[1]);
    pilot.show_all();
    const bool has_model = !options.model.empty();
    if (options.eye_height > 0) pilot.walker.eye_height = options.eye_height;
    if (options.eye_height > 0 || has_model) pilot.walking_speed = 1.4 / 1.7;
    pilot.guesses_eye_height = has_model && options.eye_height == 0;
    if (has_model && pilot.navigator.mode() == Mode::walk) pilot.start_walk();

    pilot.flights = std::move(inputs.flights);
    pilot.flights.viewpoint = inputs.view;
    if (inputs.view) {
        pilot.start_at(*inputs.view);
    } else if (pilot.flights.flight().size() > 0) {
        pilot.camera.take_view(pilot.flights.flight().key(0));
    }
    if (inputs.flight) {
        pilot.flights.open_flight(std::move(inputs.flight->path), inputs.flight->is_trajectory);
        pilot.flights.see_trajectory_through(pilot.camera);
        // A trajectory alone opens on an overview, unless it is to play at once.
        const bool is_alone = pilot.scene().kind == Scene::Kind::trajectory;
        const bool plays = options.screenshot.empty() && (!is_alone || options.asks_to_play);
        if (!inputs.view && !is_alone) pilot.camera.take_view(pilot.flights.flight().key(0));
        plays ? pilot.flights.play() : void(pilot.flights.message = "press P to play the flight");
    }
    if (!options.record.empty()) pilot.flights.start_recording(options.record);
}

// A flight or a viewpoint that is named in the model's place does what its own flag would.
Options with_each_file_under_its_flag(Options options) {
    options.asks_to_play = !options.play.empty();
    if (is_colmap_points(options.model)) return options;
    const std::string extension = extension_of(options.model);
    if (extension != ".camkit" && extension != ".tum" && extension != ".txt" && extension != ".csv") {
        return options;
    }
    const bool is_view = camkit::camera_from_text(samples::read_file(options.model)).has_value();
    std::string& flag = is_view ? options.view : options.play;
    if (!flag.empty()) {
        throw std::runtime_error(options.model + " is not a model, and " + (is_view ? "--view" : "--play") +
                                 " names another file; give only one of the two files");
    }
    flag = std::exchange(options.model, "");
    return options;
}

}  // namespace

void run(const Options& given) {
    const Options options = with_each_file_under_its_flag(given);
    if (!options.frames.empty()) check_frames_flag(options);
    camkit::set_error_handler([](const char* message, void*) { warn(message); });
    Inputs inputs(options);
    Scene scene = make_scene(options, inputs);
    Pilot pilot(scene);
    for (const std::string& output : {options.record, options.screenshot}) {
        check_is_no_input(output, options, scene);
    }
    apply_options(pilot, options, std::move(inputs));

    if (!options.frames.empty()) return render_frames(scene, pilot, options);

    samples::Window window(title, options);
    scene.tell_if_up_is_a_guess();
    Renderer renderer(scene);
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
        const float banner_top = show_save_problem(pilot.flights.save_problem());
        if (pilot.shows_panel) show_panels(pilot, banner_top);
        trace(pilot.camera);
    };
    sample.draw = [&](const glm::ivec2& pixels) {
        const bool is_path_alone = scene.kind == Scene::Kind::trajectory;
        renderer.draw(pilot, is_path_alone || !pilot.flights.is_playing());
        if (is_path_alone && pilot.shows_panel && pilot.flights.clock() > 0) {
            renderer.draw_overview(pilot, pixels);
        }
    };
    ui.run(sample, options.screenshot);
    pilot.flights.finish();
}

}  // namespace walkthrough
