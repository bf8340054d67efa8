/// @file
/// Trajectories in the TUM format. Each row is `timestamp tx ty tz qx qy qz qw`, the pose of a camera that
/// looks down its +Z axis with Y down. docs/formats.md lists what the reader accepts.
#pragma once

#include <camera/path/path.hpp>

#include <optional>
#include <string>
#include <string_view>

CAMKIT_NAMESPACE_BEGIN

/// Reads up to 10 million poses. An optional header row gives the order of the columns and the unit of time.
/// Each camera gets the default lens, and +Y as world up.
///
/// It returns either the whole path or nothing. If `error` is not null, it receives the line number and the
/// cause of a failure, and is cleared on success. If several rows have the same timestamp, the first is kept.
/// The error handler receives a message if that drops a different pose, and the file is refused if most rows
/// are dropped in that way. A last row that looks cut off is also dropped and reported.
std::optional<Path> path_from_tum(std::string_view text, std::string* error = nullptr);

/// Reads a trajectory for a world whose up is `world_up`, often +Z. The poses do not change, only the meaning
/// of level. A zero or non-finite `world_up` is an error.
std::optional<Path> path_from_tum(std::string_view text, const glm::dvec3& world_up,
                                  std::string* error = nullptr);

/// Writes one row for each keyframe. The format cannot store the lens, the focus distance or world up.
std::string to_tum(const Path& path);

CAMKIT_NAMESPACE_END
