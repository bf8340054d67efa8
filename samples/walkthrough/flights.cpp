#include "flights.hpp"

#include "../common/files.hpp"

#include <camera/path/interpolate.hpp>
#include <camera/path/text.hpp>
#include <camera/path/tum.hpp>

#include <array>
#include <cstdio>
#include <filesystem>
#include <stdexcept>

namespace walkthrough {
namespace {

constexpr double glide_seconds = 1;

std::string unused_name(const std::string& stem) {
    for (int number = 1;; ++number) {
        std::string name = stem + "-" + std::to_string(number) + ".camkit";
        if (!std::filesystem::exists(name)) return name;
    }
}

}  // namespace

camkit::Camera load_viewpoint(const std::string& file) {
    std::string error;
    const auto camera = camkit::camera_from_text(samples::read_file(file), &error);
    if (!camera) throw std::runtime_error(file + ": " + error);
    return *camera;
}

camkit::Path load_flight(const std::string& file, const camkit::Camera& like) {
    const std::string text = samples::read_file(file);
    std::string own_error;
    if (auto own = camkit::path_from_text(text, &own_error)) {
        if (own->size() == 0) throw std::runtime_error(file + ": the flight has no keys");
        return std::move(*own);
    }
    std::string tum_error;
    const auto poses = camkit::path_from_tum(text, like.precise_world_up(), &tum_error);
    if (!poses) {
        const bool meant_as_ours = own_error.find("not a camkit") == std::string::npos;
        throw std::runtime_error(file + ": " + (meant_as_ours ? own_error : tum_error));
    }
    camkit::Path flight;
    flight.reserve(poses->size());
    for (std::size_t i = 0; i < poses->size(); ++i) {
        camkit::Camera key = poses->key(i);
        key.lens() = like.lens();
        key.set_focus_distance(like.focus_distance());
        flight.add(poses->key_time(i), key);
    }
    return flight;
}

void adopt(camkit::Camera& camera, const camkit::Camera& saved) {
    const camkit::Camera before = camera;
    camera = saved;
    camera.lens().set_viewport(before.lens().viewport().x, before.lens().viewport().y);
    camera.set_backend(before.backend());
}

void Flights::save_viewpoint(const camkit::Camera& camera) {
    viewpoint = camera;
    const std::string file = unused_name("viewpoint");
    samples::save_file(file, camkit::to_text(camera));
    announce("saved " + file);
}

void Flights::glide_to_viewpoint(const camkit::Camera& camera) {
    if (!viewpoint) throw std::runtime_error("no viewpoint yet: V saves one");
    glide_from_ = camera;
    motion_ = Motion::glide;
    frames_played_ = 0;
}

void Flights::start_recording(const std::string& file) {
    const std::string name = file.empty() ? unused_name("flight") : file;
    samples::check_can_save(name);
    recording_file_ = name;
    recording_ = {};
    message = "recording";
}

void Flights::stop_recording() {
    if (!is_recording()) return;
    if (recording_.size() > 0) {
        const bool as_tum = std::filesystem::path(recording_file_).extension() == ".tum";
        samples::save_file(recording_file_,
                           as_tum ? camkit::to_tum(recording_) : camkit::to_text(recording_));
        announce("saved " + recording_file_);
        flight = std::move(recording_);
        stop_playing();
    }
    recording_file_.clear();
}

void Flights::play() {
    if (flight.size() == 0) throw std::runtime_error("no flight yet: R records one");
    motion_ = Motion::flight;
    frames_played_ = 0;
    message = "playing";
}

void Flights::steer(camkit::Camera& camera, double now) {
    if (frames_played_++ == 0) started_ = now;
    const double elapsed = now - started_;
    if (motion_ == Motion::glide) {
        adopt(camera,
              camkit::interpolate(glide_from_, *viewpoint, glm::smoothstep(0.0, glide_seconds, elapsed)));
        if (elapsed >= glide_seconds) stop_playing();
        return;
    }
    const double time = flight.start_time() + elapsed;
    adopt(camera, flight.sample(time));
    if (time >= flight.end_time()) {
        stop_playing();
        std::array<char, 80> summary{};
        std::snprintf(summary.data(), summary.size(), "played %d frames, %.2f ms each", frames_played_,
                      1000 * elapsed / std::max(1, frames_played_ - 1));
        announce(summary.data());
    }
}

void Flights::observe(const camkit::Camera& camera, double now) {
    if (!is_recording()) return;
    if (recording_.size() == 0) recording_started_ = now;
    recording_.add(now - recording_started_, camera);
}

// On stderr, which leaves stdout to --trace.
void Flights::announce(const std::string& text) {
    message = text;
    std::fprintf(stderr, "%s\n", text.c_str());
}

}  // namespace walkthrough
