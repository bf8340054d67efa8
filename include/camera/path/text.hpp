/// @file
/// Saves cameras and paths as readable text. docs/formats.md describes the format.
///
/// The locale has no effect. A reader returns either the whole result or nothing. If `error` is not null, it
/// receives the line number and the cause of a failure, and is cleared on success. The error handler is not
/// called.
#pragma once

#include <camera/path/path.hpp>

#include <optional>
#include <string>
#include <string_view>

CAMKIT_NAMESPACE_BEGIN

/// Saves the camera and its lens exactly, in the newest format version. The backend is not saved.
std::string to_text(const Camera& camera);

/// Saves every keyframe of the path exactly.
std::string to_text(const Path& path);

/// Reads what to_text(const Camera&) wrote, in this or any earlier version.
std::optional<Camera> camera_from_text(std::string_view text, std::string* error = nullptr);

/// Reads what to_text(const Path&) wrote, in this or any earlier version. The limit is 10 million keyframes.
std::optional<Path> path_from_text(std::string_view text, std::string* error = nullptr);

CAMKIT_NAMESPACE_END
