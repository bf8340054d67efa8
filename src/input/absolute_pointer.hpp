// Repairs the motion of a captured mouse that reports positions instead of movements.
//
// The mouse of a virtual machine or a remote desktop is such an absolute pointer. Once the cursor is
// captured, the window system passes on each position as if it were a movement, and the view would spin. The
// position is measured from the screen's corner on X11, and from the window's middle with GLFW 3.4 on
// Windows.
//
// The sign of an absolute pointer is a first "movement" that is close to the cursor's position. The true
// movement is then the step from one position to the next. A flick of an ordinary mouse could look the same
// by chance. So whatever is subtracted from the first few events is kept, and is added back if a later event
// does not fit.
#pragma once

#include <camera/detail/abi.hpp>

#include <algorithm>
#include <optional>
#include <utility>

CAMKIT_DETAIL_BEGIN

class AbsolutePointer {
public:
    // Passes every movement through unchanged.
    AbsolutePointer() = default;
    // Takes the position at which the cursor was captured, measured in each way that the adapter knows.
    AbsolutePointer(const std::optional<glm::dvec2>& on_screen, const std::optional<glm::dvec2>& from_middle)
        : position_(on_screen), from_middle_(from_middle) {}

    glm::dvec2 true_motion(const glm::dvec2& reported) {
        choose_origin(reported);
        // Some pointers count from 0 to 65535, which is further than any mouse moves in one event.
        constexpr double longest_motion = 5000;
        forbids_capture_ = forbids_capture_ ||
                           (position_ && reported.x >= 0 && reported.y >= 0 &&
                            glm::length(reported) > longest_motion && !is_step_from(*position_, reported));
        if (forbids_capture_) return {0, 0};
        if (!position_) return reported;

        // GLFW moves the cursor to the middle once a frame, so a frame's later events are true movements.
        const glm::dvec2 position = *position_;
        const bool is_later_event = !std::exchange(is_new_frame_, false);
        if (counts_from_middle_ && is_later_event &&
            glm::length(reported) < glm::distance(reported, position)) {
            position_ = position + reported;
            return reported;
        }

        constexpr int positions_that_prove_it = 4;
        if (positions_seen_ < positions_that_prove_it) {
            // A pointer at rest sends no events, so a repeated value is a mouse at a steady speed.
            const bool is_repeated = positions_seen_ > 0 && reported == position;
            if (is_repeated || !is_step_from(position, reported)) {
                position_.reset();
                return reported + withheld_;
            }
            ++positions_seen_;
            withheld_ += position;
        }
        position_ = reported;
        return reported - position;
    }

    void on_poll() { is_new_frame_ = true; }

    // Whether the positions are in unknown units. A look then works only with a free cursor.
    bool forbids_capture() const { return forbids_capture_; }

private:
    static constexpr double longest_ordinary_motion = 50;

    static bool is_short_step(const glm::dvec2& position, const glm::dvec2& reported) {
        return glm::distance(reported, position) <= std::min<double>(glm::length(position) / 4, 100);
    }

    static bool is_step_from(const glm::dvec2& position, const glm::dvec2& reported) {
        const glm::dvec2 step = glm::abs(reported - position);
        const bool keeps_row = step.y <= 1 && position.y > 20 && reported.x > 0 && step.x <= 400;
        const bool keeps_column = step.x <= 1 && position.x > 20 && reported.y > 0 && step.y <= 400;
        return (glm::length(reported) > longest_ordinary_motion && (keeps_row || keeps_column)) ||
               is_short_step(position, reported);
    }

    // The first event shows from where the positions are measured. Close to the window's middle, a position
    // cannot be told from an ordinary movement.
    void choose_origin(const glm::dvec2& reported) {
        const std::optional<glm::dvec2> offset = std::exchange(from_middle_, std::nullopt);
        if (!offset || glm::length(*offset) <= longest_ordinary_motion) return;
        counts_from_middle_ = is_short_step(*offset, reported);
        if (counts_from_middle_) position_ = offset;
    }

    std::optional<glm::dvec2> position_;  // This is empty once the device has proved to be an ordinary mouse.
    std::optional<glm::dvec2> from_middle_;
    bool counts_from_middle_ = false;
    bool is_new_frame_ = true;
    glm::dvec2 withheld_{0, 0};
    int positions_seen_ = 0;
    bool forbids_capture_ = false;
};

CAMKIT_DETAIL_END
