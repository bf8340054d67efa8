// What the world looks like.
#pragma once

#include "../common/stage.hpp"
#include "world.hpp"

namespace first_person {

class Scenery {
public:
    Scenery();

    // The player, whose eye is at `player`, is drawn with `opacity`, from 0 to 1.
    void draw(const camkit::Camera& view, const glm::dvec3& player, const Body& body, double opacity) const;

private:
    samples::Stage stage_;
    samples::Mesh ground_;
    samples::Mesh blocks_;
    samples::Mesh player_;
    samples::Mesh shadow_;
};

}  // namespace first_person
