// Defined in src/control/turning.cpp.
#pragma once

#include <camera/camera.hpp>
#include <camera/detail/smoother.hpp>

CAMKIT_DETAIL_BEGIN

// An app that moves in fixed steps updates a controller on two clocks.
enum Clock : std::size_t { drawn_frames, fixed_steps };

struct FrameInput;
struct Rules;
struct Turn;
struct TurnLimits;

// What is left of a turn. The calls that turn give the rotation: a world axis times an angle in radians.
class Turning {
public:
    Turn smooth(const Wanted<Turn>& wanted, const Easing& easing);
    glm::dvec3 turn_level(Camera& camera, const Turn& turn, const TurnLimits& limits,
                          const FrameInput& input);
    static glm::dvec3 turn_freely(Camera& camera, const Turn& turn);

    bool is_at_rest() const { return pitch_.is_at_rest() && yaw_.is_at_rest() && roll_.is_at_rest(); }

private:
    Smoother<double> pitch_, yaw_, roll_;
    bool is_levelling_ = false;
};

CAMKIT_DETAIL_END
