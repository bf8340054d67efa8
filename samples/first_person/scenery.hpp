// What the world looks like.
#pragma once

#include "../common/stage.hpp"
#include "game.hpp"

namespace first_person {

class Scenery {
public:
    Scenery();

    void draw(const Game& game) const;

private:
    samples::Stage stage_;
    samples::Mesh ground_;
    samples::Mesh blocks_;
    samples::Mesh player_;
    samples::Mesh shadow_;
    samples::Mesh ball_;
};

}  // namespace first_person
