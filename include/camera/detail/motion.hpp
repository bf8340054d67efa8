// What BuiltInController needs of the two motions, Travel and Circle.
#pragma once

#include <camera/camera.hpp>
#include <camera/control/settings.hpp>

#include <type_traits>

CAMKIT_DETAIL_BEGIN

class Boom;
struct FrameInput;
class Motion;

// In the order of Navigator::Mode.
enum class Way { fly, walk, free_look, orbit, trackball };

// A controller, seen from inside. A group of settings that it does not have is null.
struct Parts {
    template <typename Settings>
    Parts(Way its_way, Motion& its_motion, Settings& settings, Boom* its_boom = nullptr)
        : way(its_way), motion(its_motion), boom(its_boom), common(settings) {
        if constexpr (std::is_base_of_v<LookSettings, Settings>) look = &settings;
        if constexpr (std::is_base_of_v<LevelSettings, Settings>) level = &settings;
        if constexpr (std::is_base_of_v<TravelSettings, Settings>) travel = &settings;
        if constexpr (std::is_base_of_v<ZoomSettings, Settings>) zoom = &settings;
        if constexpr (std::is_base_of_v<GroundSettings, Settings>) ground = &settings;
        if constexpr (std::is_base_of_v<FollowSettings, Settings>) follow = &settings;
    }

    Way way;
    Motion& motion;
    Boom* boom;
    const CommonSettings& common;
    const LookSettings* look = nullptr;
    const LevelSettings* level = nullptr;
    TravelSettings* travel = nullptr;
    ZoomSettings* zoom = nullptr;
    const GroundSettings* ground = nullptr;
    const FollowSettings* follow = nullptr;
};

class Motion {
public:
    // Zeroes the input that this motion, with these settings, does not act on.
    virtual void take_out_unused(FrameInput& input, const Parts& parts) const = 0;

    // One frame of the user's input, and of what is left of earlier input.
    virtual void steer(Camera& camera, const FrameInput& input, const Parts& parts) = 0;

    // Takes a glide's view to the nearest that the limits allow. `before` is the camera a frame ago, and is
    // null for the goal itself.
    virtual void limit_glide(Camera& view, const Camera* before, const Camera& goal,
                             const Parts& parts) const = 0;

    virtual void drop_turn() = 0;
    virtual void drop_momentum() = 0;
    // A glide has brought the camera to its goal.
    virtual void arrive() {}

protected:
    ~Motion() = default;
};

CAMKIT_DETAIL_END
