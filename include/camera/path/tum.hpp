/// @file
/// Trajectories in the TUM format: rows of `timestamp tx ty tz qx qy qz qw`, each the pose of a camera that
/// looks down its +Z with Y down. docs/formats.md says what the reader accepts.
#pragma once

#include <camera/path/path.hpp>

#include <optional>
#include <string>
#include <string_view>

CAMKIT_NAMESPACE_BEGIN

/// Reads up to 10 million poses. A heading, if there is one, says which column is which, and the unit of
/// time. Each camera gets the default lens, and +Y as its world up.
///
/// It gives all or nothing; on failure `*error`, if given, gets the line number and the cause, and on success
/// it is cleared. Of rows that share a timestamp the first is kept, and the error handler gets one line if
/// that leaves out a different pose; if most rows repeat one, the file is refused. If the last row looks cut
/// off, it is left out, and the handler is told.
std::optional<Path> path_from_tum(std::string_view text, std::string* error = nullptr);

/// The same for a world whose up is `world_up`, often +Z. The poses do not change, only what counts as level.
/// A zero or non-finite up is an error.
std::optional<Path> path_from_tum(std::string_view text, const glm::dvec3& world_up,
                                  std::string* error = nullptr);

/// One row for each key. The format has no place for lens, focus distance or world up.
std::string to_tum(const Path& path);

CAMKIT_NAMESPACE_END
