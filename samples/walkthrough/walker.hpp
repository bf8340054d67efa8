// A body for the walking camera: an upright cylinder that starts one step above the feet, so that stairs pass
// under it and walls do not. It ends at the height of a stoop, since many stairs have little headroom. All
// its sizes follow from the eye height.
#pragma once

#include "scene.hpp"

namespace walkthrough {

class Walker {
public:
    explicit Walker(const Scene& scene) : scene_(scene) { start_over(); }

    double eye_height = 0;
    bool passes_walls = false;

    // For a scene that has a new up. It guesses the eye height.
    void start_over();
    // Where a visitor would begin, with a level view of the model; see walk_start.cpp.
    camkit::Camera find_start();
    // Where the eye is of one who stands at a point that a ray has hit, or in front of it if it is on a wall.
    glm::dvec3 standing_at(const glm::dvec3& point, const glm::dvec3& ray_direction) const;
    bool has_model_under(const glm::dvec3& eye) const;
    // Takes over an eye that something else has placed. With `waits`, it does not fall until its first step.
    void take_over(const glm::dvec3& eye, bool waits = false);

    // The collide hook. It leaves the eye's height to settle().
    glm::dvec3 slide(const glm::dvec3& from, const glm::dvec3& wanted);
    // Call it each frame, since the hook is not called at rest. The feet fall, and the eye follows them
    // softly.
    glm::dvec3 settle(const glm::dvec3& eye, double dt);

private:
    // Positions are upright ones, whatever the model's up: a place on the plan, and a height.
    struct Edge {
        glm::dvec2 from, to;
        double clearance;
    };
    struct Spot;

    double radius() const { return 0.175 * eye_height; }  // 30 cm, for 1.7 m
    double step() const { return 0.25 * eye_height; }  // enough for the two treads that the radius overhangs
    double stoop() const { return 0.7 * eye_height; }
    double top_of_head() const { return 0.08 * eye_height; }  // above the eye
    glm::dvec2 place_of(const glm::dvec3& world) const;
    double height_of(const glm::dvec3& world) const { return glm::dot(world, scene_.floor.axes[1]); }
    glm::dvec3 to_world(const glm::dvec2& place, double height) const;

    double surface_under(const glm::dvec2& place, double height) const;
    double ground_under(const glm::dvec2& place, double height) const;
    double standing_height(const glm::dvec2& place, double feet) const;
    double lowest_standing_height_ahead(glm::dvec2 place, const glm::dvec2& way) const;
    template <typename Visit>
    void for_each_edge(const glm::dvec2& place, double reach, double low, double high, Visit visit) const;
    std::vector<Edge> walls_near(const glm::dvec2& place, double feet) const;
    glm::dvec2 stepped(const glm::dvec2& from, glm::dvec2 to) const;
    void step_onto(const glm::dvec2& place);

    std::vector<Spot> spots_to_stand_on() const;
    bool has_room_for_body(const glm::dvec2& place, double floor) const;
    std::pair<double, glm::dvec3> best_view_from(const glm::dvec3& eye) const;

    const Scene& scene_;
    double outside_level_ = 0;  // of the ground where the model has none
    double feet_ = 0;
    double standing_ = 0;   // the eye's height above the feet, which comes back slowly after a stoop
    double shoulders_ = 0;  // a height that follows where the eye should be; the eye follows that
    double falling_speed_ = 0;
    glm::dvec2 last_way_{0, 0};  // what slide() was asked for since the last settle()
    bool is_waiting_ = false;
};

}  // namespace walkthrough
