#include "../common/main.hpp"
#include "options.hpp"

namespace {

void declare_flags(CLI::App& app, walkthrough::Options& options) {
    const std::vector<std::string> modes(walkthrough::mode_names.begin(), walkthrough::mode_names.end());
    app.add_option("model", options.model, "An OBJ, glTF, GLB or other file that assimp reads")
        ->type_name("FILE");
    app.add_option("--up", options.up, "Which axis of the model or trajectory is up")
        ->check(CLI::IsMember({"y", "z"}, CLI::ignore_case));
    app.add_option("--backend", options.backend, "How the camera turns")
        ->check(CLI::IsMember({"matrix", "quaternion"}));
    app.add_option("--mode", options.mode, "The controller to start with")->check(CLI::IsMember(modes));
    app.add_option("--size", options.size, "The window's width and height")
        ->check(CLI::Range(16, 8192))
        ->type_name("W H");
    app.add_flag("--no-panel", options.no_panel, "Start with the panel hidden");
    app.add_flag("--trace", options.trace,
                 "Print 'camera px py pz fx fy fz' at the start and on each change");
    samples::add_screenshot_flag(app, options.screenshot);
    auto* view = app.add_option("--view", options.view, "Start at a saved viewpoint")->type_name("FILE");
    auto* record =
        app.add_option("--record", options.record, "Record until R or exit; as TUM if the name ends in .tum")
            ->type_name("FILE")
            ->excludes("--screenshot");
    auto* play =
        app.add_option("--play", options.play, "Play a flight, in camkit's format or TUM")->type_name("FILE");
    auto* frames = app.add_option("--frames", options.frames, "Render that flight to numbered PNGs and exit")
                       ->type_name("DIR");
    frames->needs(play)->excludes(record, view)->excludes("--screenshot");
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
