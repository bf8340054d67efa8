/// @file
/// Which keys and buttons do what. The numbers are GLFW's, so `GLFW_KEY_W` and `GLFW_MOD_SHIFT` serve too.
#pragma once

namespace camkit {

/// The keys that have no character. A letter is its capital, as in `'W'`, and any other number may stand for
/// a key of your own. The right-hand Shift, Ctrl, Alt and Super are the left-hand ones plus 4.
namespace keys {
constexpr int right = 262;    ///< The right arrow.
constexpr int left = 263;     ///< The left arrow.
constexpr int down = 264;     ///< The down arrow.
constexpr int up = 265;       ///< The up arrow.
constexpr int shift = 340;    ///< Shift.
constexpr int control = 341;  ///< Ctrl.
constexpr int alt = 342;      ///< Alt.
constexpr int super = 343;    ///< Cmd, or the Windows key.
}  // namespace keys

/// A mouse button that is pressed while some modifier keys are held.
struct Chord {
    /// Bits for the modifiers.
    enum Modifier { shift = 1, control = 2, alt = 4, super = 8 };

    /// A button alone is a chord too.
    constexpr Chord(int its_button = -1, int its_modifiers = 0)
        : button(its_button), modifiers(its_modifiers) {}

    int button;     ///< 0 is the left one, 1 the right and 2 the middle, up to 7. Any other is never pressed.
    int modifiers;  ///< Those that must be held. Others may be held too.
};

/// A key that does not exist, such as -1, is never pressed. A left Shift, Ctrl or Alt stands for the right
/// one too. GlfwInput, SdlInput and QtInput name keys by their places on a US keyboard.
///
/// Shortcuts are the app's: a key that is pressed with Ctrl counts only during a look, and none counts with
/// Super. Binding either of those to a motion makes it an ordinary key.
struct InputBindings {
    int forward = 'W';             ///< W.
    int backward = 'S';            ///< S.
    int left = 'A';                ///< A.
    int right = 'D';               ///< D.
    int up = 'E';                  ///< E.
    int down = 'Q';                ///< Q.
    int roll_left = 'Z';           ///< Z.
    int roll_right = 'C';          ///< C.
    int turn_left = keys::left;    ///< The left arrow.
    int turn_right = keys::right;  ///< The right arrow.
    int turn_up = keys::up;        ///< The up arrow.
    int turn_down = keys::down;    ///< The down arrow.
    int fast = keys::shift;        ///< Shift.
#ifdef __EMSCRIPTEN__
    int slow = 'X';
#else
    int slow = keys::control;  ///< Ctrl; in a browser X, since Ctrl with W closes the tab.
#endif
    /// The right button. Where several chords match, the one with the most modifiers wins.
    Chord look_button{1};
    Chord pan_button{2};  ///< The middle button.
    Chord also_look{};    ///< Another way to look. In Navigator::Mode::editor it orbits.
    Chord also_pan{};     ///< Another way to pan.
    Chord zoom{};         ///< A drag up acts as the wheel does forward: a notch for 40 screen units.

    /// As in model viewers: the left or right button looks, and the middle one or Shift+left pans.
    static InputBindings viewer();
    /// As in editors: the right button or Alt+left looks, and the middle one or Alt+Shift+left pans.
    static InputBindings editor();
};

}  // namespace camkit
