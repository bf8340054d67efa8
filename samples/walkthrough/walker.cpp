#include "walker.hpp"

#include "../common/hits.hpp"

#include <camera/rotation/guarded.hpp>

namespace walkthrough {
namespace {

const glm::dvec2 cross[] = {{0, 0}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}};

// How far along a segment it comes nearest to a point; 0 to 1.
double share_to_nearest(const glm::dvec2& from, const glm::dvec2& to, const glm::dvec2& point) {
    const double squared = glm::dot(to - from, to - from);
    return squared > 0 ? std::clamp(glm::dot(point - from, to - from) / squared, 0.0, 1.0) : 0;
}

glm::dvec2 nearest_on(const glm::dvec2& from, const glm::dvec2& to, const glm::dvec2& point) {
    return glm::mix(from, to, share_to_nearest(from, to, point));
}

// What lies on one side of a level: above it if `side` is 1, and below if -1. Heights are in z.
void cut_at(double level, double side, std::vector<glm::dvec3>& polygon, std::vector<glm::dvec3>& scratch) {
    scratch.clear();
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const glm::dvec3& a = polygon[i];
        const glm::dvec3& b = polygon[(i + 1) % polygon.size()];
        const bool is_kept = (a.z - level) * side > 0;
        if (is_kept) scratch.push_back(a);
        if (is_kept != ((b.z - level) * side > 0)) {
            scratch.push_back(glm::mix(a, b, (level - a.z) / (b.z - a.z)));
        }
    }
    polygon.swap(scratch);
}

}  // namespace

glm::dvec2 Walker::place_of(const glm::dvec3& world) const {
    return {glm::dot(world, scene_.floor.axes[0]), glm::dot(world, scene_.floor.axes[2])};
}

glm::dvec3 Walker::to_world(const glm::dvec2& place, double height) const {
    return scene_.floor.axes * glm::dvec3(place.x, height, place.y);
}

// The height of the first triangle straight down; far below everything if there is none.
double Walker::surface_under(const glm::dvec2& place, double height) const {
    return height -
           scene_.triangles.distance_to({to_world(place, height), -scene_.floor.axes[1]}, samples::no_hit);
}

// The feet are wide enough to bridge a crack, or the gap between two treads.
double Walker::ground_under(const glm::dvec2& place, double height) const {
    double ground = -samples::no_hit;
    for (const glm::dvec2& toe : cross) {
        ground = std::max(ground, surface_under(place + toe * (radius() / 3), height));
    }
    const double bottom = height_of(scene_.floor.origin);
    if (ground >= bottom - step()) return ground;
    return height >= outside_level_ ? outside_level_ : bottom;
}

// Visits at least those edges of what there is between two heights that come within `reach` on the plan.
template <typename Visit>
void Walker::for_each_edge(const glm::dvec2& place, double reach, double low, double high,
                           Visit visit) const {
    std::vector<glm::dvec3> polygon;
    std::vector<glm::dvec3> scratch;
    scene_.triangles.for_each_in(to_world(place - reach, low), to_world(place + reach, high),
                                 [&](const TriangleTree::Corners& corners) {
                                     polygon.clear();
                                     for (const glm::dvec3& corner : corners) {
                                         polygon.emplace_back(place_of(corner), height_of(corner));
                                     }
                                     cut_at(low, 1, polygon, scratch);
                                     cut_at(high, -1, polygon, scratch);
                                     for (std::size_t i = 0; i < polygon.size(); ++i) {
                                         visit(polygon[i], polygon[(i + 1) % polygon.size()]);
                                     }
                                 });
}

// Of the eye above the feet: the walker ducks under what is overhead. A ray would miss a thin lintel's edge.
double Walker::standing_height(const glm::dvec2& place, double feet) const {
    const double low = feet + stoop();
    const double ceiling = low + scene_.triangles.distance_to({to_world(place, low), scene_.floor.axes[1]},
                                                              eye_height + top_of_head() - stoop());
    double edge = ceiling;
    for_each_edge(place, radius(), low, ceiling, [&](const glm::dvec3& from, const glm::dvec3& to) {
        const glm::dvec3 nearest = glm::mix(from, to, share_to_nearest(from, to, place));
        if (glm::distance(glm::dvec2(nearest), place) < 0.9 * radius()) edge = std::min(edge, nearest.z);
    });
    const bool is_passing_a_wall = edge < low + 1e-6 * eye_height;
    return (is_passing_a_wall ? ceiling : edge) - feet - top_of_head();
}

double Walker::lowest_standing_height_ahead(glm::dvec2 place, const glm::dvec2& way) const {
    Walker scout = *this;
    double lowest = standing_height(place, feet_);
    const double steps = std::ceil(glm::length(way) / (0.4 * radius()));
    for (int done = 0; done < std::min(steps, 30.0); ++done) {
        scout.step_onto(place = scout.stepped(place, place + way / steps));
        lowest = std::min(lowest, standing_height(place, scout.feet_));
    }
    return lowest;
}

