// Which drag a button starts.
#pragma once

#include <camera/detail/devices.hpp>

#include <bitset>
#include <utility>

CAMKIT_DETAIL_BEGIN

// Of the chords that are held, the one that asks for the most modifiers. Of equals, the first.
inline Drag drag_for(int button, int modifiers, const InputBindings& bindings) {
    const std::pair<Chord, Drag> chords[] = {{bindings.look_button, Drag::look},
                                             {bindings.also_look, Drag::orbit},
                                             {bindings.pan_button, Drag::pan},
                                             {bindings.also_pan, Drag::pan},
                                             {bindings.zoom, Drag::zoom}};
    Drag best = Drag::none;
    std::size_t most = 0;
    for (const auto& [chord, drag] : chords) {
        const std::size_t count = std::bitset<32>(static_cast<unsigned>(chord.modifiers)).count();
        const bool is_held = chord.button == button && (modifiers & chord.modifiers) == chord.modifiers;
        if (!is_held || (best != Drag::none && count <= most)) continue;
        best = drag;
        most = count;
    }
    return best;
}

CAMKIT_DETAIL_END
