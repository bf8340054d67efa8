// Viewpoints and flights: keeping, recording and playing them.
#pragma once

#include "../common/files.hpp"
#include "flight_files.hpp"

#include <camera/path/text.hpp>

#include <array>
#include <cstdio>
#include <functional>
#include <stdexcept>

namespace walkthrough {

// All times are in seconds. What is saved from a key or a button gets a new numbered file in the working
// folder, so nothing is ever overwritten unless the command line names it.
class Flights {
public:
    std::optional<camkit::Camera> viewpoint;
    bool prefers_keys = false;  // which of the two flights is the present one, if there are two
    std::string message;        // the last thing that happened, for the panel

    void save_viewpoint(const camkit::Camera& camera) {
        viewpoint = camera;
        const std::string file = unused_name("viewpoint");
        samples::save_file(file, camkit::to_text(camera));
        announce("saved " + file);
    }

    // The keyed flight, or the one that was loaded or recorded last.
    const camkit::Path& flight() const {
        return has_choice() ? (prefers_keys ? keyed_ : other_) : other_.size() > 0 ? other_ : keyed_;
    }
    bool has_choice() const { return keyed_.size() > 1 && other_.size() > 0; }
    void open_flight(camkit::Path flight) {
        stop_playing();
        other_ = std::move(flight);
        prefers_keys = false;
    }

    const Keys& keys() const { return keys_; }
    void open_keys(const std::string& file) {
        keys_ = load_keys(file);
        keys_file_ = file;
        keyed_ = keys_.flight();
    }

    // Each change is saved at once: to the file that the keys came from, or else to a new one.
    void change_keys(const std::function<void(std::vector<Key>&)>& change) {
        stop_playing();
        change(keys_.list);
        keyed_ = keys_.flight();
        prefers_keys = has_unsaved_keys_ = true;
        save_unsaved_keys();
    }

    void start_new_keys() {
        save_unsaved_keys();
        stop_playing();
        if (other_.size() == 0 && keyed_.size() > 1) other_ = keyed_;  // P can still play it
        keys_ = {};
        keyed_ = {};
        keys_file_.clear();
        message = "no keys";
    }

    void start_recording(const std::string& file = "") {
        recording_.emplace(file.empty() ? unused_name("flight") : file);
        message = "recording";
    }

    // If saving fails it throws and goes on recording, so that the flight is not lost.
    void stop_recording() {
        if (!recording_) return;
        if (!recording_->is_empty()) {
            recording_->save();
            announce("saved " + recording_->file());
            open_flight(recording_->whole());
        }
        recording_.reset();
    }

    bool is_recording() const { return recording_.has_value(); }

    void play() {
        if (flight().size() == 0) throw std::runtime_error("no flight yet: R records one, and K adds keys");
        is_playing_ = true;
        frames_played_ = 0;
    }

    void stop_playing() { is_playing_ = false; }
    bool is_playing() const { return is_playing_; }

    // Moves the camera along the flight that is playing.
    void steer(camkit::Camera& camera, double now) {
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

    // Adds the camera to the recording, if there is one.
    void observe(const camkit::Camera& camera, double now) {
        try {
            if (recording_) recording_->add(camera, now);
        } catch (const std::runtime_error& error) {
            announce(std::string(error.what()) + "; still recording");
        }
    }

    // Saves whatever has not been saved. If one thing fails, it still saves the other before it throws.
    void finish() {
        try {
            stop_recording();
        } catch (const std::runtime_error&) {
            save_unsaved_keys();
            throw;
        }
        save_unsaved_keys();
    }

private:
    void save_unsaved_keys() {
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

    // On stderr, which leaves stdout to --trace.
    void announce(const std::string& text) {
        message = text;
        std::fprintf(stderr, "%s\n", text.c_str());
    }

    bool is_playing_ = false;
    double started_ = 0;
    int frames_played_ = 0;
    std::optional<Recording> recording_;
    camkit::Path other_;
    camkit::Path keyed_;
    Keys keys_;
    std::string keys_file_;
    bool has_unsaved_keys_ = false;
};

}  // namespace walkthrough
