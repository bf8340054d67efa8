#include "flights.hpp"

#include "keys_file.hpp"

#include <camera/path/text.hpp>

#include <array>
#include <cstdio>
#include <stdexcept>

namespace walkthrough {

void Flights::save_viewpoint(const camkit::Camera& camera) {
    viewpoint = camera;
    has_unsaved_viewpoint_ = true;
    save_unsaved_viewpoint();
}

void Flights::save_unsaved_viewpoint() {
    if (!has_unsaved_viewpoint_ || !viewpoint) return;
    watch([&] {
        announce("saved " + samples::save_new_file("viewpoint", ".camkit", camkit::to_text(*viewpoint)));
        has_unsaved_viewpoint_ = false;
    });
}

// Keeps save_problem() true to how `save` ends.
void Flights::watch(const std::function<void()>& save) {
    try {
        save();
    } catch (const std::runtime_error& error) {
        save_problem_ = error.what();
        throw;
    }
    const bool recording_is_behind = recording_ && recording_->has_failed_to_save();
    if (!has_unsaved_keys_ && !has_unsaved_viewpoint_ && !recording_is_behind) save_problem_.clear();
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
    if (from.back().file != present_.file) save_unsaved_keys();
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
    has_unsaved_keys_ = !keys().list.empty() || !keys_files_[present_.file].name.empty();
    save_unsaved_keys();
}

void Flights::start_new_keys() {
    save_unsaved_keys();
    if (other_.size() == 0 && keyed_.size() > 1) other_ = keyed_;  // P can still play it
    earlier_.push_back(present_);
    undone_.clear();
    keys_files_.emplace_back();
    take_keys({{}, keys_files_.size() - 1});
    message = "no keys";
}

void Flights::save_unsaved_keys() {
    if (!has_unsaved_keys_) return;
    watch([&] {
        KeysFile& file = keys_files_[present_.file];
        const std::string text = text_of(keys());
        if (file.name.empty() || !try_to_save_keys(text)) {
            const std::string cause = file.name.empty() ? "" : message + "; ";
            file.name = samples::save_new_file("keyed-flight", ".camkit", text);
            announce(cause + "saved " + file.name);
        }
        file.text = text;
        has_unsaved_keys_ = false;
    });
}

// Leaves the outcome in `message`.
bool Flights::try_to_save_keys(const std::string& text) {
    const KeysFile& file = keys_files_[present_.file];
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
    watch([&] { recording_.emplace(file); });
    message = "recording";
}

void Flights::stop_recording() {
    if (!recording_) return;
    if (!recording_->is_empty()) {
        watch([&] { recording_->save(); });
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
        watch([&] { recording_->add(camera, now); });
        if (!file.empty() && file != recording_->file()) {
            announce("another program has changed " + file + "; recording to " + recording_->file());
        }
    } catch (const std::runtime_error& error) {
        announce(std::string(error.what()) + "; still recording");
    }
}

void Flights::finish() {
    std::string failures;
    const auto save_or_rescue = [&](const char* name, auto save, auto text) {
        try {
            save();
        } catch (const std::runtime_error& error) {
            failures +=
                (failures.empty() ? "" : "; ") + std::string(error.what()) + "; " + rescue(name, text());
        }
    };
    save_or_rescue(
        "keyed-flight.camkit", [&] { save_unsaved_keys(); }, [&] { return text_of(keys()); });
    save_or_rescue(
        "viewpoint.camkit", [&] { save_unsaved_viewpoint(); },
        [&] { return camkit::to_text(viewpoint.value_or(camkit::Camera())); });
    save_or_rescue(
        "flight.camkit", [&] { stop_recording(); },
        [&] { return camkit::to_text(recording_ ? recording_->whole() : camkit::Path()); });
    if (!failures.empty()) throw std::runtime_error(failures);
}

// On stderr, which leaves stdout to --trace.
void Flights::announce(const std::string& text) {
    message = text;
    std::fprintf(stderr, "%s\n", text.c_str());
}

}  // namespace walkthrough
