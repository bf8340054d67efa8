/// @file
/// The lens: a camera's projection and viewport.
#pragma once

#include <camera/angle.hpp>
#include <camera/detail/abi.hpp>

CAMKIT_NAMESPACE_BEGIN

/// The conventions of the graphics API that takes the projection matrix.
enum class ClipSpace {
    opengl,    ///< Depth -1..1, y up.
    direct3d,  ///< Depth 0..1, y up. Also Metal, WebGPU, and OpenGL after `glClipControl`.
    vulkan     ///< Depth 0..1, y down.
};

/// The shape of the volume that a lens sees.
enum class Projection {
    perspective,           ///< A pyramid, cut at the near and far planes.
    infinite_perspective,  ///< A pyramid with no far plane.
    orthographic           ///< A box.
};

/// A pinhole camera's calibration, in screen units. The center of the top left pixel is (0.5, 0.5), as in
/// COLMAP. Add 0.5 to OpenCV's cx and cy.
struct Intrinsics {
    double fx;      ///< The focal length, in pixel widths.
    double fy;      ///< The focal length, in pixel heights.
    double cx;      ///< The principal point, measured from the left edge.
    double cy;      ///< The principal point, measured from the top edge.
    double width;   ///< The picture's width.
    double height;  ///< The picture's height.
};

namespace detail {

enum class ViewportSource { nothing, calibration, app };

// Every setting of a lens, with its default.
struct LensState {
    Angle fov = Angle::degrees(45);
    double height = 10;
    double near_plane = 0.1;
    double far_plane = 1000;  // This is finite even for an infinite lens.
    glm::dvec2 viewport{800, 600};
    glm::dvec2 shift{0, 0};   // Right and down, in viewport heights.
    double pixel_aspect = 1;  // A pixel's width divided by its height.
    Projection projection = Projection::perspective;
    ClipSpace clip_space = ClipSpace::opengl;
    ViewportSource viewport_set_by = ViewportSource::nothing;
    bool fov_is_horizontal = false;
    bool reversed_z = false;
    bool has_automatic_planes = true;  // If this is set, a Camera computes both planes.
};

// The values of automatic clip planes are not compared, because they are not settings.
bool have_same_settings(const LensState& a, const LensState& b);

// The rectangle that a lens sees on the image plane, measured from the view axis. It is at depth 1 in
// perspective, and at any depth for an orthographic lens. The projection matrix, rays, culling, framing,
// panning and zooming are all computed from it.
struct ViewWindow {
    double left, right, bottom, top;

    glm::dvec2 size() const { return {right - left, top - bottom}; }
    glm::dvec2 middle() const { return {(left + right) / 2, (bottom + top) / 2}; }
};

struct Access;

}  // namespace detail

/// A projection and the viewport that it fills. It is a copyable value. Lengths are in world units.
///
/// Given an invalid value, a setter returns false, changes nothing and reports to the error handler. A
/// factory function also reports the error, and uses the default for that value. The valid ranges are:
/// - Field of view: from 1e-6 degrees up to, but not including, 180 degrees.
/// - Height and near plane: from 1e-9 to 1e18. An orthographic near plane may be as low as -1e18.
/// - Far plane: at least 1e-9 beyond the near plane, up to 1e39.
/// - A pixel's width divided by its height: from 0.001 to 1000.
/// - Shift: up to 1000 viewport heights.
class Lens {
public:
    /// A perspective lens for OpenGL: 45 degrees high, with an 800 x 600 viewport and automatic clip planes.
    Lens() { update_window(); }

    /// A perspective lens with automatic clip planes.
    static Lens perspective(Angle vertical_fov);
    /// A perspective lens with fixed clip planes.
    static Lens perspective(Angle vertical_fov, double near_plane, double far_plane);
    /// A perspective lens with no far plane.
    static Lens infinite_perspective(Angle vertical_fov, double near_plane);
    /// An orthographic lens that sees `height` units from bottom to top, with automatic clip planes.
    static Lens orthographic(double height);
    /// An orthographic lens with fixed clip planes.
    static Lens orthographic(double height, double near_plane, double far_plane);
    /// A perspective lens from a calibration, with automatic clip planes. It may be off center, and its
    /// pixels need not be square. Its viewport is width x height. In another viewport, the picture scales
    /// with the height, about the middle. If any value is invalid, the result is the default lens.
    static Lens calibrated(const Intrinsics& intrinsics);
    /// A calibrated lens with fixed clip planes.
    static Lens calibrated(const Intrinsics& intrinsics, double near_plane, double far_plane);

