#include "flights.hpp"

#include "../common/files.hpp"

#include <camera/path/text.hpp>

#include <array>
#include <cstdio>
#include <stdexcept>

namespace walkthrough {

void Flights::save_viewpoint(const camkit::Camera& camera) {
    viewpoint = camera;
    const std::string file = unused_name("viewpoint");
    samples::save_file(file, camkit::to_text(camera));
    announce("saved " + file);
}

void Flights::open_flight(camkit::Path flight) {
    stop_playing();
    other_ = std::move(flight);
    prefers_keys = false;
}

void Flights::open_keys(const std::string& file) {
    keys_ = load_keys(file);
    keys_file_ = file;
    keyed_ = keys_.flight();
}

void Flights::change_keys(const std::function<void(std::vector<Key>&)>& change) {
    stop_playing();
    change(keys_.list);
    keyed_ = keys_.flight();
    prefers_keys = has_unsaved_keys_ = true;
    save_unsaved_keys();
}

void Flights::start_new_keys() {
    save_unsaved_keys();
    stop_playing();
    if (other_.size() == 0 && keyed_.size() > 1) other_ = keyed_;  // P can still play it
    keys_ = {};
    keyed_ = {};
    keys_file_.clear();
    message = "no keys";
}

void Flights::save_unsaved_keys() {
    if (!has_unsaved_keys_) return;
    if (!keys_file_.empty()) {
        try {
            save_keys(keys_, keys_file_);
            message = "saved " + keys_file_;
        } catch (const std::runtime_error& error) {
            announce(error.what());
            keys_file_.clear();
        }
    }
    if (keys_file_.empty()) {
        const std::string file = unused_name("keyed-flight");
        save_keys(keys_, file);
        keys_file_ = file;
        announce("saved " + file);
    }
    has_unsaved_keys_ = false;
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
        open_flight(recording_->whole());
    }
    recording_.reset();
}

void Flights::play() {
    if (flight().size() == 0) throw std::runtime_error("no flight yet: R records one, and K adds keys");
    is_playing_ = true;
    frames_played_ = 0;
}

void Flights::steer(camkit::Camera& camera, double now) {
    if (frames_played_++ == 0) started_ = now;
    const double elapsed = now - started_;
    const double time = flight().start_time() + elapsed;
    camera.take_view(flight().sample(time));
    if (time >= flight().end_time()) {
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
    try {
        stop_recording();
    } catch (const std::runtime_error&) {
        save_unsaved_keys();
        throw;
    }
    save_unsaved_keys();
}

// On stderr, which leaves stdout to --trace.
void Flights::announce(const std::string& text) {
    message = text;
    std::fprintf(stderr, "%s\n", text.c_str());
}

}  // namespace walkthrough
