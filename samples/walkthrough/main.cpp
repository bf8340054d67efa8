#include "../common/main.hpp"
#include "options.hpp"

namespace {

void declare_flags(CLI::App& app, walkthrough::Options& options) {
    using samples::add_file_option;
    const std::vector<std::string> modes(walkthrough::mode_names.begin(), walkthrough::mode_names.end());
    add_file_option(
        app, "model", options.model,
        "A model (OBJ, glTF, GLB or another format that assimp reads), a flight file or a viewpoint file");
    const std::vector<std::string> axes = {"x", "y", "z", "-x", "-y", "-z", "+x", "+y", "+z"};
    const auto set_up = [&options, axes](const std::string& name) {
        options.up = static_cast<int>(std::find(axes.begin(), axes.end(), name) - axes.begin()) % 6;
    };
    app.add_option_function<std::string>("--up", set_up,
                                         "The up axis; by default it is detected from the input files")
        ->transform(CLI::IsMember(axes, CLI::ignore_case));
    app.add_option("--backend", options.backend, "The rotation backend of the camera")
        ->check(CLI::IsMember({"matrix", "quaternion"}));
    app.add_option("--mode", options.mode, "The navigation mode to start in")->check(CLI::IsMember(modes));
    const auto is_height = [](const std::string& text) {
        const double value = std::atof(text.c_str());
        return value >= 1e-9 && value <= 1e12 ? "" : text + " is not a height from 1e-9 to 1e12";
    };
    app.add_option("--eye-height", options.eye_height,
                   "Eye height for walk mode, in model units; also scales the walker's size and speed")
        ->type_name("H")
        ->check(is_height);
    app.add_flag("--no-panel", options.no_panel, "Start with the panels hidden");
    samples::add_window_flags(app, options);
    auto* view = add_file_option(app, "--view", options.view, "Start at a saved viewpoint");
    auto* record = add_file_option(app, "--record", options.record,
                                   "Record a flight to a new file until you press R or quit; a name that "
                                   "ends in .tum selects the TUM format")
                       ->excludes("--screenshot");
    add_file_option(app, "--play", options.play, "Play a flight file in camkit or TUM format");
    add_file_option(app, "--keys", options.keys,
                    "Open or create a keyframe file; each edit is saved to that file");
    auto* frames =
        add_file_option(app, "--frames", options.frames,
                        "Render the flight from --play or --keys to numbered PNG files in DIR, and exit")
            ->type_name("DIR");
    frames->excludes(record, view)->excludes("--screenshot");
    app.add_option("--fps", options.frames_per_second, "Frames per second for --frames")
        ->check(CLI::Range(1, 1000))
        ->capture_default_str()
        ->needs(frames);
}

}  // namespace

int main(int argc, char** argv) {
    walkthrough::Options options;
    return samples::run_main(
        "walkthrough", "Fly, walk or orbit through a scene with camkit.", argc, argv,
        [&](CLI::App& app) { declare_flags(app, options); }, [&] { walkthrough::run(options); });
}
