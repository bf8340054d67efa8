// The keywords of the text format in docs/formats.md. Saved files depend on them, so they must not change.
#pragma once

#include <camera/detail/abi.hpp>

#include <array>
#include <string_view>

CAMKIT_DETAIL_BEGIN

// Version 2 adds the rows "shift" and "pixel_aspect". Version 3 adds whether the app set the planes and the
// viewport. Version 4 adds "scene". Version 5 adds two rows that end in "_is_set", and version 6 drops them.
constexpr int newest_text_version = 6;

// Each list is in the order of its enumeration.
constexpr std::array<std::string_view, 3> projection_words = {"perspective", "infinite_perspective",
                                                              "orthographic"};
constexpr std::array<std::string_view, 3> clip_space_words = {"opengl", "direct3d", "vulkan"};
constexpr std::array<std::string_view, 3> viewport_source_words = {"nothing", "calibration", "app"};
constexpr std::array<std::string_view, 2> yes_no_words = {"no", "yes"};
constexpr std::array<std::string_view, 2> fov_axis_words = {"vertical", "horizontal"};

CAMKIT_DETAIL_END
