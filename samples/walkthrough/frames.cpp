#include "frames.hpp"

#include "../common/files.hpp"
#include "../common/trace.hpp"
#include "../common/window.hpp"
#include "renderer.hpp"
#include "video_command.hpp"

namespace walkthrough {
namespace {

std::string frame_name(int frame) {
    return "frame-" + std::to_string(1000000 + frame).substr(1) + ".png";
}

// How many pictures the flight makes. Throws if the folder holds others that they would be mixed with.
int prepare_frames(const camkit::Path& flight, const Options& options, const Scene& scene) {
    if (flight.size() == 0) throw std::runtime_error(options.keys + ": the file has no keyframes");
    const double steps = (flight.end_time() - flight.start_time()) * options.frames_per_second;
    if (steps > 999998) {
        throw std::runtime_error(
            "the flight would need over a million frames; are the flight's times in seconds?");
    }
    const int count = static_cast<int>(std::ceil(steps - 1e-4)) + 1;  // the last one is at the flight's end

    std::error_code problem;
    fs::create_directories(fs::u8path(options.frames), problem);
    if (problem) {
        throw std::runtime_error("cannot create the folder " + options.frames + ": " + problem.message());
    }
    samples::check_can_save_png(options.frames + "/" + frame_name(0));
    const std::vector<fs::path> old_files(fs::directory_iterator(fs::u8path(options.frames)), {});
    for (const fs::path& old : old_files) {
        const std::string name = old.filename().string();
        const int number = name.size() == frame_name(0).size() ? std::atoi(name.c_str() + 6) : -1;
        if (number < 0 || number > 999999 || name != frame_name(number)) continue;
        if (number >= count) {
            throw std::runtime_error("the folder " + options.frames + " holds " + name +
                                     " from a longer flight; empty the folder, or choose another folder");
        }
        check_is_no_input(old.string(), options, scene);
        samples::check_can_save_png(old.string());
    }
    return count;
}

}  // namespace

void check_is_no_input(const std::string& output, const Options& options, const Scene& scene) {
    std::vector<std::string> inputs = scene.texture_files;
    inputs.insert(inputs.end(), {options.model, options.view, options.play, options.keys});
    for (const std::string& input : inputs) {
        if (std::error_code absent; fs::equivalent(fs::u8path(output), fs::u8path(input), absent)) {
            throw std::runtime_error("will not replace " + output + ", since this run reads " + input +
                                     "; choose another name");
        }
    }
}

void check_frames_flag(const Options& options) {
    if (options.play.empty() && options.keys.empty()) {
        throw std::runtime_error("--frames requires --play or --keys");
    }
    for (const char* video : {".mp4", ".mov", ".mkv", ".avi", ".webm", ".gif", ".m4v", ".mpg", ".wmv"}) {
        if (extension_of(options.frames) != video || fs::is_directory(fs::u8path(options.frames))) continue;
        const std::string folder = fs::u8path(options.frames).replace_extension().string();
        throw std::runtime_error("--frames writes a folder of images, not the video " + options.frames +
                                 "; use --frames " + as_argument(folder) +
                                 ", and then: " + video_command(folder, options.frames, options));
    }
}

void render_frames(const Scene& scene, Pilot& pilot, const Options& options) {
    const camkit::Path& flight = pilot.flights.flight();
    const int count = prepare_frames(flight, options, scene);
    samples::Window window(title, false, {options.size[0], options.size[1]});
    scene.tell_if_up_is_a_guess();
    Renderer renderer(scene);
    samples::Trace trace(options.trace);
    for (int frame = 0; frame < count; ++frame) {
        if (!window.next_frame()) {
            throw std::runtime_error("interrupted after " + std::to_string(frame) + " frames");
        }
        pilot.camera.take_view(
            flight.sample(flight.start_time() + static_cast<double>(frame) / options.frames_per_second));
        trace(pilot.camera);
        samples::save_png(window.capture([&](const glm::ivec2&) {
            renderer.draw(pilot, scene.kind == Scene::Kind::trajectory);
        }),
                          options.frames + "/" + frame_name(frame));
        std::fprintf(stderr, "\rframe %d of %d%s", frame + 1, count, frame + 1 == count ? "\n" : "");
    }
    std::fprintf(stderr, "to make a video%s: %s\n",
                 native_shell == Shell::power_shell ? ", in PowerShell" : "",
                 video_command(options.frames, options.frames + "/flight.mp4", options).c_str());
}

}  // namespace walkthrough
