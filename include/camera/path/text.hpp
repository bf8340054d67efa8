/// @file
/// Cameras and paths as text that people can read. docs/formats.md describes it.
///
/// The locale has no effect. A reader gives all or nothing; on failure `*error`, if given, gets the line
/// number and the cause, and on success it is cleared. The error handler is not called.
#pragma once

#include <camera/path/path.hpp>

#include <optional>
#include <string>
#include <string_view>

CAMKIT_NAMESPACE_BEGIN

/// The camera and its lens, to the last bit. The backend is not saved. It is the newest version of the
/// format.
std::string to_text(const Camera& camera);

/// Every key of the path, to the last bit.
std::string to_text(const Path& path);

/// Reads what to_text(const Camera&) wrote, in this or any earlier version.
std::optional<Camera> camera_from_text(std::string_view text, std::string* error = nullptr);

/// Reads what to_text(const Path&) wrote, in this or any earlier version; up to 10 million keys.
std::optional<Path> path_from_text(std::string_view text, std::string* error = nullptr);

CAMKIT_NAMESPACE_END
