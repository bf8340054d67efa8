#include "../common/main.hpp"
#include "options.hpp"

namespace {

void declare_flags(CLI::App& app, walkthrough::Options& options) {
    using samples::add_file_option;
    const std::vector<std::string> modes(walkthrough::mode_names.begin(), walkthrough::mode_names.end());
    add_file_option(app, "model", options.model,
                    "An OBJ, glTF, GLB or other file that assimp reads; or a flight or a viewpoint");
    const std::vector<std::string> axes = {"x", "y", "z", "-x", "-y", "-z", "+x", "+y", "+z"};
    const auto set_up = [&options, axes](const std::string& name) {
        options.up = static_cast<int>(std::find(axes.begin(), axes.end(), name) - axes.begin()) % 6;
    };
    app.add_option_function<std::string>("--up", set_up, "Which axis is up; without this, the files decide")
        ->transform(CLI::IsMember(axes, CLI::ignore_case));
    app.add_option("--backend", options.backend, "How the camera turns")
        ->check(CLI::IsMember({"matrix", "quaternion"}));
    app.add_option("--mode", options.mode, "The controller to start with")->check(CLI::IsMember(modes));
    const auto is_height = [](const std::string& text) {
        const double value = std::atof(text.c_str());
        return value >= 1e-9 && value <= 1e12 ? "" : text + " is not a height from 1e-9 to 1e12";
    };
    app.add_option("--eye-height", options.eye_height,
                   "The walker's, in the model's units; its size and speed follow")
        ->type_name("H")
        ->check(is_height);
    app.add_flag("--no-panel", options.no_panel, "Start with the panel hidden");
    samples::add_window_flags(app, options);
    auto* view = add_file_option(app, "--view", options.view, "Start at a saved viewpoint");
    auto* record = add_file_option(app, "--record", options.record,
                                   "Record to a new file until R or exit; as TUM if the name ends in .tum")
                       ->excludes("--screenshot");
    add_file_option(app, "--play", options.play, "Play a flight, in camkit's format or TUM");
    add_file_option(app, "--keys", options.keys,
                    "Open or start the keys of a flight; changes are saved there");
    auto* frames = add_file_option(app, "--frames", options.frames,
                                   "Render the flight or the keys to numbered PNGs and exit")
                       ->type_name("DIR");
    frames->excludes(record, view)->excludes("--screenshot");
    app.add_option("--fps", options.frames_per_second, "Pictures for each second of it")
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