    /// The kind of projection. Call Camera::set_projection() to change it.
    Projection projection() const { return state_.projection; }

    /// The angle from the bottom edge to the top edge, ignoring any shift. An orthographic lens stores this
    /// angle for a later change to perspective.
    Angle vertical_fov() const;
    /// The angle from the left edge to the right edge, ignoring any shift.
    Angle horizontal_fov() const;
    /// Sets the vertical field of view, which then stays fixed when the viewport changes.
    bool set_vertical_fov(Angle fov);
    /// Sets the horizontal field of view, which then stays fixed when the viewport changes.
    bool set_horizontal_fov(Angle fov);

    /// The calibration for the current viewport. An orthographic lens returns its calibration in perspective.
    Intrinsics intrinsics() const;
    /// Slides the picture by a distance in screen units, without turning the camera. It works in any
    /// projection, and repeated calls add up. The shift scales with the viewport's height.
    bool shift(double right, double down);

    /// The height that an orthographic lens sees. The default is 10. Other projections do not use it.
    double orthographic_height() const { return state_.height; }
    /// Sets the orthographic height.
    bool set_orthographic_height(double height);

    /// The distance along the view at which drawing starts. It may be negative for an orthographic lens.
    double near_plane() const { return state_.near_plane; }
    /// The distance at which drawing ends. It is infinity for an infinite lens.
    double far_plane() const;
    /// Whether a Camera chooses the clip planes, to keep its view center and Camera::scene() visible. A lens
    /// that is not in a camera keeps its planes, which start at 0.1 and 1000.
    bool has_automatic_planes() const { return state_.has_automatic_planes; }
    /// Sets fixed clip planes, until you call Camera::reset_clip_planes(). An infinite lens stores
    /// `far_plane` for a later change of projection, and also accepts infinity.
    bool set_clip_planes(double near_plane, double far_plane);

    /// The width and height, in the same units as screen positions.
    glm::dvec2 viewport() const { return state_.viewport; }
    /// The viewport's width divided by its height.
    double aspect() const { return state_.viewport.x / state_.viewport.y; }
    /// Sets the viewport's size. Each side must be from 0.001 to 1e7. The size 0 of a minimized window is
    /// refused without a message.
    bool set_viewport(double width, double height);

    /// The graphics API that projection_matrix() is built for.
    ClipSpace clip_space() const { return state_.clip_space; }
    /// Sets the clip space. An invalid value is reported and ignored.
    void set_clip_space(ClipSpace clip_space);
    /// Whether the near plane has the highest depth and the far plane the lowest.
    bool reversed_z() const { return state_.reversed_z; }
    /// Sets reversed Z. With depth 0..1 and a float depth buffer, it spreads precision evenly over distance.
    void set_reversed_z(bool reversed) { state_.reversed_z = reversed; }

    /// The width and height that the lens sees at `depth` units along the view. NaN gives NaN.
    glm::dvec2 view_size(double depth) const {
        return projection() == Projection::orthographic ? window_.size() : window_.size() * depth;
    }

    /// Transforms from view space to clip space.
    glm::mat4 projection_matrix() const;

    /// Whether all the getters return exactly the same values, except for has_automatic_planes().
    bool operator==(const Lens& other) const;
    /// The opposite of operator==.
    bool operator!=(const Lens& other) const { return !(*this == other); }

private:
    friend class Camera;
    friend struct detail::Access;

    void set_state(const detail::LensState& state);  // This clamps the values to their ranges.
    bool set_fov(const char* call, Angle fov, bool horizontal);
    bool set_height(const char* call, double height);
    bool set_planes(const char* call, double near_plane, double far_plane);
    glm::dvec2 perspective_size() const;
    glm::dmat4 precise_matrix() const;
    void update_window();

    detail::LensState state_;
    detail::ViewWindow window_{};  // This is cached, so that rays need no trigonometry.
};

namespace detail {

// The type of Camera::lens(). Assigning to it would also replace the viewport and the clip space, so an
// assignment does not compile. The compiler's message then shows this name.
struct Lens_that_only_set_lens_replaces : Lens {
    Lens_that_only_set_lens_replaces() = default;
    Lens_that_only_set_lens_replaces(const Lens_that_only_set_lens_replaces&) = default;
    ~Lens_that_only_set_lens_replaces() = default;
    void operator=(const Lens&) = delete;
    void operator=(const Lens_that_only_set_lens_replaces&) = delete;
};
using OwnLens = Lens_that_only_set_lens_replaces;

}  // namespace detail
CAMKIT_NAMESPACE_END
