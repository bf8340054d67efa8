// What the world looks like.
#pragma once

#include "../common/stage.hpp"

namespace first_person {

class Scenery {
public:
    Scenery();

    // The player, whose eye is at `player`, is drawn unless the view is from inside its head.
    void draw(const camkit::Camera& view, const glm::dvec3& player, double heading) const;

private:
    samples::Stage stage_;
    samples::Mesh ground_;
    samples::Mesh blocks_;
    samples::Mesh player_;
};

}  // namespace first_person
