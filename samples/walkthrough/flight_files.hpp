// The files of viewpoints and flights. Failures throw, with the file's name and the cause.
#pragma once

#include "keys.hpp"

#include <string>

namespace walkthrough {

// In lower case, with its dot.
std::string extension_of(const std::string& file);

camkit::Camera load_viewpoint(const std::string& file);

struct LoadedFlight {
    camkit::Path path;
    bool is_trajectory;  // from a TUM file, which has no lens and no up
};
// A file of keys gives the flight through them.
LoadedFlight load_flight(const std::string& file);

// The same poses, with the lens, the focus distance and the world up of `like`.
camkit::Path seen_through(const camkit::Camera& like, const camkit::Path& trajectory);

}  // namespace walkthrough
