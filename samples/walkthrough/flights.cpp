#include "flights.hpp"

#include "../common/files.hpp"

#include <camera/path/text.hpp>

#include <array>
#include <cstdio>
#include <stdexcept>

namespace walkthrough {
namespace {

constexpr double seconds_between_keys = 2;

}  // namespace

void Flights::save_viewpoint(const camkit::Camera& camera) {
    viewpoint = camera;
    const std::string file = unused_name("viewpoint");
    samples::save_file(file, camkit::to_text(camera));
    announce("saved " + file);
}

void Flights::add_key(const camkit::Camera& camera) {
    keys_.add(seconds_between_keys * static_cast<double>(keys_.size()), camera);
    stop_playing();
    flight = keys_.rounded();
    has_unsaved_keys_ = keys_.size() > 1;
    message =
        "key " + std::to_string(keys_.size()) + (has_unsaved_keys_ ? ": P saves and plays" : ": add another");
}

void Flights::forget_keys() {
    save_keyed_flight();
    keys_ = {};
    message = "no keys";
}

void Flights::save_keyed_flight() {
    if (!has_unsaved_keys_) return;
    const std::string file = unused_name("keyed-flight");
    samples::save_file(file, camkit::to_text(keys_.rounded()));
    has_unsaved_keys_ = false;
    announce("saved " + file);
}

void Flights::start_recording(const std::string& file) {
    recording_.emplace(file.empty() ? unused_name("flight") : file);
    message = "recording";
}

void Flights::stop_recording() {
    if (!recording_) return;
    if (!recording_->is_empty()) {
        recording_->save();
        announce("saved " + recording_->file());
        flight = recording_->whole();
        stop_playing();
    }
    recording_.reset();
}

void Flights::play() {
    if (flight.size() == 0) throw std::runtime_error("no flight yet: R records one, and K adds keys");
    is_playing_ = true;
    frames_played_ = 0;
    message = "playing";
    save_keyed_flight();
}

void Flights::steer(camkit::Camera& camera, double now) {
    if (frames_played_++ == 0) started_ = now;
    const double elapsed = now - started_;
    const double time = flight.start_time() + elapsed;
    camera.take_view(flight.sample(time));
    if (time >= flight.end_time()) {
        stop_playing();
        std::array<char, 80> summary{};
        std::snprintf(summary.data(), summary.size(), "played %d frames, %.2f ms each", frames_played_,
                      1000 * elapsed / std::max(1, frames_played_ - 1));
        announce(summary.data());
    }
}

void Flights::observe(const camkit::Camera& camera, double now) {
    try {
        if (recording_) recording_->add(camera, now);
    } catch (const std::runtime_error& error) {
        announce(std::string(error.what()) + "; still recording");
    }
}

void Flights::finish() {
    stop_recording();
    save_keyed_flight();
}

// On stderr, which leaves stdout to --trace.
void Flights::announce(const std::string& text) {
    message = text;
    std::fprintf(stderr, "%s\n", text.c_str());
}

}  // namespace walkthrough
