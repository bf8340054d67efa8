#include "flights.hpp"

#include "keys_file.hpp"

#include <camera/path/text.hpp>

#include <array>
#include <cstdio>
#include <stdexcept>
#include <utility>

namespace walkthrough {

void Flights::save_viewpoint(const camkit::Camera& camera) {
    viewpoint = camera;
    const std::string text = camkit::to_text(camera);
    unsaved_.save(
        "viewpoint-" + std::to_string(++viewpoints_) + ".camkit",
        {[this, text] { announce("saved " + samples::save_new_file("viewpoint", ".camkit", text)); },
         [text] { return std::string(text); }});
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
    KeysFile& opened = keys_files_[present_.file];
    opened.name = file;
    if (!samples::holds_anything(file)) return samples::check_can_save(file);
    opened.text = samples::read_file(file);
    std::string error;
    const auto path = camkit::path_from_text(opened.text, &error);
    if (!path) throw std::runtime_error(file + ": " + error);
    present_.keys = keys_with_comments(*path, opened.text);
    keyed_ = keys().flight();
}

void Flights::change_keys(const std::function<void(Keys&)>& change) {
    Version changed = present_;
    change(changed.keys);
    earlier_.push_back(present_);
    undone_.clear();
    take_keys(std::move(changed));
}

void Flights::undo(bool redo) {
    if (!can_undo(redo)) throw std::runtime_error(redo ? "nothing to redo" : "nothing to undo");
    std::vector<Version>& from = redo ? undone_ : earlier_;
    Version version = std::move(from.back());
    from.pop_back();
    (redo ? earlier_ : undone_).push_back(present_);
    take_keys(std::move(version));
}

void Flights::take_keys(Version version) {
    rewind();
    present_ = std::move(version);
    keyed_ = keys().flight();
    prefers_keys = true;
    const std::size_t file = present_.file;
    const std::string text = text_of(keys());
    const bool is_worth_a_file = !keys().list.empty();
    unsaved_.save("keyed-flight-" + std::to_string(file + 1) + ".camkit",
                  {[this, file, text, is_worth_a_file] {
                       if (is_worth_a_file || !keys_files_[file].name.empty()) {
                           save_keys(keys_files_[file], text);
                       }
                   },
                   [text] { return std::string(text); }});
}

void Flights::start_new_keys() {
    if (other_.size() == 0 && keyed_.size() > 1) other_ = keyed_;  // P can still play it
    earlier_.push_back(present_);
    undone_.clear();
    keys_files_.emplace_back();
    take_keys({{}, keys_files_.size() - 1});
    message = "started a new keyframe list";
}

void Flights::save_keys(KeysFile& file, const std::string& text) {
    if (file.name.empty() || !try_to_save_keys(file, text)) {
        const std::string cause = file.name.empty() ? "" : message + "; ";
        file.name = samples::save_new_file("keyed-flight", ".camkit", text);
        announce(cause + "saved " + file.name);
    }
    file.text = text;
}

// Leaves the outcome in `message`.
bool Flights::try_to_save_keys(const KeysFile& file, const std::string& text) {
    try {
        const bool is_saved = samples::save_file_if_unchanged(file.name, file.text, text);
        message = (is_saved ? "saved " : "another program has changed ") + file.name;
        return is_saved;
    } catch (const std::runtime_error& error) {
        message = error.what();
        return false;
    }
}

void Flights::start_recording(const std::string& file) {
    recording_ = std::make_shared<Recording>(file);
    ++recordings_;
    message = "recording";
}

void Flights::stop_recording() {
    const std::shared_ptr<Recording> recording = std::exchange(recording_, nullptr);
    if (!recording || recording->is_empty()) return;
    open_flight(recording->whole());
    save_recording(recording);
}

void Flights::save_recording(const std::shared_ptr<Recording>& recording) {
    const auto save = [this, recording] {
        const std::string file = recording->file();
        recording->save();
        if (!file.empty() && file != recording->file()) {
            announce("another program has changed " + file + "; recording to " + recording->file());
        }
        if (recording != recording_) announce("saved " + recording->file());
    };
    unsaved_.save("flight-" + std::to_string(recordings_) + ".camkit",
                  {save, [recording] { return camkit::to_text(recording->whole()); }});
}

void Flights::play() {
    if (flight().size() == 0) {
        throw std::runtime_error(
            "there is no flight to play; press R to record a flight, or K to add a keyframe");
    }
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
        std::snprintf(summary.data(), summary.size(), "played %d frames, %.2f ms per frame", frames_played_,
                      1000 * elapsed / std::max(1, frames_played_ - 1));
        announce(summary.data());
    }
}

void Flights::observe(const camkit::Camera& camera, double now) {
    try {
        if (recording_ && recording_->add(camera, now)) save_recording(recording_);
    } catch (const std::runtime_error& error) {
        announce(std::string(error.what()) + "; still recording");
    }
}

void Flights::finish() {
    try {
        stop_recording();
    } catch (const std::runtime_error& error) {
        message = error.what();  // it is among the unsaved work now
    }
    unsaved_.save_or_rescue_all();
}

// On stderr, which leaves stdout to --trace.
void Flights::announce(const std::string& text) {
    message = text;
    std::fprintf(stderr, "%s\n", text.c_str());
}

}  // namespace walkthrough
