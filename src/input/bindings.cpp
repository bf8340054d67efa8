#include <camera/input/bindings.hpp>

camkit::InputBindings camkit::InputBindings::viewer() {
    InputBindings bound;
    bound.also_look = {0};
    bound.also_pan = {0, Chord::shift};
    return bound;
}

camkit::InputBindings camkit::InputBindings::editor() {
    InputBindings bound;
    bound.also_look = {0, Chord::alt};
    bound.also_pan = {0, Chord::alt | Chord::shift};
    return bound;
}