// The outlines, on the plan, of what there is between the body's bottom and top.
std::vector<Walker::Edge> Walker::walls_near(const glm::dvec2& place, double feet) const {
    const double reach = 1.5 * radius();
    std::vector<Edge> edges;
    for_each_edge(place, reach, feet + step(), feet + stoop(),
                  [&](const glm::dvec2& from, const glm::dvec2& to) {
                      // A walker who is too near already may stay so, but gets no nearer.
                      const double distance = glm::distance(place, nearest_on(from, to, place));
                      if (distance < reach) {
                          edges.push_back({from, to, distance < 0.99 * radius() ? distance : radius()});
                      }
                  });
    return edges;
}

// For a step of under half the radius, which cannot cross even a wall with no thickness.
glm::dvec2 Walker::stepped(const glm::dvec2& from, glm::dvec2 to) const {
    if (passes_walls) return to;
    const std::vector<Edge> walls = walls_near(from, feet_);
    // The deepest overlap goes first, or the seams of a flat wall would push sideways.
    for (int round = 0; round < 8; ++round) {
        glm::dvec2 push(0.0);
        for (const Edge& wall : walls) {
            const glm::dvec2 away = to - nearest_on(wall.from, wall.to, to);
            const double overlap = wall.clearance - glm::length(away);
            if (overlap > 0 && overlap > glm::length(push)) push = camkit::safe_normalize(away) * overlap;
        }
        // A walker who pushes straight at a wall stays put, and does not tremble by rounding.
        const double slack = 1e-6 * radius();
        const double moved = glm::distance(from, to);
        if (glm::length(push) < slack) return moved > slack && moved < radius() / 2 ? to : from;
        to += push;
    }
    return from;  // wedged in a corner
}

void Walker::step_onto(const glm::dvec2& place) {
    const double ground = ground_under(place, feet_ + step());
    if (ground > feet_ - step()) feet_ = ground;
}

glm::dvec3 Walker::slide(const glm::dvec3& from, const glm::dvec3& wanted) {
    is_waiting_ = false;
    const double longest_step = 0.4 * radius();
    const glm::dvec2 way = place_of(wanted) - place_of(from);
    const double steps = std::ceil(glm::length(way) / longest_step);
    last_way_ = way;
    glm::dvec2 place = place_of(from);
    for (int done = 0; done < std::min(steps, 1e4); ++done) {
        const glm::dvec2 next = stepped(place, place + way / steps);
        // One who is too fast to have ducked in time waits for that.
        const double room = standing_height(next, feet_);
        if (room < 0.999 * eye_height && height_of(from) > feet_ + room + top_of_head() / 2) break;
        step_onto(place = next);
    }
    return to_world(place, height_of(from));
}

glm::dvec3 Walker::settle(const glm::dvec3& eye, double dt) {
    if (is_waiting_) return eye;
    const double ground = ground_under(place_of(eye), feet_ + step());
    // Gravity to the walker's scale; from a great height it is faster, so that no fall takes long.
    falling_speed_ =
        feet_ > ground ? falling_speed_ + std::max(9.8 * eye_height / 1.7, 4 * (feet_ - ground)) * dt : 0;
    feet_ = std::max(feet_ - falling_speed_ * dt, ground);

    // Two lags, one after the other, so that a stair changes the eye's speed gradually too.
    const double kept = std::exp2(-dt / 0.06);
    const glm::dvec2 way_ahead =
        std::exchange(last_way_, glm::dvec2(0.0)) * (0.4 / std::max(dt, 1e-4));  // as long as ducking takes
    standing_ =
        std::min(lowest_standing_height_ahead(place_of(eye), way_ahead), standing_ + 0.3 * eye_height * dt);
    const double goal = feet_ + standing_;
    shoulders_ = glm::mix(goal, shoulders_, kept);
    const double height = glm::mix(shoulders_, height_of(eye), kept);
    const bool has_arrived = std::abs(height - goal) + std::abs(shoulders_ - goal) < 1e-4 * eye_height;
    return to_world(place_of(eye), has_arrived ? goal : height);
}

void Walker::take_over(const glm::dvec3& eye, bool waits) {
    shoulders_ = height_of(eye);
    feet_ = std::max(shoulders_ - eye_height, ground_under(place_of(eye), height_of(eye)));
    standing_ = eye_height;
    falling_speed_ = 0;
    is_waiting_ = waits;
}

void Walker::start_over() {
    eye_height = scene_.guess_eye_height();
    outside_level_ = height_of(scene_.floor.origin);
}

glm::dvec3 Walker::standing_at(const glm::dvec3& point, const glm::dvec3& ray_direction) const {
    const glm::dvec2 back = -camkit::safe_normalize(place_of(ray_direction)) * (radius() / 2);
    glm::dvec2 place = place_of(point);
    const auto ground = [&] { return ground_under(place, height_of(point) + step() / 2); };
    for (int tries = 0; tries < 6 && !walls_near(place, ground()).empty(); ++tries) place += back;
    return to_world(place, ground() + standing_height(place, ground()));
}

bool Walker::has_model_under(const glm::dvec3& eye) const {
    return surface_under(place_of(eye), height_of(eye)) >= height_of(scene_.floor.origin) - step();
}

}  // namespace walkthrough
