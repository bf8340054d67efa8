// Plays the game of docs/game.md as it is printed, with real input and a clock that the test sets.
#include "../../samples/first_person/world.hpp"
#include "../support/random.hpp"
#include "../support/saved_forms.hpp"
#include "context.hpp"

namespace camkit::test::game_page {
namespace {

double test_time = 0;

// The page's `camkit::GlfwInput` finds this class, which differs only in its clock.
namespace camkit {
using namespace ::camkit;
struct GlfwInput : ::camkit::GlfwInput {
    using ::camkit::GlfwInput::GlfwInput;
    double now() const override { return test_time; }
};
}  // namespace camkit

using first_person::first_hit;
using first_person::Player;

struct Game {
#include "a_cutscene.inc"
#include "a_pause_menu.inc"
#include "a_teleport.inc"
#include "aiming_over_the_shoulder.inc"
#include "firing_at_the_crosshair.inc"
#include "recoil.inc"
#include "saving_the_game_s_camera.inc"
#include "sights.inc"
#include "sprinting_and_crouching.inc"
#include "the_game_as_a_class.inc"
// The player must be declared before the member that starts at the player's head.
#include "fixed_steps_and_stairs.inc"
#include "locking_on.inc"
#include "the_whole_frame.inc"
#include "third_person.inc"
};

double degrees_between(const Camera& a, const Camera& b) {
    return glm::degrees(4 * std::asin(gap(a.precise_orientation(), b.precise_orientation()) / 2));
}

// Every frame is checked for a jump, unless the player has asked for a cut.
class Playing : public RealWindow {
public:
    Playing() {
        SUBCASE("30 frames a second") {
            hertz = 30;
        }
        SUBCASE("144 frames a second") {
            hertz = 144;
        }
        glfwSetWindowUserPointer(window, &game);
        glfwSetKeyCallback(window, [](GLFWwindow* source, int key, int, int action, int) {
            if (action == GLFW_PRESS) game_of(source).on_key_press(key);
        });
        glfwSetMouseButtonCallback(window, [](GLFWwindow* source, int button, int action, int) {
            game_of(source).on_button(button, action == GLFW_PRESS);
        });
        cut();
    }

    void play(double seconds) {
        deliver();
        for (long frame = std::max(std::lround(seconds * hertz), 1L); frame > 0; --frame) {
            test_time += 1 / hertz;
            game.frame();
            check_for_a_jump(std::exchange(last, game.drawn()));
            asked_turn_ = 0;
        }
        sync();
    }
    void cut() {
        deliver();
        test_time += 1 / hertz;
        game.frame();
        last = game.drawn();
        was_in_cutscene_ = game.cutscene.has_value();
        sync();
    }
    void tap(const char* key) const { user.key(key, true), user.key(key, false); }
    void look(int x, int y) {
        user.move_by(x, y);
        asked_turn_ += 0.1 * (std::abs(x) + std::abs(y));
        play(0);
    }
    void fire() {
        for (const bool down : {true, false}) user.button(Button::left, down);
        asked_turn_ += 2;
        play(0);
    }
    void place(double x, double z) {
        game.teleport({x, first_person::ground_height(x, z) + 1.7, z});
        cut();
    }

    double hertz = 0;
    Game game{window};
    Camera last;

private:
    static Game& game_of(GLFWwindow* source) { return *static_cast<Game*>(glfwGetWindowUserPointer(source)); }

    void check_for_a_jump(const Camera& before) {
        const double dt = 1 / hertz;
        const bool is_in_cutscene =
            std::exchange(was_in_cutscene_, game.cutscene.has_value()) || game.cutscene;
        const double fastest_turn =
            is_in_cutscene || game.enemy ? 1500 : 100;  // Recoil fades within this rate.
        const double turn = degrees_between(before, last);
        REQUIRE(turn < asked_turn_ + fastest_turn * dt);
        REQUIRE(gap(last.lens().vertical_fov(), before.lens().vertical_fov()) < 3000 * dt);
        if (is_in_cutscene) {
            REQUIRE(gap(last.precise_position(), before.precise_position()) < 90 * dt);
        } else if (game.is_third_person()) {
            // A wall may pull the camera in at once, but it never leaps out, and never loses the player.
            REQUIRE(last.focus_distance() - before.focus_distance() < 150 * dt);
            REQUIRE(gap(game.camera.precise_view_center(), game.eye()) < 2.5);
            REQUIRE(project(game.camera, game.eye()).has_value());
        } else {
            REQUIRE(gap(last.precise_position(), before.precise_position()) < 25 * dt);
            REQUIRE(gap(last.precise_position(), game.player.head) < 1.5);
        }
    }

