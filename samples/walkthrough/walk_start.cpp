// Where a visitor would begin. A file does not say which surface is the ground, so each level votes: the
// model is probed from above on a grid, and every place with room to stand counts for its level. Then the
// place on the winning level that sees the most of the model is chosen.
#include "walker.hpp"

#include "../common/hits.hpp"

#include <camera/rotation/guarded.hpp>

#include <numeric>

namespace walkthrough {

struct Walker::Spot {
    glm::dvec2 place;
    double floor;
    double vote;
    bool is_covered;
};

namespace {

constexpr int grid = 49;
constexpr double vote_of_roof = 0.05;

// For a height: is much of the model above it? That tells the ground from a roof.
class Skyline {
public:
    explicit Skyline(const Scene& scene)
        : bottom_(glm::dot(scene.floor.origin, scene.floor.axes[1])), height_(scene.extent().y) {
        const glm::dvec3 reach(scene.size());
        scene.triangles.for_each_in(scene.center() - reach, scene.center() + reach,
                                    [&](const TriangleTree::Corners& corners) {
                                        const auto& [a, b, c] = corners;
                                        const glm::dvec3 heights = scene.floor.axes[1] * glm::dmat3(a, b, c);
                                        below_[layer_of(std::max({heights.x, heights.y, heights.z}))] +=
                                            glm::dvec2(1, glm::length(glm::cross(b - a, c - a)));
                                    });
        std::partial_sum(below_.begin(), below_.end(), below_.begin());
    }

    bool has_much_above(double height) const {
        const glm::dvec2 share = 1.0 - below_[layer_of(height)] / below_.back();
        return share.x > 0.25 || share.y > 0.06;
    }

private:
    std::size_t layer_of(double height) const {
        return height_ > 0
                   ? static_cast<std::size_t>(std::clamp((height - bottom_) / height_, 0.0, 1.0) * 999)
                   : 0;
    }

