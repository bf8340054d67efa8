// Reading viewpoints and flights. Failures throw, with the file's name and the cause.
#pragma once

#include "keys.hpp"

#include <string>

namespace walkthrough {

// In lower case, with its dot.
std::string extension_of(const std::string& file);

camkit::Camera load_viewpoint(const std::string& file);
// A TUM file takes its lens and up from `like`. A file of keys gives the flight through them.
camkit::Path load_flight(const std::string& file, const camkit::Camera& like);

}  // namespace walkthrough
