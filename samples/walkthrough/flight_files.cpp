#include "flight_files.hpp"

#include "../common/files.hpp"
#include "keys_file.hpp"

#include <camera/path/text.hpp>
#include <camera/path/tum.hpp>

#include <algorithm>
#include <stdexcept>

namespace walkthrough {
namespace {

// camkit's own files have a row that starts with its name. In a TUM file that could only be a comment.
bool is_in_camkit_format(std::string_view text) {
    for (std::size_t at = text.find("camkit"); at != std::string_view::npos;
         at = text.find("camkit", at + 1)) {
        const std::size_t next = text.find_first_not_of(" \t,;\"", at + 6);
        const std::string_view rest = text.substr(std::min(next, text.size()));
        const std::size_t row = text.find_last_of("#%\r\n", at);
        const bool is_comment = row != std::string_view::npos && (text[row] == '#' || text[row] == '%');
        if (!is_comment && (rest.substr(0, 4) == "path" || rest.substr(0, 6) == "camera")) return true;
    }
    return false;
}

}  // namespace

std::string extension_of(const std::string& file) {
    return samples::lower_case(fs::u8path(file).extension().string());
}

camkit::Camera load_viewpoint(const std::string& file) {
    std::string error;
    const auto camera = camkit::camera_from_text(samples::read_file(file), &error);
    if (!camera) throw std::runtime_error(file + ": " + error);
    return *camera;
}

LoadedFlight load_flight(const std::string& file) {
    const std::string text = samples::read_file(file);
    std::string error;
    const bool is_own = is_in_camkit_format(text);
    auto read = is_own ? camkit::path_from_text(text, &error) : camkit::path_from_tum(text, &error);
    if (!read) throw std::runtime_error(file + ": " + error);
    if (read->size() == 0) throw std::runtime_error(file + ": the flight has no keyframes");
    return {is_own && is_marked_as_keys(text) ? Keys(*read).flight() : std::move(*read), !is_own};
}

camkit::Path seen_through(const camkit::Camera& like, const camkit::Path& trajectory) {
    camkit::Path flight;
    flight.reserve(trajectory.size());
    camkit::Camera key = like;
    for (std::size_t i = 0; i < trajectory.size(); ++i) {
        key.set_pose(trajectory.key(i).pose());
        flight.add(trajectory.key_time(i), key);
    }
    return flight;
}

}  // namespace walkthrough