    double bottom_, height_;
    std::vector<glm::dvec2> below_{1000, glm::dvec2(0.0)};  // the number of triangles, and their area
};

}  // namespace

bool Walker::has_room_for_body(const glm::dvec2& place, double floor) const {
    for (const glm::dvec2& side : {glm::dvec2(1, 0), {-1, 0}, {0, 1}, {0, -1}}) {
        if (surface_under(place + side * (radius() / 2), floor + step()) < floor - step()) return false;
    }
    return walls_near(place, floor).empty();
}

std::vector<Walker::Spot> Walker::spots_to_stand_on() const {
    const Skyline skyline(scene_);
    const glm::dvec3 sky = scene_.floor.axes[1];
    const glm::dvec3 extent = scene_.extent();
    const double bottom = height_of(scene_.floor.origin);
    std::vector<Spot> spots;
    for (int cell = 0; cell < grid * grid; ++cell) {
        const glm::dvec2 share =
            (glm::dvec2(glm::ivec2(cell % grid, cell / grid)) + 0.5) / double{grid} - 0.5;
        const glm::dvec2 place = place_of(scene_.center()) + share * glm::dvec2(extent.x, extent.z);
        double ceiling = bottom + extent.y + 2 * eye_height;
        const std::size_t top = spots.size();
        for (int layer = 0; layer < 200; ++layer) {
            const double start = ceiling - eye_height / 100;
            const TriangleTree::Hit hit =
                scene_.triangles.first_hit({to_world(place, start), -sky}, samples::no_hit);
            if (hit.distance == samples::no_hit) break;
            const double floor = ceiling = start - hit.distance;
            const double facing = glm::dot(camkit::safe_normalize(hit.normal), sky);
            if (std::abs(facing) < 0.9 || hit.distance < eye_height + top_of_head() ||
                !has_room_for_body(place, floor)) {
                continue;
            }

            const bool is_covered = layer > 0;
            double vote = is_covered ? 1 : skyline.has_much_above(floor + eye_height) ? 4 : vote_of_roof;
            if (facing < 0) vote *= is_covered ? 0.04 : 0.3;  // the inside of a solid, or a careless file
            if (is_covered && floor < bottom + step()) vote *= 0.6;  // perhaps a cellar
            if (std::abs(floor) < step()) vote *= 2;                 // where architects put the ground floor
            spots.push_back({place, floor, vote, is_covered});
            // A slab with a room under it is a roof, however much rises beside it. Layer 1 is its underside.
            if (Spot& above = spots[top];
                layer > 1 && facing > 0 && !above.is_covered && above.floor > step()) {
                above.vote = std::min(above.vote, vote_of_roof);
            }
        }
    }
    return spots;
}

// How good the best view is, and its direction. It is best if the model fills it from some way off.
std::pair<double, glm::dvec3> Walker::best_view_from(const glm::dvec3& eye) const {
    constexpr std::size_t count = 36;
    const auto direction = [&](std::size_t i) {
        const double angle = glm::two_pi<double>() * static_cast<double>(i) / count;
        return to_world({-std::sin(angle), -std::cos(angle)}, 0);
    };
    std::array<double, count> worth{};
    for (std::size_t i = 0; i < count; ++i) {
        const double distance =
            scene_.triangles.distance_to({eye, direction(i)}, samples::no_hit) / eye_height;
        worth[i] = std::min({distance / 7, 1.0, 30 / distance});
    }
    std::pair best(-1.0, direction(0));
    for (std::size_t i = 0; i < count; ++i) {
        double sum = 0;
        for (std::size_t ray = 0; ray <= 4; ++ray) {
            sum += worth[(i + count + ray - 2) % count] * (ray == 2 ? 2 : 1);
        }
        // Of equal views, the one from the model's front, and toward its middle.
        const glm::dvec3 inward = camkit::safe_normalize(to_world(place_of(scene_.center() - eye), 0));
        const double score =
            (sum + 1e-3) * (4 + glm::dot(direction(i), direction(0))) * (4 + glm::dot(direction(i), inward));
        if (score > best.first) best = {score, direction(i)};
    }
    return best;
}

camkit::Camera Walker::find_start() {
    std::vector<Spot> spots = spots_to_stand_on();
    std::sort(spots.begin(), spots.end(), [](const Spot& a, const Spot& b) { return a.floor < b.floor; });

    // A level is all the spots within a step of each other.
    std::vector<Spot> level;
    double most = 0;
    double votes = 0;
    for (auto first = spots.begin(), last = first; first != spots.end(); votes -= first++->vote) {
        for (; last != spots.end() && last->floor <= first->floor + step(); ++last) votes += last->vote;
        if (votes <= most * (1 + 1e-9)) continue;
        most = votes;
        level.assign(first, last);
    }

    // A thing with no floor to speak of is seen from the ground in front of it.
    const glm::dvec3 sky = scene_.floor.axes[1];
    const glm::dvec3 extent = scene_.extent();
    const double area = extent.x * extent.z / (grid * grid) / (eye_height * eye_height);  // of a spot
    if (static_cast<double>(level.size()) * area < 1 || most * area < 0.2) {
        outside_level_ = height_of(scene_.floor.origin);
        const glm::dvec3 eye =
            scene_.floor.origin + scene_.floor.axes * glm::dvec3(0, eye_height, extent.z / 2 + scene_.size());
        return {eye, scene_.floor.origin + sky * eye_height, sky};
    }

    std::vector<Spot> candidates;
    for (std::size_t i = 0; i < level.size(); i += 1 + level.size() / 400) candidates.push_back(level[i]);
    // A building that comes with no plot has its open ground around it.
    const auto covered =
        std::count_if(level.begin(), level.end(), [](const Spot& spot) { return spot.is_covered; });
    if (static_cast<std::size_t>(covered) > level.size() / 2) {
        const glm::dvec2 reach = glm::dvec2(extent.x, extent.z) / 2.0 + std::max(7 * eye_height, extent.y);
        for (const glm::dvec2& side : {glm::dvec2(0.5, 1), {1, 0.5}, {-1, -0.5}, {-0.5, -1}}) {
            candidates.push_back(
                {place_of(scene_.center()) + side * reach, level[level.size() / 2].floor, 0, false});
        }
    }

    camkit::Camera start;
    double best = -1;
    for (const Spot& spot : candidates) {
        const glm::dvec3 eye = to_world(spot.place, spot.floor + eye_height);
        const auto [view, forward] = best_view_from(eye);
        const double score =
            view * (spot.is_covered ? 1 : 16);  // in the open, unless there is nothing to see
        if (score <= best) continue;
        best = score;
        start = camkit::Camera(eye, eye + forward * (5 * eye_height), sky);
        outside_level_ = spot.floor;  // so that one who walks off the model's plot can walk back on
    }
    return start;
}

}  // namespace walkthrough
