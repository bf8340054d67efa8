#include "flights.hpp"

#include "keys_file.hpp"

#include <camera/path/text.hpp>

#include <array>
#include <cstdio>
#include <stdexcept>

namespace walkthrough {

void Flights::save_viewpoint(const camkit::Camera& camera) {
    viewpoint = camera;
    announce("saved " + samples::save_new_file("viewpoint", ".camkit", camkit::to_text(camera)));
}

void Flights::open_flight(camkit::Path flight, bool is_trajectory) {
    rewind();
    other_ = std::move(flight);
    other_is_trajectory_ = is_trajectory;
    prefers_keys = false;
}

void Flights::see_trajectory_through(const camkit::Camera& like) {
    if (other_is_trajectory_) other_ = seen_through(like, other_);
}

void Flights::open_keys(const std::string& file) {
    keys_file_ = file;
    if (!samples::holds_anything(file)) return samples::check_can_save(file);
    keys_on_disk_ = samples::read_file(file);
    std::string error;
    const auto path = camkit::path_from_text(keys_on_disk_, &error);
    if (!path) throw std::runtime_error(file + ": " + error);
    keys_ = keys_with_comments(*path, keys_on_disk_);
    keyed_ = keys_.flight();
}

void Flights::change_keys(const std::function<void(Keys&)>& change) {
    Keys changed = keys_;
    change(changed);
    earlier_keys_.push_back(keys_);
    undone_.clear();
    take_keys(std::move(changed));
}

void Flights::undo(bool redo) {
    if (!can_undo(redo)) throw std::runtime_error(redo ? "nothing to redo" : "nothing to undo");
    std::vector<Keys>& from = redo ? undone_ : earlier_keys_;
    Keys keys = std::move(from.back());
    from.pop_back();
    (redo ? earlier_keys_ : undone_).push_back(keys_);
    take_keys(std::move(keys));
}

void Flights::take_keys(Keys keys) {
    rewind();
    keys_ = std::move(keys);
    keyed_ = keys_.flight();
    prefers_keys = has_unsaved_keys_ = true;
    save_unsaved_keys();
}

void Flights::start_new_keys() {
    save_unsaved_keys();
    rewind();
    if (other_.size() == 0 && keyed_.size() > 1) other_ = keyed_;  // P can still play it
    keys_ = {};
    keyed_ = {};
    keys_file_.clear();
    earlier_keys_.clear();
    undone_.clear();
    message = "no keys";
}

void Flights::save_unsaved_keys() {
    if (!has_unsaved_keys_) return;
    const std::string text = text_of(keys_);
    if (keys_file_.empty() || !try_to_save_keys(text)) {
        const std::string cause = keys_file_.empty() ? "" : message + "; ";
        keys_file_ = samples::save_new_file("keyed-flight", ".camkit", text);
        announce(cause + "saved " + keys_file_);
    }
    keys_on_disk_ = text;
    has_unsaved_keys_ = false;
}

// Leaves the outcome in `message`.
bool Flights::try_to_save_keys(const std::string& text) {
    try {
        const bool is_saved = samples::save_file_if_unchanged(keys_file_, keys_on_disk_, text);
        message = (is_saved ? "saved " : "another program has changed ") + keys_file_;
        return is_saved;
    } catch (const std::runtime_error& error) {
        message = error.what();
        return false;
    }
}

void Flights::start_recording(const std::string& file) {
    recording_.emplace(file);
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
    clock_at_start_ = clock_ < duration() ? clock_ : 0;
}

void Flights::rewind() {
    pause();
    clock_ = 0;
}

camkit::Camera Flights::seek(double seconds) {
    pause();
    clock_ = std::clamp(seconds, 0.0, duration());
    return flight().sample(clock_ < duration() ? flight().start_time() + clock_ : flight().end_time());
}

void Flights::steer(camkit::Camera& camera, double now) {
    if (frames_played_++ == 0) started_ = now;
    const double elapsed = now - started_;
    camera.take_view(seek(clock_at_start_ + elapsed));
    is_playing_ = clock_ < duration();
    if (!is_playing_) {
        std::array<char, 80> summary{};
        std::snprintf(summary.data(), summary.size(), "played %d frames, %.2f ms each", frames_played_,
                      1000 * elapsed / std::max(1, frames_played_ - 1));
        announce(summary.data());
    }
}

void Flights::observe(const camkit::Camera& camera, double now) {
    try {
        if (!recording_) return;
        const std::string file = recording_->file();
        recording_->add(camera, now);
        if (!file.empty() && file != recording_->file()) {
            announce("another program has changed " + file + "; recording to " + recording_->file());
        }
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
