// The step that does what TravelSettings::scroll_action says.
#pragma once

#include "magnification.hpp"

#include <utility>

CAMKIT_DETAIL_BEGIN

struct Wheel {
    const FrameInput& input;
    TravelSettings& settings;

    // Changes the lens or the speed, and returns how far to move ahead. `held_zoom` is from a key.
    double apply(Lens& lens, double held_zoom, Smoother<double>& smoother) const {
        ScrollAction action = settings.scroll_action;
        // Moving along an orthographic view would change nothing in the picture.
        if (action == ScrollAction::move && lens.projection() == Projection::orthographic) {
            action = ScrollAction::field_of_view;
        }
        const double lens_notches = action == ScrollAction::field_of_view ? input.scroll : 0;
        const double zoom = smoothed_zoom(lens_notches, held_zoom, 1.1, input, smoother);
        if (zoom != 0 || !smoother.is_at_rest()) magnify(lens, zoom, smoother);
        if (action == ScrollAction::speed && input.scroll != 0) change_speed(input.scroll);
        if (action != ScrollAction::move) return 0;
        return input.scroll *
               clamped_or_default(settings.scroll_distance, 0, max_length, TravelSettings().scroll_distance);
    }

private:
    void change_speed(double notches) const {
        const double speed = clamped_or_default(settings.speed, 0, max_length, TravelSettings().speed);
        const double factor = std::pow(1.2, std::clamp(notches, -500.0, 500.0));
        settings.speed = std::clamp(speed * factor, std::min<double>(speed, min_length), max_length);
    }

    static void magnify(Lens& lens, double zoom, Smoother<double>& smoother) {
        if (lens.projection() == Projection::orthographic) {
            lens.set_orthographic_height(
                zoomed_size(lens.orthographic_height(), zoom, min_length, max_length, smoother));
            return;
        }
        // It changes the field of view that holds as the viewport changes.
        Lens vertical = lens;
        vertical.set_vertical_fov(std::clamp(lens.vertical_fov(), min_fov, max_fov));
        const bool is_vertical = vertical == lens;
        const double before = half_span(is_vertical ? lens.vertical_fov() : lens.horizontal_fov());
        const double after =
            zoomed_size(before, zoom, half_span(Angle::degrees(1)), half_span(Angle::degrees(120)), smoother);
        if (after == before) return;
        const Angle fov = std::clamp(Angle::radians(2 * std::atan(after)), min_fov, max_fov);
        is_vertical ? lens.set_vertical_fov(fov) : lens.set_horizontal_fov(fov);
    }
};

// Through an orthographic lens the forward key zooms, and is taken out of the keys that move.
inline double take_held_zoom(const Lens& lens, Held& held) {
    return lens.projection() == Projection::orthographic ? std::exchange(held.forward, 0.0) : 0;
}

CAMKIT_DETAIL_END