    double asked_turn_ = 0;
    bool was_in_cutscene_ = false;
};

std::string without_layout(const std::string& code) {
    std::string bare;
    std::copy_if(code.begin(), code.end(), std::back_inserter(bare),
                 [](char letter) { return std::strchr(" \n\r/", letter) == nullptr; });
    return bare;
}

}  // namespace

TEST_CASE("game: the sample's class is the page's code, section by section") {
    const std::string page = file_text(CAMKIT_TESTS_DIR "/../docs/game.md");
    std::string expected = "struct Game {";
    for (std::size_t at = page.find("\n## The game as a class"); at < page.find("\n## Short recipes");
         at = page.find("\n## ", at + 1)) {
        const std::size_t code = page.find("```cpp", at) + 6;
        expected += "----" + page.substr(at + 3, page.find('\n', at + 1) - at - 3) +
                    page.substr(code, page.find("```", code) - code);
    }
    REQUIRE(contains(expected, "void frame()"));
    CHECK(contains(without_layout(file_text(CAMKIT_TESTS_DIR "/../samples/first_person/game.hpp")),
                   without_layout(expected + "};")));
}

TEST_CASE_FIXTURE(RealWindow,
                  "game: the basic frame looks, walks evenly, keeps up with a lift, and frees the cursor") {
    struct {
        dvec3 head{0, 1.7, 0};
        void step(const dvec3& direction, double speed) {
            head += (direction * speed + dvec3(0, 8, 0)) / 60.0;
        }
    } player;
    for (const double hertz : {30.0, 50.0, 144.0}) {
#include "mouse_look_and_walking.inc"
        const auto frame = [&] {
            deliver();
            test_time += 1 / hertz;
#include "mouse_look_and_walking_2.inc"
#include "mouse_look_and_walking_3.inc"
            sync();
        };
        frame();
        camera.lens().set_vertical_fov(30_deg);
        user.move_by(900, 300);
        user.key("w", true);
        for (int i = 0; i < 10; ++i) frame();
        for (int i = 0; i < 50; ++i) {
            const dvec3 before = camera.precise_position();
            frame();
            CHECK(gap((camera.precise_position() - before) * hertz, {5, 8, 0}) < 1e-6);
            CHECK(player.head.y - camera.precise_position().y < 8.0 / 60 + 1e-9);
        }
        user.key("w", false);
        CHECK(camera.lens().vertical_fov() == 30_deg);

        for (const bool down : {true, false}) user.key("Escape", down), frame();
        user.move_by(10, 0);
        frame();
        CHECK_FALSE(is_captured());
        for (const bool down : {true, false}) user.button(Button::left, down), frame();
        CHECK(is_captured());
        CHECK(gap(camera.heading(), -90_deg) < 1e-9);
        input.release_cursor();
    }
}

TEST_CASE_FIXTURE(Playing, "game: the eye keeps up with a fall, and only a stair is smoothed") {
    game.teleport({0, 40, 9});
    cut();
    for (int frame = 0; frame < 1.2 * hertz; ++frame) {
        play(0);
        CHECK(last.precise_position().y <= game.previous_head.y + 1e-9);
    }
    place(-11.5, 11);
    user.key("w", true);
    double fastest_rise = 0;
    for (int frame = 0; frame < 1.2 * hertz; ++frame) {
        const double before = last.precise_position().y;
        play(0);
        fastest_rise = std::max(fastest_rise, (last.precise_position().y - before) * hertz);
    }
    CHECK(last.position().y > 4);
    CHECK(fastest_rise < 6);  // An unsmoothed stair would rise at 12 units a second.
}

TEST_CASE_FIXTURE(Playing,
                  "game: in either view a respawn is a cut, the mouse turns alike, and a cutscene returns") {
    for (int view = 0; view < 2; ++view) {
        game.teleport({0, -50, 9});
        cut();
        tap("r");
        cut();
        CHECK(gap(view == 0 ? last.precise_position() : last.precise_view_center(), Player().head) < 0.7);
        play(2);

        const Angle heading = last.heading();
        look(100, 0);
        CHECK(gap(last.heading(), heading - 10_deg) < 1e-9);
        play(2);

        const Camera before = last;
        tap("c");
        for (int frame = 0; frame < 2 * hertz; ++frame) {
            look(7, 3);
            CHECK(is_captured());
            if (frame == hertz - 1) CHECK(gap(last.precise_position(), {13, 11, 14}) < 1e-9);
        }
        CHECK_FALSE(game.cutscene);
        CHECK(last == before);
        tap("v");
        cut();
    }
}

TEST_CASE_FIXTURE(
    Playing, "game: a shot leaves on the press, hits under the drawn crosshair, and kicks by 2 degrees") {
    for (std::size_t view = 0; view < 2; ++view) {
        play(2);
        const Camera aimed = last;
        user.button(Button::left, true);
        cut();
        CHECK(gap(last.pitch_angle(), aimed.pitch_angle() + 2_deg) < 1e-9);
        REQUIRE(game.bullet_marks.size() == view + 1);
        CHECK(gap(dvec2(project(aimed, game.bullet_marks.back()).value()), {500, 300}) < 1e-6);
        const Ray ray = game.crosshair_ray();
        CHECK(gap(dvec2(project(last, ray.origin + ray.direction * 20.0).value()), {500, 300}) < 1e-6);
        user.button(Button::left, false);
        play(2);
        CHECK(gap(last, aimed) < 1e-9);
        tap("v");
        cut();
    }
    game.input.release_cursor();
    play(0.1);
    fire();
    CHECK(is_captured());
    CHECK(game.bullet_marks.size() == 2);
}

TEST_CASE_FIXTURE(Playing, "game: a lock-on finds the enemy, and comes to rest on one that is very close") {
    tap("v");
    cut();
    for (const dvec3& offset : {dvec3(-6, 1, 3), dvec3(0.5, 0, 0), dvec3(0, 4, 0.2), dvec3(1.6, 0, 0)}) {
        game.enemy = game.eye() + offset;
        play(4);
        const Camera before = last;
        play(0.5);
        CHECK(degrees_between(before, last) < 1e-3);
        if (std::abs(offset.x) > 1) CHECK(gap(dvec2(project(last, *game.enemy).value()), {500, 300}) < 0.1);
    }
}

TEST_CASE_FIXTURE(Playing,
                  "game: the chosen distance survives a death while aiming, and a save beside a wall") {
    tap("v");
    cut();
    user.button(Button::right, true);
    play(0.5);
    CHECK(last.focus_distance() == 2);
    user.button(Button::right, false);
    tap("r");
    cut();
    play(0.5);
    CHECK(last.focus_distance() == 4);

    game.chosen_distance = 6;
    place(0, -3);  // The red wall is behind the player.
    play(1);
    REQUIRE(last.focus_distance() < 2.1);
    const std::string saved = game.save();
    user.wheel(3);
    place(0, 9);
    CHECK_FALSE(game.load("not a camera"));
    CHECK(game.load(saved));
    cut();
    CHECK(gap(game.player.head.z, -3) < 1e-9);
    place(0, 9);
    play(2);
    CHECK(last.focus_distance() == 6);
}

TEST_CASE_FIXTURE(
    Playing, "game: its features, in any order, cause no jump, lose no setting and leave nothing stuck") {
    for (unsigned seed = 0; seed < 30; ++seed) {
        CAPTURE(seed);
        Random random(seed);
        const Angle fov = Angle::degrees(random.between(50, 100));
        game.camera.lens().set_vertical_fov(fov);
        game.navigator.settings.invert_y = seed % 2 == 1;
        cut();
        std::string saved = game.save();
        const char* const held_keys[] = {"w", "a", "s", "Shift_L", "Control_L"};
        const std::function<void()> features[] = {[&] {
                                                      look(static_cast<int>(random.between(-400, 400)),
                                                           static_cast<int>(random.between(-150, 150)));
                                                  },
                                                  [&] { user.key(held_keys[random.below(5)], true); },
                                                  [&] { user.key(held_keys[random.below(5)], false); },
                                                  [&] { game.player.jump(); },
                                                  [&] { tap("Escape"); },
                                                  [&] { fire(); },
                                                  [&] { user.button(Button::right, random.below(2) == 0); },
                                                  [&] { tap("r"), cut(); },
                                                  [&] { tap("v"), cut(); },
                                                  [&] { user.wheel(random.below(2) == 0 ? 2 : -2); },
                                                  [&] { tap("f"); },
                                                  [&] { tap("c"); },
                                                  [&] { saved = game.save(); },
                                                  [&] { game.load(saved), cut(); },
                                                  [&] { focus(nullptr), play(0), focus(window); }};
        for (int step = 0; step < 40; ++step) {
            const std::size_t feature = random.below(std::size(features));
            CAPTURE(feature);
            features[feature]();
            play(random.between(0, 0.4));
        }

        for (const char* key : held_keys) user.key(key, false);
        user.button(Button::right, false);
        if (game.is_paused()) tap("Escape");
        if (!is_captured()) user.move_to(500, 300);  // The player may have left the window during a pause.
        play(2.1);
        game.enemy.reset();
        place(0, 3);
        game.camera.set_angles(0_deg, -10_deg);
        cut();
        play(2);
        CHECK(is_captured());
        CHECK(gap(last.lens().vertical_fov(), fov) < 1e-9);
        if (game.is_third_person()) CHECK(gap(last.focus_distance(), game.chosen_distance) < 1e-9);
        if (!game.is_third_person()) CHECK(gap(last.precise_position(), game.player.head) < 1e-9);
        look(100, 50);
        CHECK(gap(last.heading(), -10_deg) < 1e-9);
        CHECK(gap(last.pitch_angle(), seed % 2 == 1 ? -5_deg : -15_deg) < 1e-9);
        user.key("s", true);
        play(0.5);
        user.key("s", false);
        CHECK(gap(std::hypot(game.player.head.x, game.player.head.z - 3), 2.5) < 0.1);
    }
}

}  // namespace camkit::test::game_page
