#include "scenery.hpp"

#include <glm/gtc/matrix_transform.hpp>

namespace first_person {
namespace {

glm::vec3 ground_normal(double x, double z) {
    const double height = ground_height(x, z);
    return glm::normalize(
        glm::dvec3(height - ground_height(x + 0.01, z), 0.01, height - ground_height(x, z + 0.01)));
}

samples::Geometry ground_geometry() {
    constexpr unsigned cells = 40;
    samples::Geometry ground;
    for (unsigned row = 0; row <= cells; ++row) {
        for (unsigned column = 0; column <= cells; ++column) {
            const glm::dvec2 uv = glm::dvec2(column, row) / static_cast<double>(cells);
            const glm::dvec2 at = (uv * 2.0 - 1.0) * half_width;
            const double height = ground_height(at.x, at.y);
            ground.vertices.push_back(
                {glm::vec3(at.x, height, at.y), ground_normal(at.x, at.y), glm::vec2(uv)});
            if (row == 0 || column == 0) continue;
            const unsigned here = row * (cells + 1) + column;
            const unsigned before = here - (cells + 1);
            ground.indices.insert(ground.indices.end(),
                                  {before - 1, here - 1, here, before - 1, here, before});
        }
    }
    return ground;
}

// Chequered grass, with the blocks' shadows painted on.
samples::Image ground_texture() {
    const glm::dvec3 sun = glm::normalize(glm::dvec3(-0.35, 0.80, 0.55));  // as in the stage's shaders
    samples::Image image({1024, 1024});
    for (int y = 0; y < image.size.y; ++y) {
        for (int x = 0; x < image.size.x; ++x) {
            const glm::dvec2 at =
                ((glm::dvec2(x, y) + 0.5) / glm::dvec2(image.size) * 2.0 - 1.0) * half_width;
            const glm::dvec3 grass =
                (x / 32 + y / 32) % 2 == 0 ? glm::dvec3(132, 180, 96) : glm::dvec3(108, 158, 84);
            const bool is_lit =
                distance_to_blocks({{at.x, ground_height(at.x, at.y), at.y}, sun}) == samples::no_hit;
            image.at(x, y) = samples::Image::Pixel(is_lit ? grass : grass * glm::dvec3(0.6, 0.64, 0.8), 255);
        }
    }
    return image;
}

samples::Geometry block_geometry() {
    samples::Geometry all;
    for (const auto& [box, color] : blocks) all.add(samples::cube(), samples::placed(box), color);
    return all;
}

// The model's eye is at the origin, and it faces -Z.
samples::Geometry player_geometry() {
    using namespace samples;
    return Geometry()
        .add(sphere(), placed({0, 0, 0}, glm::vec3(0.19F)), colors::white)
        .add(sphere(), placed({0, -0.62F, 0}, {0.3F, 0.45F, 0.2F}), colors::orange)
        .add(cylinder(), placed({-0.12F, -1.28F, 0}, {0.1F, 0.42F, 0.1F}), colors::slate)
        .add(cylinder(), placed({0.12F, -1.28F, 0}, {0.1F, 0.42F, 0.1F}), colors::slate)
        .add(cylinder(), stretched({0.3F, -0.42F, 0.05F}, {0.3F, -0.38F, -0.75F}, 0.05F), colors::slate);
}

}  // namespace

Scenery::Scenery()
    : ground_(ground_geometry(), samples::make_texture(ground_texture())),
      blocks_(block_geometry()),
      player_(player_geometry()),
      shadow_(samples::cylinder()),
      ball_(samples::sphere()) {}

void Scenery::draw(const Game& game) const {
    const camkit::Camera view = game.drawn();
    std::vector<samples::Prop> props = {{&ground_}, {&blocks_}};
    const auto add_ball = [&](const glm::dvec3& center, float radius, const glm::vec3& color) {
        props.push_back({&ball_, samples::placed(glm::vec3(center), glm::vec3(radius)), nullptr, color});
    };
    constexpr std::size_t most_marks = 100;
    const std::size_t marks = game.bullet_marks.size();
    for (std::size_t i = marks - std::min(marks, most_marks); i < marks; ++i) {
        add_ball(game.bullet_marks[i], 0.09F, samples::colors::slate * 0.3F);
    }
    if (game.enemy) add_ball(*game.enemy, 0.2F, samples::colors::yellow);

    // A camera that is close to the player would show nothing else, so the player's model fades out first.
    const glm::dvec3 player = game.smooth_head();
    const Player& body = game.player;
    const double distance = glm::distance(view.precise_position(), game.eye());
    const double opacity = glm::smoothstep(0.5, 1.5, distance);
    if (opacity > 0) {
        // The shadow is a disc under the feet. It shrinks during a jump, and shows where the player will
        // land.
        const glm::vec3 under(player.x, body.floor() + 0.03, player.z);
        const bool is_on_grass = body.floor() < ground_height(player.x, player.z) + 0.05;
        const glm::vec3 normal = is_on_grass ? ground_normal(player.x, player.z) : glm::vec3(0, 1, 0);
        const auto radius =
            static_cast<float>(0.42 / std::max(1 + (player.y - Player::eye_height - body.floor()) / 3, 1.0));
        props.push_back(
            {&shadow_, samples::stretched(under, under + normal * 0.01F, radius), nullptr, glm::vec3(0.0F)});
        props.back().opacity = 0.45F;

        const glm::dmat4 pose = glm::scale(
            glm::rotate(glm::translate(glm::dmat4(1.0), game.eye()), body.heading(), glm::dvec3(0, 1, 0)),
            {1, 1 - game.crouch / Player::eye_height, 1});
        props.push_back({&player_, glm::mat4(pose)});
        props.back().opacity = static_cast<float>(opacity);
    }
    for (samples::Prop& prop : props) prop.casts_shadow = false;  // The stage's shadows need a flat floor.
    stage_.draw(view, props, true);
}

}  // namespace first_person
