/// @file
/// Which keys and buttons do what. The numbers are GLFW's, so `GLFW_KEY_W` and `GLFW_MOD_SHIFT` work too.
#pragma once

namespace camkit {

/// The keys that have no character. A letter key's number is its capital letter, such as `'W'`, and you may
/// use any other number for a key of your own. Add 4 to Shift, Ctrl, Alt or Super for the right-hand key.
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
    /// The bits for the modifier keys.
    enum Modifier { shift = 1, control = 2, alt = 4, super = 8 };

    /// A button with no modifiers is a chord too.
    constexpr Chord(int its_button = -1, int its_modifiers = 0)
        : button(its_button), modifiers(its_modifiers) {}

    int button;     ///< 0 is left, 1 is right, 2 is middle, and so on up to 7. Other numbers mean no button.
    int modifiers;  ///< The modifiers that must be held. Others may be held as well.
};

/// The keys and mouse buttons of an adapter. Bind an action to -1 to turn it off. Binding the left Shift,
/// Ctrl or Alt key binds the right-hand key too. GlfwInput, SdlInput and QtInput identify a key by its
/// position on a US keyboard.
///
/// Shortcuts are left to your app. A key that is pressed with Ctrl moves the camera only during a look, and a
/// key that is pressed with Super never does. If you bind Ctrl or Super to an action, it is an ordinary key.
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
    int slow = 'X';                ///< X.
    /// The right button. If several chords match a press, the chord with the most modifiers wins.
    Chord look_button{1};
    Chord pan_button{2};  ///< The middle button.
    Chord also_look{};    ///< A second chord that looks. In Navigator::Mode::editor it orbits instead.
    Chord also_pan{};     ///< A second chord that pans.
    Chord zoom{};         ///< A chord that zooms. Dragging up by 40 screen units equals one wheel notch.

    /// As in model viewers: the left or right button looks, and the middle button or Shift+left pans.
    static InputBindings viewer();
    /// As in editors: the right button or Alt+left looks, and the middle button or Alt+Shift+left pans.
    static InputBindings editor();
};

}  // namespace camkit
